"""The album: what is in its sets, and what counts as made."""

import pytest

import chemplay
from chemplay.chem.sketching import sketch_of
from chemplay.games.chemistry_set.cards import standard_deck
from chemplay.store.database import default_database
from chemplay.store.trophies import Trophies
from chemplay.teaching.album import album_sets, filed_under, place_of
from chemplay.teaching.challenges import all_challenges
from chemplay.teaching.targets import Target
from tests.challenges.climbing import LINES, build
from tests.teaching.students import as_move, lines, play
from tests.ui.classes import owner
from tests.ui.pages import Page, play_out, words

ENTRIES = [entry for each in album_sets() for entry in each.entries]


def made(secret="a browser"):
    return set(Trophies(default_database(), owner(secret), "album").read())


def toasts(page):
    return [words(reply["html"]) for reply in page.received if reply["type"] == "toast"]


def test_each_entry_is_what_its_name_says_and_can_be_built_on_the_bench():
    assert len({entry.key for entry in ENTRIES}) == len(ENTRIES)
    for entry in ENTRIES:
        named = chemplay.Molecule.from_text(entry.name)
        assert filed_under(named.smiles) == entry.key, entry.name
        built = sketch_of(Target(entry.smiles).molecule).molecule
        assert filed_under(built.smiles) == entry.key, entry.name


def test_every_card_of_chemistry_set_has_a_place_and_lends_it_its_line():
    for card in standard_deck().experiments:
        assert place_of(filed_under(card.smiles))[1].line == card.fact


def test_a_new_molecule_is_told_once_and_a_known_one_asks_the_store_nothing(monkeypatch):
    page = Page(chemplay.bench())
    build(page, "CCO")
    assert toasts(page) == ["New in your album: ethanol. Alcohols and ethers: 1 of 9"]
    build(page, "O")
    page = Page(chemplay.bench())
    build(page, "O")
    with monkeypatch.context() as patch:
        for method in ("read", "add"):
            patch.setattr(Trophies, method, lambda *given: pytest.fail("It asked the store."))
        build(page, "OCC")
    assert toasts(page) == []
    assert made() == {"CCO", "O"}


def test_a_real_molecule_in_no_set_is_a_find_and_one_with_no_common_name_is_not():
    page = Page(chemplay.bench())
    for smiles in ("CCCCCCC", "FOSN(I)OBr"):
        build(page, smiles)
    assert toasts(page) == ["New in your album: heptane."]
    album = Page(chemplay.album())
    album.send("set", value="99")
    assert "Heptane C₇H₁₆ One mole of it has a mass of 100.2 g." in album.text("sheet")


def test_what_a_notebook_puts_on_the_bench_never_counts():
    bench = chemplay.bench()
    page = Page(bench)
    bench.molecule = chemplay.Molecule.from_text("aspirin")
    page.send("strip")
    page.send("fill")
    assert bench.molecule.name == "aspirin"
    assert made() == set()


@pytest.mark.parametrize("mode", ["rulebook", "study"])
def test_a_table_counts_the_players_molecules_and_not_the_bots(mode):
    page = Page(chemplay.play("chemistry-set", opponents=["normal"], seed=3, mode=mode))
    play_out([page])
    mine, bots = ({c.molecule.smiles for c in each.made} for each in page.match.state.players)
    assert mine
    assert bots
    assert made() == mine


def test_a_molecule_that_code_has_finished_at_a_table_does_not_count():
    match = all_challenges()["two-or-three"].lesson.puzzles["two-or-three"].start()
    for written in LINES["two-or-three"][:-1]:
        match.play(as_move(written, match))
    page = Page(chemplay.play(match))
    page.press("End turn")
    assert len(page.match.state.players[0].made) == 2
    assert made() == set()


def test_a_lessons_puzzle_counts():
    play(Page(chemplay.puzzle("isomers/two-ways")), lines("isomers")["two-ways"]["solution"])
    assert made() == {"CCO", "COC"}


def test_practice_counts_a_molecule_only_once_it_is_checked():
    page = Page(chemplay.practice("building"))
    build(page, "CCC")
    assert made() == set()
    page.press("Check")
    assert made() == {"CCC"}


def test_a_missing_one_keeps_its_line_back_until_it_is_built_from_the_album():
    page, (last, *others) = Page(chemplay.album()), album_sets()[0].entries
    for entry in others:
        Trophies(default_database(), owner("a browser"), "album").add(entry.key)
    page.send("set", value="0")
    assert last.line not in page.text()
    assert "1 still to make." in page.text("sheet")
    page.send("sticker", value=last.key)
    page.press("Show me", "errand")
    assert "H₂O" in page.reply("dialog")["html"]
    build(page, last.smiles)
    assert last.line in page.text("errand")
    assert toasts(page) == ["New in your album: water. That finishes the set “In the air”!"]
    page.send("set")
    assert "You have finished this set." in page.text("sheet")
    page.send("sticker", value=last.key)
    assert "104.5" in page.reply("dialog")["html"]
