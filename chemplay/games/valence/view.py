"""A view is what one seat may know. A field that is not here reaches no bot or browser."""

from msgspec import Struct

from chemplay.games.valence.board import Board
from chemplay.games.valence.cards import Card
from chemplay.games.valence.moves import AnyMove
from chemplay.games.valence.state import State
from chemplay.study.state import Progress


class HiddenCards(Struct, frozen=True):
    """A player's face-down cards. Deck lists are open, so only their places are hidden."""

    hand_size: int
    deck_size: int
    unseen: tuple[str, ...]  # Sorted.


class View(Struct, frozen=True):
    seat: int | None
    hand: tuple[str, ...]  # Empty for an onlooker.
    cards: dict[str, Card]
    board: Board
    backs: tuple[HiddenCards, ...]
    study: Progress[AnyMove] | None = None


def view(state: State, seat: int | None) -> View:
    backs = (
        HiddenCards(len(hand), len(deck), tuple(sorted(deck if each == seat else deck + hand)))
        for each, (hand, deck) in enumerate(zip(state.hands, state.decks, strict=True))
    )
    hand = () if seat is None else tuple(state.hands[seat])
    return View(seat, hand, state.cards.copy(), state.board.copy(), tuple(backs))
