"""Turns a Molecule into a networkx graph or an RDKit molecule for a notebook, and back again."""

from numbers import Integral
from typing import Any

import networkx as nx

from chemplay.chem.bond_counts import NON_METALS, bond_counts
from chemplay.chem.graphs import BondGraph, bonds_of
from chemplay.chem.molecule import MOST_ATOMS, Molecule
from chemplay.chem.periodic import periodic_table
from chemplay.chem.toolkit import structures
from chemplay.errors import BadMolecule

_AROMATIC = 1.5
_ATOM_DEFAULTS = {"charge": 0, "isotope": 0, "odd": 0}
_LARGEST_NUMBER = 300  # For any of those.


def to_rdkit(molecule: Molecule) -> Any:
    _check_has_an_end(molecule)
    return structures.rdkit_mol(molecule.smiles)


def from_rdkit(mol: object) -> Molecule:
    if (smiles := structures.smiles_of_rdkit_mol(mol)) is None:
        raise BadMolecule(f"from_rdkit takes one of RDKit's molecules, and not {mol!r:.60}.")
    return Molecule.from_smiles(smiles)


def to_networkx(molecule: Molecule) -> BondGraph:
    _check_has_an_end(molecule)
    graph: BondGraph = nx.Graph()
    for number, atom in molecule._lewis.nodes.items():
        unusual = {name: atom[name] for name in ("isotope", "odd") if atom[name]}
        graph.add_node(number, element=atom["element"], charge=atom["charge"], **unusual)
    for a, b, bond in molecule._lewis.edges(data=True):
        donor = {} if bond["donor"] is None else {"donor": bond["donor"]}
        graph.add_edge(a, b, order=_AROMATIC if bond["aromatic"] else bond["order"], **donor)
    for site, mark in structures.marks_in(molecule._lewis).items():
        (graph.edges[site[0], site[1]] if site[1:] else graph.nodes[site[0]])["stereo"] = mark
    return graph


def from_networkx(given: object) -> Molecule:
    if not isinstance(given, nx.Graph) or given.is_directed() or given.is_multigraph():
        raise BadMolecule(f"from_networkx takes a networkx.Graph, and not {given!r:.60}.")
    if not 0 < len(given) <= MOST_ATOMS:
        raise BadMolecule(f"A graph needs from 1 to {MOST_ATOMS} atoms. This has {len(given)}.")
    graph = _checked(given)
    _place_double_bonds(graph)
    for number, name in enumerate(given):
        if missing := _open_bonds(graph, number):
            raise BadMolecule(
                f"Atom {name!r:.40} ({graph.nodes[number]['element']}) has room for {missing} more "
                f"bond{'s' * (missing > 1)}. Every hydrogen has to be a node of the graph."
            )
    return Molecule.from_smiles(structures.exact_smiles_of(graph))


def _check_has_an_end(molecule: Molecule) -> None:
    if molecule._kind in ("giant", "polymer"):
        raise BadMolecule(
            f"{molecule.name or molecule.formula} has no fixed number of atoms, so it cannot be "
            "turned into one molecule's graph."
        )


def _checked(given: "nx.Graph[Any]") -> BondGraph:
    """Copy a graph with its atoms numbered, and with nothing left out."""
    graph: BondGraph = nx.Graph()
    number_of = {name: number for number, name in enumerate(given)}
    for name, atom in given.nodes.items():
        if not isinstance(element := atom.get("element"), str) or element not in periodic_table():
            raise BadMolecule(
                f"Atom {name!r:.40} needs a symbol, such as element='C'. It has {element!r:.40}."
            )
        numbers = {key: atom.get(key, usual) for key, usual in _ATOM_DEFAULTS.items()}
        for key, value in numbers.items():
            least = -_LARGEST_NUMBER if key == "charge" else 0
            if not isinstance(value, Integral) or not least <= int(value) <= _LARGEST_NUMBER:
                raise BadMolecule(f"Atom {name!r:.40} cannot have {key}={value!r:.40}.")
        whole = {key: int(value) for key, value in numbers.items()}
        graph.add_node(number_of[name], element=element, stereo=atom.get("stereo", ""), **whole)
    for a, b, bond in given.edges(data=True):
        if (order := bond.get("order", 1)) not in (1, _AROMATIC, 2, 3) or a == b:
            raise BadMolecule(
                f"The bond from {a!r:.40} to {b!r:.40} has to join two atoms, with an order of 1, "
                "2, 3 or, in an aromatic ring, 1.5."
            )
        donor = number_of[bond["donor"]] if bond.get("donor") in (a, b) else None
        ends = number_of[a], number_of[b]
        graph.add_edge(*ends, order=order, donor=donor, stereo=bond.get("stereo", ""))
    return graph


def _place_double_bonds(graph: BondGraph) -> None:
    """Make each aromatic bond single or double, so that each atom has all its bonds."""
    aromatic = [(a, b) for a, b, order in bonds_of(graph) if order == _AROMATIC]
    nx.set_edge_attributes(graph, dict.fromkeys(aromatic, 1), "order")
    short = nx.Graph(bond for bond in aromatic if all(_open_bonds(graph, atom) for atom in bond))
    doubles = nx.max_weight_matching(short, maxcardinality=True)
    nx.set_edge_attributes(graph, dict.fromkeys(doubles, 2), "order")


def _open_bonds(graph: BondGraph, number: int) -> int:
    atom = graph.nodes[number]
    if atom["element"] not in NON_METALS:
        return 0
    bonds = (bond["order"] for bond in graph[number].values() if bond["donor"] != number)
    used = sum(bonds) + atom["odd"]
    counts = bond_counts(atom["element"], atom["charge"])
    return int(min((count for count in counts if count >= used), default=used) - used)
