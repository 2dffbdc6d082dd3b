"""The normal bot's search for this turn's best partners and bonds."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from chemplay.games.molecuwars.bonding import may_bond, may_partner
from chemplay.games.molecuwars.cards import Atomical, Chemical
from chemplay.games.molecuwars.moves import Bond, Partner
from chemplay.games.molecuwars.rules import BONDS_A_TURN, open_ends
from chemplay.games.molecuwars.state import RING_SIZE, Side
from chemplay.games.molecuwars.units import Unit, mass, total
from chemplay.games.molecuwars.view import View

WIN = 1000.0
_MOST_UNITS = 6  # Of a longer AttackLine, only the heaviest are considered.
_A_FAIR_MASS = 32  # What a place in the ring is worth keeping for.


class _Way(NamedTuple):
    """One way to bond a unit: in this state, after taking this partner if any."""

    unit: Unit
    state: int
    partner: Chemical | None


def next_step(view: View) -> Partner | Bond | None:
    """The first move of the best plan. None if it is best to bond nothing."""
    planner = _Planner(view)
    _, plan = max(planner.plans(planner.side, ()), key=lambda scored: scored[0])
    for way in plan:
        if way.partner:
            return Partner(way.partner.name, way.unit.id, way.state)
    if not plan:
        return None
    # The new unit covers the end that it joins, so it joins the weaker.
    ring, ends = planner.side.ring, open_ends(planner.side)
    first = "first" in ends and ring[0].defence < ring[-1].defence
    return Bond(plan[0].unit.id, plan[0].state, "first" if first else "last")


class _Planner:
    def __init__(self, view: View) -> None:
        turn, seat = view.turn, view.turn.seat
        self.side, self.rival = view.sides[seat], view.sides[1 - seat]
        self.bonds_left = (BONDS_A_TURN - turn.bonded) * (turn.step in ("play", "bond"))
        self.chemicals = [c for c in view.hand if isinstance(c, Chemical) and turn.step == "play"]
        self.held = [card for card in view.hand if isinstance(card, Atomical)]
        self.to_come = [card for card in view.backs[seat].unseen if isinstance(card, Atomical)]
        ready = sorted((u for u in self.side.line if not u.ionized), key=lambda unit: -unit.mass)
        self.ways = [way for unit in ready[:_MOST_UNITS] for way in self._ways(unit)]
        self.seen: set[frozenset[tuple[int, int, int]]] = set()

    def plans(self, side: Side, plan: tuple[_Way, ...]) -> Iterator[tuple[float, tuple[_Way, ...]]]:
        yield self._worth(side, plan), plan
        if len(plan) == self.bonds_left or len(side.ring) == RING_SIZE:
            return
        for way in self.ways:
            if any(
                way.unit.id == w.unit.id or (way.partner and way.partner is w.partner) for w in plan
            ):
                continue
            longer = (*plan, way)
            key = frozenset((w.unit.id, w.state, w.unit.mass) for w in longer)
            if key not in self.seen and may_bond(side, way.unit, way.state):
                self.seen.add(key)
                yield from self.plans(replace(side, ring=[*side.ring, way.unit]), longer)

    def _ways(self, unit: Unit) -> Iterator[_Way]:
        for state in unit.states:
            yield _Way(replace(unit, state=state), state, None)
            for card in {card.name: card for card in self.chemicals}.values():
                if may_partner(self.side, unit, state, card):
                    yield _Way(
                        replace(unit, state=state, partners=(*unit.partners, card)), state, card
                    )

    def _worth(self, side: Side, plan: tuple[_Way, ...]) -> float:
        lead = mass(side.ring) - mass(self.rival.ring)
        if len(side.ring) == RING_SIZE:
            return WIN + lead if lead >= 0 else -WIN
        used = {way.unit.id for way in plan}
        left = [unit for unit in side.line if unit.id not in used]
        keenness = 0.55 if lead >= 0 else 0.8
        worth = mass(side.ring) - keenness * _A_FAIR_MASS * len(side.ring)
        worth += sum(0.15 * unit.mass + 0.55 * unit.attack for unit in left)
        return worth - 3 * abs(total(side.ring)) + self._chance_to_close(side, left) * 30

    def _chance_to_close(self, side: Side, left: list[Unit]) -> float:
        if len(side.ring) < RING_SIZE - 1:
            return 0.5
        needed = -total(side.ring)
        at_hand = [unit.value(state) for unit in left for state in unit.states]
        if needed in at_hand or any(needed in card.states for card in self.held):
            return 1
        return sum(needed in card.states for card in self.to_come) / (len(self.to_come) + 1)
