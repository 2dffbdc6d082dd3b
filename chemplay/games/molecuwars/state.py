"""Holds all of a game of MolecuWars, as plain data."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from chemplay.engine.chance import Chance
from chemplay.games.molecuwars import refusals
from chemplay.games.molecuwars.cards import Card, Tool
from chemplay.games.molecuwars.moves import AnyMove, Bond
from chemplay.games.molecuwars.units import Unit
from chemplay.locale import tr
from chemplay.study.state import Study

Phase = Literal["seed", "main", "muster", "block", "respond", "share", "discard", "over"]
Step = Literal["play", "bond", "attack", "draw"]
Occasion = Literal["card", "blocks", "sixth bond", "end of turn"]
Seat = Annotated[int, Meta(ge=0, le=1)]
Pile = Annotated[list[Card], Meta(max_length=60)]

RING_SIZE = 6


class Side(Struct):
    """What everyone can see of a player."""

    deck_name: str
    ring: Annotated[list[Unit], Meta(max_length=RING_SIZE)] = []
    line: Annotated[list[Unit], Meta(max_length=60)] = []
    discards: Pile = []
    chamber: Tool | None = None
    lost_energy: bool = False  # This turn.
    ring_start: int = 0  # The place of the first unit, so that the others stay where they lie.

    @property
    def ends(self) -> list[Unit]:
        return self.ring if len(self.ring) < 3 else [self.ring[0], self.ring[-1]]

    def unit(self, unit_id: int | None) -> Unit | None:
        for unit in self.line + self.ring:
            if unit.id == unit_id:
                return unit
        return None

    def in_line(self, unit_id: int) -> Unit:
        for unit in self.line:
            if unit.id == unit_id:
                return unit
        raise refusals.not_in_line()

    def update(self, unit: Unit) -> None:
        for units in (self.line, self.ring):
            for at, old in enumerate(units):
                if old.id == unit.id:
                    units[at] = unit

    def remove(self, unit: Unit) -> None:
        if self.ring and self.ring[0].id == unit.id:
            self.ring_start = (self.ring_start + 1) % RING_SIZE
        for units in (self.line, self.ring):
            units[:] = [old for old in units if old.id != unit.id]

    def discard(self, unit: Unit) -> None:
        self.remove(unit)
        self.discards += unit.cards

    def return_to_line(self, unit: Unit) -> None:
        self.remove(unit)
        self.line.append(unit if unit.partners else replace(unit, state=None))

    def discard_partners(self, unit: Unit, lost: tuple[Card, ...]) -> Unit:
        kept = tuple(partner for partner in unit.partners if partner not in lost)
        self.discards += (partner for partner in unit.partners if partner in lost)
        alone = not kept and unit in self.line
        unit = replace(unit, partners=kept, state=None if alone else unit.state)
        self.update(unit)
        return unit

    def discard_energy(self) -> None:
        if self.chamber:
            self.discards.append(self.chamber)
            self.chamber, self.lost_energy = None, True

    def copy(self) -> "Side":
        return replace(self, ring=self.ring[:], line=self.line[:], discards=self.discards[:])


class Secrets(Struct):
    hand: Pile
    deck: Pile  # The top card is the last.
    seed: Unit | None = None  # Chosen, but not yet shown.

    @property
    def kinds(self) -> list[Card]:
        """The hand, with one of each card."""
        return list({card.id: card for card in self.hand}.values())

    def held(self, card_id: str) -> Card:
        for card in self.hand:
            if card.id == card_id:
                return card
        raise refusals.not_held(card=f"{card_id!s:.40}")

    def copy(self) -> "Secrets":
        return Secrets(self.hand[:], self.deck[:], self.seed)


class Combat(Struct, frozen=True):
    target: int
    attackers: tuple[int, ...] = ()
    blockers: tuple[int, ...] = ()
    shares: tuple[int, ...] = ()  # The damage given so far, to the blockers in order.


class Played(Struct, frozen=True):
    """An Energy or Lab card that has not yet taken effect."""

    seat: Seat
    card: Tool
    target: int | None = None
    to_keep: bool = False  # It is on its way into the chamber.


class Window(Struct, frozen=True):
    """A chance to respond, which closes when both players pass in a row."""

    occasion: Occasion
    passes: int = 0
    waiting: Annotated[tuple[Played, ...], Meta(max_length=120)] = ()
    sixth: Bond | None = None


class Turn(Struct, frozen=True):
    """Where the game stands. Everyone knows all of this."""

    phase: Phase
    seat: Seat  # Who decides.
    owner: Seat = 0  # Whose turn it is.
    number: int = 0  # Counts both players' turns, from 1.
    first_seat: Seat = 0
    step: Step = "play"
    played: int = 0
    bonded: int = 0
    combat: Combat | None = None
    window: Window | None = None


class State(Struct, omit_defaults=True):
    sides: tuple[Side, Side]
    secrets: tuple[Secrets, Secrets]
    turn: Turn
    next_id: int
    chance: Chance
    study: Study[AnyMove] | None = None

    @property
    def side(self) -> Side:
        """That of the player who decides next."""
        return self.sides[self.turn.seat]

    @property
    def mine(self) -> Secrets:
        return self.secrets[self.turn.seat]

    def advance(self, **changes: object) -> None:
        self.turn = replace(self.turn, **changes)

    def copy(self) -> "State":
        (a, b), (c, d) = self.sides, self.secrets
        sides, secrets = (a.copy(), b.copy()), (c.copy(), d.copy())
        return State(sides, secrets, self.turn, self.next_id, self.chance.copy(), self.study)


def why_impossible(state: State) -> str:
    """Say what is wrong with a position that came from a file, if anything."""
    turn, ids = state.turn, [unit.id for side in state.sides for unit in (*side.ring, *side.line)]
    if len(set(ids)) < len(ids) or max(ids, default=-1) >= state.next_id:
        return tr("its units are numbered wrongly")
    if any(unit.state is None for side in state.sides for unit in side.ring):
        return tr("a unit in a ring has no oxidation state")
    if (turn.phase == "respond") != bool(turn.window):
        return tr("its chance to respond is missing or misplaced")
    occasion = turn.window.occasion if turn.window else None
    if (turn.phase in ("muster", "block", "share") or occasion == "blocks") != bool(turn.combat):
        return tr("its attack is missing or misplaced")
    if turn.window and (occasion == "sixth bond") != bool(turn.window.sixth):
        return tr("its sixth bond is missing or misplaced")
    if turn.phase != "over" and any(len(side.ring) == RING_SIZE for side in state.sides):
        return tr("play goes on after a ring is complete")
    return ""
