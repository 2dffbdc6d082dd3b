import io
import itertools
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import chemplay
from chemplay.engine.match import Match
from chemplay.errors import BadFile
from chemplay.games import GAMES
from chemplay.games.chemistry_set import own_cards
from chemplay.games.chemistry_set.cards import FACE_UP, standard_deck
from chemplay.packs import molecule_lists
from chemplay.packs.molecule_lists import read_molecules


def read(text):
    return read_molecules("chemistry-set", text.encode())


def names(listed):
    return [card.name for card in listed.cards]


def test_molecules_are_sorted_into_sets_and_given_points():
    cards = read("butane\nCC(C)O\nEthylamine\nacetone\nCH3OH\n").cards
    assert [(card.name, card.set, card.formula, card.points) for card in cards] == [
        ("butane", "carbon", "C4H10", 7),
        ("propan-2-ol", "oxygen", "C3H8O", 7),
        ("ethylamine", "nitrogen", "C2H7N", 5),
        ("acetone", "oxygen", "C3H6O", 5),
        ("methanol", "oxygen", "CH3OH", 3),
    ]


def test_the_rule_for_sets_and_points_gives_the_standard_cards_theirs(monkeypatch):
    monkeypatch.setattr(own_cards, "_same_among", lambda *_: None)
    for card in standard_deck().experiments:
        own = own_cards.experiment_for(card.molecule, card.name)
        assert (own.set, own.points) == (card.set, card.points), card.name


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("benzene", "cannot build benzene: it has a ring"),
        ("ethyne", "it has a triple bond"),
        ("chloromethane", "there is no chlorine card"),
        ("nonane", "it takes nine carbon cards, and the deck holds eight"),
        ("C=C=C=C=C=C", "it takes five double bond cards, and the deck holds four"),
        ("nitromethane", "usual number of bonds"),
        ("C.C", "several pieces"),
        ("hydrogen", "from 1 to 10"),
        ("[13CH4]", "isotopes"),
        ("ethanoll", "Did you mean ethanol?"),
        ("C2H6O", "can fit more than one"),
        ("O", "water is listed twice"),
        ("oxidane", "same bonds as water"),
    ],
)
def test_what_cannot_be_built_is_named_with_its_place_and_reason(entry, reason):
    listed = read(f"water\n\n{entry}\nammonia")
    (problem,) = listed.problems
    assert (names(listed), problem.place) == (["water", "ammonia"], "Row 3")
    assert reason in problem.reason


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        b"ethanol\nbuta-1,3-diene\npropanal",
        b"ethanol, buta-1,3-diene, propanal",
        b"ethanol;buta-1,3-diene;propanal",
        b"1. Ethanol\r\n2. Buta-1,3-diene\r\n\r\n3. Propanal\r\n",
        "• ethanol\n• buta-1,3-diene\n• propanal".encode("cp1252"),
        "ethanol\nbuta-1,3-diene\npropanal".encode("utf-16"),
        b'ethanol,C2H6O\n"buta-1,3-diene",C4H6\npropanal,C3H6O',
        b"ethanol\tCCO\nbuta-1,3-diene\tC=CC=C\npropanal\tCCC=O",
        b"Week 3\n\n NAME ,Smiles\nethanol,\nbuta-1,3-diene,C=CC=C\n,CCC=O",
        b"No.,Molecule\n1,ethanol\n2,buta-1,3-diene\n3,propanal",
        workbook(
            ["Year 10"], [], ["#", "Name"], [1, "ethanol"], [2, "buta-1,3-diene"], [3, "propanal"]
        ),
    ],
    ids=itertools.count(),  # A workbook's bytes hold the time, so they cannot name a test.
)
def test_a_list_reads_the_same_however_it_was_typed_or_saved(data):
    listed = read_molecules("chemistry-set", data)
    assert (names(listed), listed.problems) == (["ethanol", "buta-1,3-diene", "propanal"], ())


def test_a_teacher_can_name_a_molecule_but_not_as_another():
    listed = read("Name,SMILES,Fact\nCompound X,CCCO,From Tuesday.\nethanol,COC,")
    assert [(card.name, card.fact) for card in listed.cards] == [("Compound X", "From Tuesday.")]
    assert "is the SMILES of dimethyl ether, and not of ethanol" in listed.problems[0].reason


def test_doubtful_entries_are_kept_with_a_warning():
    listed = read("CO\nheptane\nOOOON")
    assert len(listed.cards) == 3
    said = " ".join(warning.reason for warning in listed.warnings)
    for doubt in ("not carbon monoxide", "7 of the 8 carbon", "Check that it exists"):
        assert doubt in said


@pytest.mark.parametrize(("text", "cause"), [("Name\n", "empty"), ("C\n" * 201, "200 molecules")])
def test_a_list_is_refused_whole_if_it_is_empty_or_too_long(text, cause):
    with pytest.raises(chemplay.ChemplayError, match=cause):
        read(text)


@given(st.text('CNOH=#()[]123,;\t\n" -.name', max_size=30) | st.text(max_size=30))
def test_any_text_gives_cards_problems_or_a_message(text):
    with suppress(chemplay.ChemplayError):
        listed = read(text)
        assert listed.cards or listed.problems
        assert set(listed.cards) <= set(own_cards.deck_with(listed.cards).experiments)


@pytest.mark.parametrize("text", ["water", "butane\nacetone\nglycine", "CC\nCCC\nC\nC=C\nCC=C"])
def test_a_short_list_is_filled_up_into_a_game_that_gets_won(text):
    own = read(text).cards
    deck = own_cards.deck_with(own)
    match, bot = Match.new(GAMES["chemistry-set"], seed=1, cards=deck), chemplay.bot(seed=1)
    dealt = match.state.experiments
    for card_set, count in FACE_UP.items():
        mine = {card for card in own if card.set == card_set}
        assert len(mine & set(dealt)) == min(count, len(mine))
    assert len({card.smiles for card in dealt}) == 10
    while not match.over:
        match.play(bot.choose(match.observe(match.to_act)))
    assert max(match.outcome.scores) >= 10


def test_one_line_of_a_list_may_hold_two_names_and_a_slip_is_not_printed():
    listed = read("butane\nethanal\nbutan-2ol\nethylamine\npropene, methanoic acid\nacetone\n")
    assert names(listed)[2:] == ["butan-2-ol", "ethylamine", "propene", "methanoic acid", "acetone"]


def test_a_list_that_is_too_long_is_refused_before_it_is_all_parsed(monkeypatch):
    parsed, parse = [], molecule_lists._from_smiles
    monkeypatch.setattr(molecule_lists, "_from_smiles", lambda s: parsed.append(s) or parse(s))
    with pytest.raises(BadFile, match="too long"):
        molecule_lists.read_molecules("chemistry-set", b"ethanol,CCO\n" * 49_000)
    assert len(parsed) <= 2 * (molecule_lists.MOST_MOLECULES + 1)


def test_a_formula_is_read_with_a_warning_of_what_was_assumed():
    listed = read("CH3CH(OH)CH3\nC3H7OH\npoly(ethene)")
    assert names(listed) == ["propan-2-ol", "propan-1-ol"]
    (assumed,) = (each.reason for each in listed.warnings if "read as" in each.reason)
    assert assumed.startswith("C3H7OH was read as propan-1-ol. That formula does not say")
    assert "it is a polymer" in listed.problems[0].reason


MOLFILE = """
  Sketcher

  3  2  0  0  0  0  0  0  0  0999 V2000
    0.0000    0.0000    0.0000 C   0  0
    1.3000    0.7500    0.0000 C   0  0
    2.6000    0.0000    0.0000 O   0  0
  1  2  1  0
  2  3  1  0
M  END
"""


def cards_in(text):
    listed = read_molecules("chemistry-set", text.encode())
    return [(card.id, card.smiles) for card in listed.cards], list(map(str, listed.problems))


@pytest.mark.parametrize("between", [" ", "\t", "   "])
@pytest.mark.parametrize("header", ["", "SMILES Name\n", "# Week 3\n"])
def test_a_smi_file_gives_each_card_its_name(between, header):
    lines = ["CCC|Barbecue gas", "CCO|702", "CC(O)CO|propane-1,2-diol", "CCN|methane"]
    cards, problems = cards_in(header + "\n".join(lines).replace("|", between))
    assert cards == [("Barbecue gas", "CCC"), ("ethanol", "CCO"), ("propane-1,2-diol", "CC(O)CO")]
    assert ["not of methane" in each for each in problems] == [True]


@pytest.mark.parametrize(
    "text", [MOLFILE, MOLFILE.strip(), f"sketch1.mol{MOLFILE}".replace("\n", "\r\n")]
)
def test_a_molfile_is_one_card(text):
    assert cards_in(text) == ([("ethanol", "CCO")], [])


def test_an_sdf_gives_a_card_or_a_reason_for_each_record():
    records = [
        f"Spirit{MOLFILE}",
        f"6341{MOLFILE.replace(' O ', ' N ')}> <Common name>\nFishy gas\n\n",
        MOLFILE[:90] + "\n",
    ]
    cards, problems = cards_in("".join(f"{each}$$$$\n" for each in records))
    assert cards == [("Spirit", "CCO"), ("Fishy gas", "CCN")]
    assert [each[:32] for each in problems] == ["Line 26: This Molfile is damaged"]
