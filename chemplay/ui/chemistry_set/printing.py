"""Chemistry Set on paper."""

import msgspec
from markupsafe import Markup

from chemplay.games.chemistry_set.arranging import diagram
from chemplay.games.chemistry_set.cards import FACE_UP, Deck, Experiment, card_name
from chemplay.games.chemistry_set.goals import Goal
from chemplay.teaching.puzzles import STUDENT, Puzzle
from chemplay.ui.chemistry_set.boards import board, describe_build
from chemplay.ui.printing.sheets import Cutout, Part, cut_sheets, rules_part, scale_for
from chemplay.ui.templating import render

STYLESHEETS = ("chemistry_set/cards.css", "chemistry_set/printing.css")

_TEMPLATE = "chemistry_set/printing.html"


def parts(cards: Deck) -> list[Part]:
    atoms = [Cutout(render(_TEMPLATE, "atom", c, card_name(c))) for c in cards.atom_cards()]
    experiments = [
        Cutout(_face(card, "diagram", card.set), _scale(card), card.fact)
        for card in cards.experiments
    ]
    return [
        rules_part("chemistry_set", FACE_UP, cards.points_to_win),
        Part(
            "Atoms",
            f"{len(atoms)} cards. One set for each pair of players.",
            cut_sheets(atoms, (36, 40), "Chemistry Set: atoms"),
        ),
        Part(
            "Experiments",
            f"{len(experiments)} cards. A game uses {sum(FACE_UP.values())} of them.",
            cut_sheets(experiments, (60, 60), "Chemistry Set: experiments"),
        ),
    ]


def position(puzzle: Puzzle) -> Markup:
    state, shows = puzzle.start().state, puzzle.options.get("cards", "diagram")
    faces = [
        _face(card, shows, "mystery" if _is_clue(card, shows) else card.set)
        for card in state.experiments
    ]
    begun = [board(build) for build in state.players[STUDENT].molecules if build]
    # On paper a finished molecule does not leave its tray, so each needs its own.
    empty = len(msgspec.convert(puzzle.done, Goal).made) - len(begun)
    return render(_TEMPLATE, "position", faces, [*begun, *[None] * empty] or [None])


def _is_clue(card: Experiment, shows: str) -> bool:
    return shows == "formula" or card.name != card.molecule.name


def _face(card: Experiment, shows: str, heading: str) -> Markup:
    build = diagram(card)
    return render(
        "chemistry_set/cards.html",
        "experiment",
        card,
        number=0,
        shows=shows,
        maker=None,
        letters="",
        near=0,
        heading=heading,
        board=board(build),
        words=describe_build(build),
    )


def _scale(card: Experiment) -> float:
    return scale_for(3 * len(card.name + card.formula) + len(card.fact), room=220)
