"""The board holds what lies in the open: pipes, sticks, results, and whose turn it is."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from chemplay.games.exodus.works import COLOURS, ChemicalWorks, Colour, Route, Text
from chemplay.questions.question import Lines, Question

Phase = Literal["ticket", "main", "question", "answered", "over"]
Count = Annotated[int, Meta(ge=0, le=999)]


class AnsweredQuestion(Struct, frozen=True):
    """This is a question with the answer that it got, so its key is no longer a secret."""

    colour: Colour
    question: Question
    given: Lines  # Empty after a Skip, and for a bot.
    right: bool


class Player(Struct, frozen=True, omit_defaults=True):
    sticks: Annotated[int, Meta(ge=0, le=30)]
    done: tuple[Text, ...] = ()  # Finished tickets.
    right_levels: tuple[Count, ...] = ()
    missed: tuple[AnsweredQuestion, ...] = ()


class Turn(Struct, frozen=True, omit_defaults=True):
    phase: Phase
    seat: int
    first_seat: int = 0
    number: Count = 0  # 0 while the first tickets are chosen.
    last_number: Count | None = None  # Set once someone's sticks are nearly gone.
    passes: Count = 0  # In a row.
    acted: bool = False
    drew_tickets: bool = False
    colour: Colour | None = None  # Of the route just built.
    verdict: AnsweredQuestion | None = None


class Board(Struct, omit_defaults=True):
    works: ChemicalWorks
    subjects: Annotated[tuple[Text, ...], Meta(min_length=6, max_length=6)]
    may_exchange: bool
    owners: list[tuple[int | None, ...]]  # For each route, the seat in each lane.
    players: list[Player]
    discards: list[Colour]
    turn: Turn
    shared_piles: bool = False
    asks_works: bool = False  # In study mode, pipes ask about their steps and not from the piles.

    def advance(self, **changes: object) -> None:
        self.turn = replace(self.turn, **changes)

    def change_player(self, seat: int, **changes: object) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    @property
    def in_last_round(self) -> bool:
        last = self.turn.last_number
        return last is not None and self.turn.number > last - len(self.players)

    def subject(self, colour: Colour) -> str:
        """The id of a colour's subject."""
        return self.subjects[COLOURS.index(colour)]

    def pile_of(self, colour: Colour) -> Colour:
        """The colour under which this one's questions lie: if it shares, the first that does."""
        return COLOURS[self.subjects.index(self.subject(colour))] if self.shared_piles else colour

    def routes_of(self, seat: int) -> list[Route]:
        return [
            r for r, owners in zip(self.works.routes, self.owners, strict=True) if seat in owners
        ]

    def free_colours(self, number: int, seat: int) -> list[Colour]:
        """The lanes of a route that are open to this seat."""
        owners, lanes = self.owners[number], self.works.routes[number].lanes
        if seat in owners:
            return []
        return [colour for colour, owner in zip(lanes, owners, strict=True) if owner is None]

    def to_build(self, product: str, seat: int) -> list[int]:
        """The routes of a ticket that the seat does not own yet."""
        return [number for number in self.works.paths[product] if seat not in self.owners[number]]

    def sticks_needed(self, product: str, seat: int) -> int:
        return sum(self.works.routes[number].length for number in self.to_build(product, seat))

    def taken_route(self, product: str, seat: int) -> Route | None:
        """Find a route of a ticket that rivals have left no lane on."""
        for number in self.to_build(product, seat):
            if None not in self.owners[number]:
                return self.works.routes[number]
        return None

    def is_blocked(self, product: str, seat: int) -> bool:
        """Whether the seat can no longer finish a ticket, for want of a lane or of sticks."""
        return (
            self.taken_route(product, seat) is not None
            or self.sticks_needed(product, seat) > self.players[seat].sticks
        )

    def copy(self) -> "Board":
        return Board(
            self.works,
            self.subjects,
            self.may_exchange,
            self.owners[:],
            self.players[:],
            self.discards[:],
            self.turn,
            self.shared_piles,
            self.asks_works,
        )
