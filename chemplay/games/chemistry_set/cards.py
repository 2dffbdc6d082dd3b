"""The two decks: atom cards, and experiment cards."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Literal

import msgspec
import networkx as nx
from msgspec import Meta, Struct

from chemplay.chem.elements import USUAL_BONDS, element_name
from chemplay.chem.formulas import count_atoms
from chemplay.chem.graphs import BondGraph, atom_counts, bonds_of, skeleton
from chemplay.chem.molecule import Molecule
from chemplay.errors import BadMolecule
from chemplay.words import counted, listed

Card = Literal["C", "O", "N", "=", "H"]
CardSet = Literal["carbon", "oxygen", "nitrogen"]

CARDS: tuple[Card, ...] = ("C", "O", "N", "=", "H")
CENTRES: tuple[Literal["C", "O", "N"], ...] = ("C", "O", "N")  # The atoms that others bond to.
FACE_UP: dict[CardSet, int] = {"carbon": 3, "oxygen": 3, "nitrogen": 4}
HAND_SIZE = 5
MOST_CENTRES = 10

Text = Annotated[str, Meta(min_length=1, max_length=200)]


class Experiment(Struct, frozen=True, cache_hash=True):
    name: Text
    set: CardSet
    smiles: Text
    formula: Annotated[str, Meta(max_length=40)]
    points: Annotated[int, Meta(ge=1, le=99)]
    fact: Text

    def __post_init__(self) -> None:
        try:
            problem = why_unbuildable(self.molecule._graph)
        except BadMolecule as error:
            problem = str(error)
        if not problem and count_atoms(self.formula) != atom_counts(self.molecule._graph):
            problem = f"{self.formula} is not the formula of {self.smiles}"
        if problem:
            raise ValueError(f"The card for {self.name} is wrong: {problem}")

    @property
    def molecule(self) -> Molecule:
        return _molecule(self.smiles)

    @property
    def skeleton(self) -> BondGraph:
        return _skeleton(self.smiles)


class Deck(Struct, frozen=True):
    points_to_win: Annotated[int, Meta(ge=1)]
    atoms: dict[Card, Annotated[int, Meta(ge=0, le=60)]]
    experiments: Annotated[tuple[Experiment, ...], Meta(max_length=500)]

    def __post_init__(self) -> None:
        if len({card.name for card in self.experiments}) < len(self.experiments):
            raise ValueError("Two experiment cards have the same name")
        for card_set, needed in FACE_UP.items():
            if sum(card.set == card_set for card in self.experiments) < needed:
                raise ValueError(f"The {card_set} set needs at least {needed} experiments")

    def atom_cards(self) -> list[Card]:
        return [card for card in CARDS for _ in range(self.atoms.get(card, 0))]

    def experiment(self, name: str) -> Experiment:
        return next(card for card in self.experiments if card.name == name)


@cache
def standard_deck() -> Deck:
    return msgspec.toml.decode((files(__package__) / "data" / "deck.toml").read_bytes(), type=Deck)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=CARDS.index))


def card_name(card: str) -> str:
    return "double bond" if card == "=" else element_name(card)


def name_cards(cards: Iterable[str]) -> str:
    """'one carbon and two hydrogens'."""
    held = list(cards)
    return listed(counted(held.count(card), card_name(card)) for card in CARDS if card in held)


@lru_cache(maxsize=1024)
def _molecule(smiles: str) -> Molecule:
    return Molecule.from_smiles(smiles)


@lru_cache(maxsize=1024)
def _skeleton(smiles: str) -> BondGraph:
    return skeleton(_molecule(smiles)._graph)


def why_unbuildable(graph: BondGraph) -> str:
    elements = atom_counts(graph)
    if others := elements.keys() - USUAL_BONDS.keys():
        return f"there is no {element_name(min(others))} card"
    if not nx.is_connected(graph):
        return "it is in several pieces"
    if not nx.is_tree(graph):
        return "it has a ring"
    if any(order > 2 for *_, order in bonds_of(graph)):
        return "it has a triple bond"
    for atom, element in nx.get_node_attributes(graph, "element").items():
        if graph.degree(atom, weight="order") != USUAL_BONDS[element]:
            return f"one {element_name(element)} does not have its usual number of bonds"
    if not 1 <= elements.total() - elements["H"] <= MOST_CENTRES:
        return f"it must have from 1 to {MOST_CENTRES} carbon, oxygen or nitrogen atoms"
    return ""
