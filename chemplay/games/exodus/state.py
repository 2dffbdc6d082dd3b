"""The state holds all of a game of The Chemical Exodus, as plain data."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from chemplay.engine.chance import Chance
from chemplay.games.exodus.board import Board
from chemplay.games.exodus.moves import AnyMove
from chemplay.games.exodus.works import COLOURS, Colour, Text
from chemplay.locale import tr
from chemplay.questions.question import Question
from chemplay.study.state import Study

CARDS_OF_EACH_COLOUR = 16


class Hand(Struct, frozen=True, omit_defaults=True):
    """What only its player can see."""

    cards: tuple[Colour, ...] = ()  # Sorted.
    ticket: Text | None = None
    offer: Annotated[tuple[Text, ...], Meta(max_length=2)] = ()  # Tickets to choose between.


class State(Struct, omit_defaults=True):
    """The top of each pile is its last item."""

    board: Board
    hands: list[Hand]
    deck: list[Colour]
    tickets: list[Text]
    piles: dict[Colour, tuple[Question, ...]]  # A question for each lane that is still free.
    question: Question | None  # The one being asked.
    chance: Chance
    study: Study[AnyMove] | None = None

    def change_hand(self, seat: int, **changes: object) -> None:
        self.hands[seat] = replace(self.hands[seat], **changes)

    def questions_for(self, colour: Colour) -> tuple[Question, ...]:
        return self.piles[self.board.pile_of(colour)]

    def colour_cards(self) -> Counter[Colour]:
        held = (card for hand in self.hands for card in hand.cards)
        return Counter((*self.deck, *self.board.discards, *held))

    def all_tickets(self) -> Counter[str]:
        held = (t for hand in self.hands for t in (hand.ticket, *hand.offer) if t is not None)
        return Counter((*self.tickets, *held, *(t for p in self.board.players for t in p.done)))

    def copy(self) -> "State":
        return State(
            self.board.copy(),
            self.hands[:],
            self.deck[:],
            self.tickets[:],
            self.piles.copy(),
            self.question,
            self.chance.copy(),
            self.study,
        )


def free_lanes(board: Board) -> Counter[Colour]:
    """How many lanes can still call on each pile of questions."""
    return Counter(
        board.pile_of(colour)
        for route, owners in zip(board.works.routes, board.owners, strict=True)
        for colour, owner in zip(route.lanes, owners, strict=True)
        if owner is None
    )


def why_impossible(state: State, players: int) -> str:
    board, turn, seats = state.board, state.board.turn, range(players)
    if not len(state.hands) == len(board.players) == players:
        return tr("it has the wrong number of players")
    if list(map(len, board.owners)) != [len(route.lanes) for route in board.works.routes]:
        return tr("its pipes do not fit its map")
    owners = {owner for lanes in board.owners for owner in lanes if owner is not None}
    if not {turn.seat, turn.first_seat, *owners} <= set(seats):
        return tr("it names a seat that is not at the table")
    if any(sum(route.length for route in board.routes_of(seat)) > 30 for seat in seats):
        return tr("a player has more pipes than sticks")
    if state.colour_cards() != Counter(dict.fromkeys(COLOURS, CARDS_OF_EACH_COLOUR)):
        return tr("its colour cards are not a full set")
    if state.all_tickets() != Counter(list(board.works.directory)):
        return tr("its tickets are not a full set")
    free = free_lanes(board)
    if any(
        colour not in state.piles or len(state.piles[colour]) != free[colour] for colour in COLOURS
    ):
        return tr("its questions do not fit its map")
    asking, answered = turn.phase == "question", turn.phase == "answered"
    if (
        asking != bool(state.question)
        or (asking and not turn.colour)
        or (answered and not turn.verdict)
    ):
        return tr("its question does not fit its turn")
    return ""
