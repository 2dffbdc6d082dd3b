"""A whole game on paper: a page of contents, and then its parts."""

from itertools import accumulate

from chemplay.games import find_game
from chemplay.ui.presenters import PRESENTERS
from chemplay.ui.printing.paper import document, find_paper
from chemplay.ui.printing.printers import PRINTERS
from chemplay.ui.printing.sheets import TEMPLATE
from chemplay.ui.templating import render


def printed_game(game_id: str, cards: object, paper: str) -> str:
    """`cards` are as a match takes them, such as from `chemplay.games.cards_with`."""
    game, size = find_game(game_id), find_paper(paper)
    printer = PRINTERS[game.id]
    parts = printer.parts(cards)
    *firsts, end = accumulate((len(part.sheets) for part in parts), initial=2)
    numbered = list(zip(parts, firsts, strict=True))
    body = render(TEMPLATE, "printout", game.title, PRESENTERS[game.id].blurb, numbered, end - 1)
    return document(game.title, size, ("printing/sheets.css", *printer.STYLESHEETS), body)
