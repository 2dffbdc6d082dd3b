"""A screen reader is told what each card is, and where."""

import pytest

from tests.games.chemistry_set import positions as chemistry_set
from tests.games.exodus import positions as exodus
from tests.games.molecuwars import positions as molecuwars
from tests.games.valence import positions as valence
from tests.ui.pages import Page, words


@pytest.mark.parametrize(
    ("match", "cards"),
    [
        (
            lambda: chemistry_set.position("N H", ["C=O"], rival_molecules=["OH"]),
            [
                ("nitrogen", "of 2 in your hand"),
                (
                    "bonded to the oxygen by a double bond, with two open bonds",
                    "In your molecule A",
                ),
                ("bonded to one hydrogen", "bot's molecule A"),
            ],
        ),
        (
            lambda: molecuwars.position("O", "Cl", "Ca +2, O -2, K +1", their_line="F"),
            [
                ("Oxygen, Atomical: oxidation state −2", "Card 1 of 1 in your hand"),
                ("Chlorine: −1", "In your AttackLine, card 1"),
                ("Oxygen: −2, attack 14", "In your ring, place 2, protected"),
                ("Potassium: +1", "In your ring, place 3, open end"),
                ("Fluorine: −1", "bot's AttackLine, card 1"),
            ],
        ),
        (
            lambda: exodus.position(exodus.seat("red red")),
            [("2 red", "in your hand"), ("1 red", "Nitric acid tower – Brine well")],
        ),
        (
            lambda: valence.position("iron", "steel", their_table="potassium hydroxide"),
            [
                ("iron (Fe), Molecule, costs 1 Fe", "Card 1 of 1 in your hand"),
                ("steel", "Molecule on your side"),
                ("potassium hydroxide", "bot's side. Solid."),
            ],
        ),
    ],
    ids=["chemistry-set", "molecuwars", "exodus", "valence"],
)
def test_a_card_gives_its_content_and_its_place(match, cards):
    names = [each["aria-label"] for each in Page.at(match()).select("[aria-label]")]
    for what, where in cards:
        assert any(what in name and where in name for name in names), (what, where, names)


def test_one_badge_leads_to_an_atomical_and_its_partners():
    page = Page.at(molecuwars.position(ring="Ca +2 & sulfate"))
    (badge,) = page.select("[aria-label='About calcium and sulfate']")
    page.send("inspect", value=badge["data-value"])
    assert all(name in words(page.reply("dialog")["html"]) for name in ("calcium", "sulfate"))
