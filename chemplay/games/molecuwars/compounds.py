"""Finds the real compound, if any, that a bond or a partner pairs up in study mode."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from chemplay.chem.elements import is_metal
from chemplay.games.molecuwars.cards import Atomical, Card, Chemical
from chemplay.games.molecuwars.moves import Bond, Partner
from chemplay.games.molecuwars.state import RING_SIZE, Side
from chemplay.study.plans import Plan
from chemplay.study.wording import study_data


class Part(NamedTuple):
    """A card, as it counts in a formula."""

    card: Atomical | Chemical
    value: int

    @property
    def formula(self) -> str:
        return self.card.symbol if isinstance(self.card, Atomical) else self.card.formula


class Compound(NamedTuple):
    """A positive part and a negative one, which really do combine."""

    positive: Part
    negative: Part

    @property
    def counts(self) -> tuple[int, int]:
        """The fewest of each whose values cancel."""
        shared = math.gcd(self.positive.value, self.negative.value)
        return -self.negative.value // shared, self.positive.value // shared

    @property
    def formula(self) -> str:
        return self.written(*self.counts)

    @property
    def mass(self) -> int:
        """Its formula mass, from the masses on its cards."""
        return sum(count * part.card.mass for count, part in zip(self.counts, self, strict=True))

    @property
    def is_ionic(self) -> bool:
        """Whether a school course treats it as made of ions."""
        symbol, value = self.positive.formula, self.positive.value
        if symbol in ("Be", "Ga") or (symbol == "Al" and self.negative.formula in ("Cl", "Br")):
            return False
        return symbol == "NH4" or (is_metal(symbol) and value <= 3)

    @property
    def skill(self) -> str:
        return "ionic-formulas" if self.is_ionic else "oxidation-states"

    def written(self, positives: int, negatives: int, *, brackets: bool = True) -> str:
        """Write a formula with so many of each part, in the customary order."""
        pieces = []
        for part, count in ((self.positive, positives), (self.negative, negatives)):
            grouped = brackets and count > 1 and isinstance(part.card, Chemical)
            pieces.append(
                (f"({part.formula})" if grouped else part.formula) + f"{count}" * (count > 1)
            )
        hydride = self.positive.formula == "H" and self.negative.formula in ("C", "N", "P", "As")
        return "".join(reversed(pieces) if hydride or "COO" in self.negative.formula else pieces)


def bonus_for(
    side: Side, move: Bond | Partner, hand: Iterable[Card], plan: Plan
) -> Compound | None:
    """Give the compound that this move would be asked about, and at a first try rewarded for."""
    compound = compound_of(*pair_in(side, move, hand))
    if compound is None or compound.skill not in plan.topics:
        return None
    earned = [bonus.formula for bonus in side.in_line(move.unit).compounds]
    return None if compound.formula in earned else compound


def pair_in(side: Side, move: Bond | Partner, hand: Iterable[Card]) -> list[Part]:
    """Give the Atomical that a move joins up, and then what it joins, if anything."""
    own = Part(side.in_line(move.unit).atomical, move.state)
    if isinstance(move, Partner):
        held = [card for card in hand if isinstance(card, Chemical) and card.id == move.card]
        return [own, *(Part(chemical, chemical.charge) for chemical in held[:1])]
    ends = side.ring[:1] if move.end == "first" else side.ring[-1:]
    if len(side.ring) == RING_SIZE - 1:  # It closes the ring, and so touches both.
        ends = [side.ring[-1], side.ring[0]]
    others = [Part(unit.atomical, unit.state or 0) for unit in ends]
    return [own, *sorted(others, key=lambda other: compound_of(own, other) is None)[:1]]


def compound_of(*parts: Part) -> Compound | None:
    """Give the compound of two parts. One that is not in our list may still be real."""
    if len(parts) != 2:
        return None
    negative, positive = sorted(parts, key=lambda part: part.value)
    data = study_data(__package__)
    known = data["compounds"].get(f"{positive.formula} {positive.value:+}", "").split()
    usual = data["negative"].get(negative.formula) == negative.value
    return Compound(positive, negative) if usual and negative.formula in known else None
