"""A view is what one seat may know. A field that is not listed reaches no bot or browser."""

from msgspec import Struct

from chemplay.games.exodus.board import Board
from chemplay.games.exodus.moves import AnyMove
from chemplay.games.exodus.state import Hand, State
from chemplay.games.exodus.works import COLOURS, Colour
from chemplay.questions.question import Front
from chemplay.study.state import Progress


class Backs(Struct, frozen=True):
    """How much a player holds."""

    cards: int
    ticket: bool
    offer: int


class View(Struct, frozen=True):
    seat: int | None
    hand: Hand  # Empty for an onlooker.
    board: Board
    backs: tuple[Backs, ...]
    deck_size: int
    levels: dict[Colour, int]  # On the back of each pile's top question.
    question: Front | None
    study: Progress[AnyMove] | None = None


def view(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=Hand() if seat is None else state.hands[seat],
        board=state.board.copy(),
        backs=tuple(Backs(len(h.cards), h.ticket is not None, len(h.offer)) for h in state.hands),
        deck_size=len(state.deck),
        levels={
            colour: pile[-1].level for colour in COLOURS if (pile := state.questions_for(colour))
        },
        question=state.question.front if state.question else None,
    )
