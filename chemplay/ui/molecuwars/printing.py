"""MolecuWars on paper."""

from markupsafe import Markup

from chemplay.games.molecuwars.cards import Atomical, Card, Chemical, Tool
from chemplay.games.molecuwars.decks import Box
from chemplay.teaching.puzzles import STUDENT, Puzzle
from chemplay.ui.molecuwars import look
from chemplay.ui.molecuwars.glossary import GLOSSARY
from chemplay.ui.printing import sheets
from chemplay.ui.printing.sheets import Cutout, Part, scale_for
from chemplay.ui.templating import render
from chemplay.words import degrees

STYLESHEETS = ("molecuwars/cards.css", "molecuwars/printing.css")

_TEMPLATE = "molecuwars/printing.html"


def parts(cards: Box) -> list[Part]:
    return [
        sheets.rules_part("molecuwars"),
        sheets.glossary_part(GLOSSARY),
        Part("Mat", "One for each player, with a coin.", [render(_TEMPLATE, "mat")]),
        *sheets.deck_parts(cards.decks, lambda name: _cutout(cards.cards[name])),
    ]


def position(puzzle: Puzzle) -> Markup:
    view = puzzle.start().observe(STUDENT).view
    own, rival = view.sides
    units = {"The rival's ring": rival.ring, "Your ring": own.ring, "Your AttackLine": own.line}
    rows = {
        title: [render(_TEMPLATE, "unit", look.unit_face(unit)) for unit in row]
        for title, row in units.items()
    }
    rows["Your hand"] = [
        look.by_position(card)[0]
        if puzzle.sealed and isinstance(card, Atomical)
        else look.face(card)
        for card in view.hand
    ]
    return render("printing/worksheet.html", "card_rows", rows)


def _cutout(card: Card) -> Cutout:
    if isinstance(card, Tool):
        return Cutout(look.face(card), scale_for(len(card.name), room=36))
    longest = max(len(card.name), 2 * len(card.formula if isinstance(card, Chemical) else ""))
    return Cutout(look.face(card), scale_for(longest, room=24), _changes_of_state(card))


def _changes_of_state(card: Atomical | Chemical) -> str:
    """On paper, it is the players who judge whether heat or cold discards a card."""
    points = card.transitions
    changes = {"Melts": points.melts, "Sublimes" if points.sublimes else "Boils": points.boils}
    lines = [f"{verb} at {degrees(at)}" for verb, at in changes.items() if at is not None]
    return "\n".join([f"From {card.parent}:", *lines] if isinstance(card, Chemical) else lines)
