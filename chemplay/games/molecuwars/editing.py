"""What a teacher may change on a card. Mass and attack come from measurements, so they stay."""

from collections.abc import Mapping

from chemplay.chem.periodic import periodic_table
from chemplay.engine.editing import CardEditing, Field
from chemplay.games.molecuwars.cards import Atomical, Card, Chemical, kind_of
from chemplay.games.molecuwars.pool import pool

_AMOUNTS = {
    "heat": ("Change in °C", range(-298, 3001)),  # From 25 °C, down to absolute zero.
    "attack": ("Change in attack", range(-99, 100)),
    "defence": ("Change in defence", range(-99, 100)),
    "draw": ("Cards drawn", range(1, 6)),
}
_MARKS = {
    "sigma": "(Σ) It bonds or partners only if that leaves 0.",
    "triangle": "(▲) It bonds or partners only with Energy in the chamber.",
    "rusts": "It keeps its damage from turn to turn.",
}


class MolecuWarsEditing(CardEditing):
    def cards(self) -> Mapping[str, Card]:
        return pool()

    def identity(self, card: Card) -> object:
        return kind_of(card), isinstance(card, Atomical) and card.symbol

    def fields(self, card: Card) -> dict[str, Field]:
        fields = {}
        if isinstance(card, Atomical):
            known = sorted(periodic_table()[card.symbol].oxidation_states)
            fields["Oxidation states"] = Field(("states",), known)
            fields |= {mark.title(): Field((mark,), meaning=text) for mark, text in _MARKS.items()}
        elif isinstance(card, Chemical):
            fields["Added attack"] = Field(("attack",), range(100))
        elif card.action in _AMOUNTS:
            label, allowed = _AMOUNTS[card.action]
            fields[label] = Field(("amount",), allowed)
        return fields | {"Fact": Field(("fact",))}
