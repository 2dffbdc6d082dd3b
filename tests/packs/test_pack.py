import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chemplay
from chemplay.cli import main
from chemplay.games import CARD_EDITING
from chemplay.games.exodus.subjects import by_colour
from chemplay.games.valence.card_text import printed
from chemplay.packs.pack import Pack
from chemplay.questions.banks import Subject
from chemplay.questions.question import Question
from tests.packs.samples import MOLECULES, QUIZ, full_pack, saved

SAMPLES = Path(__file__).parents[1] / "samples" / "packs"
DECKS = {"molecuwars": ["Fire and Ice"], "valence": ["Hydrologist"]}


def subject(name, count):
    asked = (Question("number", 1 + n % 3, f"{name} {n}", answers=("1",)) for n in range(count))
    return Subject(name, tuple(asked))


def test_a_pack_comes_back_whole_however_it_was_saved():
    pack = full_pack()
    pretty = json.dumps(json.loads(pack.encode()), indent=2, ensure_ascii=False)
    for data in (pack.encode(), pretty.encode("utf-16"), pretty.encode("utf-8-sig")):
        assert Pack.decode(data) == pack


def test_a_released_pack_is_written_back_byte_for_byte():
    """Browsers know their table by a hash of these bytes."""
    released = (SAMPLES / "week-3.format-1.json").read_bytes()
    assert Pack.decode(released).encode() == released.strip()
    fields = ["format", "version", "name", "subjects", "molecules", "molecuwars", "valence"]
    assert list(json.loads(Pack("Empty").encode())) == fields


@pytest.mark.parametrize("game", ["chemistry-set", "molecuwars", "exodus", "valence"])
def test_the_released_pack_opens_and_its_games_saves_carry_its_cards(game, tmp_path):
    copy = tmp_path / "pack.json"
    copy.write_bytes((SAMPLES / "week-3.format-1.json").read_bytes())
    match = chemplay.new_match(game, seed=2, pack=copy, decks=DECKS.get(game))
    bot = chemplay.bot("easy", seed=1)
    while not match.over:
        match.play(bot.choose(match.observe(match.to_act)))
    match.save(tmp_path / "game.json")
    copy.unlink()
    setup = chemplay.load_match(tmp_path / "game.json").setup
    has_it = {
        "chemistry-set": lambda cards: cards.experiment("acetone").points == 5,
        "exodus": lambda cards: sum(len(each.questions) for each in cards.subjects) == 10,
        "molecuwars": lambda cards: cards.cards["hot plate"].amount == 300,
        "valence": lambda cards: "Deal 5 damage" in printed(cards.cards["hydrogen peroxide"]),
    }
    assert has_it[game](setup.cards)
    assert setup.table["pack"] == "Week 3"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda tree: tree.update(version=3), "newer chemplay"),
        (lambda tree: tree.update(version="1"), "version"),
        (lambda tree: tree.update(name="A\0"), "cannot be shown"),
        (lambda tree: tree.update(format="chemplay-game"), "not a chemplay pack"),
        (lambda tree: tree["molecules"][0].update(smiles="C1CCC1"), "it has a ring"),
        (lambda tree: tree["molecules"][0].update(name="acetone"), "same name"),
        (lambda tree: tree["subjects"][0]["questions"][0].update(answers=["?"]), "not among"),
        (lambda tree: tree["subjects"][0].update(questions=[]), "length >= 1"),
        (
            lambda tree: tree["valence"]["hydrogen peroxide"].update(atoms=["C"]),
            "another kind of card",
        ),
    ],
)
def test_a_pack_that_was_changed_by_hand_is_refused_with_the_cause(change, cause):
    change(tree := json.loads(full_pack().encode()))
    with pytest.raises(chemplay.ChemplayError, match=cause):
        Pack.decode(json.dumps(tree))


def test_the_largest_pack_fits_in_a_save_and_a_larger_one_is_refused(tmp_path):
    def pack(count):
        asked = (Question("typed", 1, f"{n:1900}", answers=("a",)) for n in range(count))
        return Pack("Large", (Subject("Long", tuple(asked)),))

    chemplay.new_match("exodus", pack=saved(tmp_path, pack(3000))).save(tmp_path / "game.json")
    assert chemplay.load_match(tmp_path / "game.json").setup.table["pack"] == "Large"
    with pytest.raises(chemplay.ChemplayError, match="6 MB"):
        pack(3200).encode()


@given(st.lists(st.integers(1, 30), min_size=1, max_size=12))
def test_any_subjects_fill_six_colours_and_no_question_is_lost(sizes):
    subjects = [subject(f"S{at}", size) for at, size in enumerate(sizes)]
    piles = by_colour(subjects)
    dealt = Counter(question for pile in piles for question in pile.questions)
    assert len(piles) == 6
    assert all(pile.questions for pile in piles)
    assert set(dealt) == {question for each in subjects for question in each.questions}
    assert max(dealt.values()) == 1 or sum(sizes) < 6


def test_small_subjects_share_a_colour_and_large_ones_take_several():
    many = by_colour([subject(name, 2 if name in "BD" else 5) for name in "ABCDEFG"])
    assert [pile.name for pile in many] == [*"ACEFG", "Other topics"]
    few = by_colour([subject("Acids", 18), subject("Rates", 9)])
    assert [pile.name for pile in few] == ["Acids"] * 4 + ["Rates"] * 2
    assert all({q.level for q in pile.questions} == {1, 2, 3} for pile in few)


def test_questions_are_added_to_their_subject_once():
    acids = subject("Acids", 3).questions
    pack = Pack("P").with_questions(["Acids", ""], acids[:2]).with_questions(["ACIDS"] * 3, acids)
    assert [(s.name, len(s.questions)) for s in pack.subjects] == [
        ("Acids", 2),
        ("Mixed topics", 1),
    ]


@pytest.mark.parametrize("game", CARD_EDITING)
def test_every_field_of_every_card_takes_its_own_value_and_its_limits(game):
    rules = CARD_EDITING[game]
    for name, card in rules.cards().items():
        fields = rules.fields(card)
        same = {label: field.text(card) for label, field in fields.items()}
        assert Pack("P").with_edit(game, name, same) == Pack("P"), name
        for label, field in fields.items():
            for limit in (*field.allowed[:1], *field.allowed[-1:]):
                changed = Pack("P").with_edit(game, name, {label: str(limit)}).card(game, name)
                assert field.text(changed) == str(limit)


@pytest.mark.parametrize(
    ("game", "card", "typed", "cause"),
    [
        ("valence", "water", {"Attack": "31"}, "from 0 to 30"),
        ("valence", "water", {"Attack": "2,5"}, "a whole number"),
        ("valence", "water", {"Fact": " "}, "1 to 200"),
        ("valence", "wine", {}, "no card called 'wine'"),
        ("molecuwars", "sodium", {"Mass": "99"}, "What to change cannot be 'Mass'"),
        ("molecuwars", "sodium", {"Oxidation states": "+3"}, "among"),
        ("exodus", "red", {}, "can be edited"),
    ],
)
def test_an_edit_is_refused_with_the_cause(game, card, typed, cause):
    with pytest.raises(chemplay.ChemplayError, match=cause):
        Pack("P").with_edit(game, card, typed)


def test_the_command_line_makes_a_pack_and_plays_with_it(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("quiz.csv").write_bytes(QUIZ)
    Path("list.txt").write_bytes(MOLECULES)
    assert len(chemplay.read_questions("quiz.csv").questions) == 10
    assert main(["pack", "p.json", "--questions", "quiz.csv", "--molecules", "list.txt"]) == 0
    said = capsys.readouterr().out
    assert "Row 12" in said
    assert "cannot build benzene" in said
    valence = ["--edit", "valence", "hydrogen peroxide", "attack=7", "Decompose: if so, damage=5"]
    hot = ["--edit", "molecuwars", "hot plate", "change in °C=300"]
    assert main(["pack", "p.json", "--name", "Week 3", *valence, *hot]) == 0
    assert Pack.read("p.json") == full_pack()
    assert main(["simulate", "chemistry-set", "--pack", "p.json", "--games", "1"]) == 0
    assert "propan-2-ol" in capsys.readouterr().out.partition("Cards scored")[2]


def test_the_command_line_never_writes_over_what_is_not_a_pack(tmp_path, capsys):
    (quiz := tmp_path / "quiz.csv").write_bytes(QUIZ)
    assert main(["pack", str(quiz), "--questions", str(quiz)]) == 2
    assert main(["--pack", str(quiz)]) == 2
    assert capsys.readouterr().err.count("not a chemplay pack") == 2
    assert quiz.read_bytes() == QUIZ


def test_a_stored_pack_with_a_picture_and_a_choice_of_right_answers_opens():
    pack = Pack.read(SAMPLES / "pictures.format-2.json")
    pictured, either = pack.questions
    assert (pictured.picture.description, pictured.picture.data[:4]) == ("A flask", b"\x89PNG")
    assert [either.accepts(each) for each in either.choices] == [True, True, False]
    assert [each.picture for each in pack.lessons[0].questions.values()] == [pictured.picture, None]
