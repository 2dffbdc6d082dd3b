"""Lays structures out flat, and draws them as SVG for a light background."""

import cmath
import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import Literal, NamedTuple

import networkx as nx

from chemplay.chem.graphs import BondGraph, bond_graph, skeleton
from chemplay.chem.spreading import ARM, spread_out
from chemplay.chem.toolkit.backend import mol_of
from chemplay.chem.toolkit.reading import as_in_textbooks, read
from chemplay.chem.toolkit.structures import built
from chemplay.chem.toolkit.tables import DATIVE, Atom, Table
from chemplay.chem.untangling import Sides, crowded_atoms, untangled

WIDTH, HEIGHT = 360, 270
_BOND = 1.5  # The length that RDKit gives to one.
_LETTERED_ARM = 0.9  # The shortest bond that shows between two letters.
_MOST_SPREAD = 40  # Atoms other than hydrogen. With more, the letters would be too small.
_LARGEST_SCALE = 56  # Pixels to one of RDKit's units, or water would fill the frame.
_LETTER, _SMALLEST_LETTER, _LARGEST_LETTER = 0.68, 6, 36  # In RDKit's units, and then in pixels.
_INK = {-1: (0.1, 0.12, 0.15), 7: (0.1, 0.3, 0.8), 8: (0.8, 0.12, 0.1), 9: (0.2, 0.5, 0.1)}
_INK |= {15: (0.7, 0.35, 0.0), 16: (0.55, 0.45, 0.0), 17: (0.05, 0.5, 0.15), 35: (0.55, 0.15, 0.1)}
_INK |= dict.fromkeys((0, 1, 6, 53), _INK[-1])  # These would keep RDKit's own colours.
_OPTIONS = {
    "width": WIDTH,
    "height": HEIGHT,
    "clearBackground": False,
    "addChiralHs": False,
    "padding": 0.1,
    "fixedBondLength": _LARGEST_SCALE,
    "baseFontSize": _LETTER,
    "minFontSize": _SMALLEST_LETTER,
    "maxFontSize": _LARGEST_LETTER,
    "atomColourPalette": _INK,
    "highlightColour": (1.0, 0.87, 0.5),
}

Style = Literal["all atoms", "skeletal", "condensed"]


class Drawing(NamedTuple):
    """The inside of an SVG of WIDTH by HEIGHT, with what is needed to draw more on it."""

    shapes: str
    points: list[complex]  # For each atom that is drawn, by its number.
    letter: float  # The height of a letter.


def places(smiles: str) -> list[complex]:
    """Give a place to each atom, hydrogens included. A bond is 1 long."""
    return _laid_out(*_first_try(smiles, hydrogens=True), gap=2)


def places_of(graph: BondGraph) -> dict[int, complex]:
    """Give a place to each atom of a structure that may be unfinished. A bond is 1 long."""
    table = built(graph, list(graph))
    start = mol_of(table).layout() if graph else []
    return dict(zip(graph, _laid_out(table, start, gap=2), strict=True))


def wedges(
    graph: BondGraph, points: Mapping[int, complex], bonds: Sequence[tuple[int, int]]
) -> list[bool]:
    """Tell whether each bond from an R or S atom comes towards the reader, if its others are flat.

    Every hydrogen is in the graph, and the points are as on a screen, where y runs down.
    """
    table = built(graph, atoms := list(graph))
    neighbours = table.neighbours()

    def is_towards(centre: int, end: int) -> bool:
        at, ahead = atoms.index(centre), points[end] - points[centre]
        # Seen from a wedge's end, the other three run as they do on the screen.
        turns = [
            cmath.phase((points[atoms[other]] - points[centre]) / ahead) % math.tau
            if atoms[other] != end
            else -1
            for other in neighbours[at]
        ]
        swaps = sum(first > second for first, second in combinations(turns, 2))
        return (table.atoms[at].stereo == "cw") == (swaps % 2 == 0)

    return [is_towards(centre, end) for centre, end in bonds]


def draw(smiles: str, style: Style, lit: Collection[int] = ()) -> Drawing:
    table, start = _first_try(smiles, hydrogens=style == "all atoms")
    # The gap is room for the dots of two ions.
    flat = _spread_if_crowded(table, start, smiles) or _laid_out(table, start, gap=1.47)
    flat = [point * _BOND for point in flat]
    labels = {number: _label(atom, style) for number, atom in enumerate(table.atoms)}
    options = _OPTIONS | {
        "includeRadicals": style != "all atoms",
        "atomLabels": {number: label for number, label in labels.items() if label},
        "atoms": [atom for atom in lit if atom < len(flat)],
        "bonds": [at for at, bond in enumerate(table.bonds) if set(bond.ends) <= set(lit)],
    }
    svg, points = mol_of(table, flat).svg(options)
    shapes = re.sub(r" class='[^']*'|\n|</svg>", "", svg.split("<!-- END OF HEADER -->")[1])
    scale = abs((points[0] - points[-1]) / (flat[0] - flat[-1])) if flat[1:] else _LARGEST_SCALE
    return Drawing(shapes, points, min(max(_LETTER * scale, _SMALLEST_LETTER), _LARGEST_LETTER))


def _label(atom: Atom, style: Style) -> str:
    """Letter an atom in a way of our own, or give nothing to leave it to RDKit."""
    if atom.element == "*":
        return "..."
    if style == "skeletal" or atom.element != "C" or atom.charge or atom.isotope:
        return ""
    return "C" + {0: "", 1: "H"}.get(atom.hydrogens, f"H<sub>{atom.hydrogens}</sub>")


def _first_try(smiles: str, *, hydrogens: bool) -> tuple[Table, list[complex]]:
    """Read a structure, and give RDKit's own layout of it."""
    mol = read(smiles).with_hydrogens() if hydrogens else read(smiles)
    table = as_in_textbooks(mol.table())
    # Both RDKits lay a table out alike, but it cannot tell cisplatin from transplatin.
    return table, (mol if re.search("@(SP|TB|OH)", smiles) else mol_of(table)).layout()


def _laid_out(table: Table, start: Sequence[complex], gap: float) -> list[complex]:
    """Mend RDKit's layout, and put the separate pieces in a row. A bond comes out 1 long."""
    points, edge = [point / _BOND for point in start], 0.0
    graph, sides = _graph(table), list(_sides(table))
    for fragment in map(sorted, nx.connected_components(graph)):
        piece = graph.subgraph(fragment).copy()
        its_sides = [each for each in sides if each.atoms[0] in piece]
        clear = untangled(piece, _level({atom: points[atom] for atom in fragment}), its_sides)
        across = [point.real for point in clear.values()]
        shift = complex(edge - min(across), -sum(clear.values()).imag / len(clear))
        for atom, point in clear.items():
            points[atom] = point + shift
        edge += max(across) - min(across) + gap
    return points


def _spread_if_crowded(table: Table, start: Sequence[complex], smiles: str) -> list[complex] | None:
    """Lay one piece out with its hydrogens put on last, if they would be in each other's way."""
    frame = skeleton(graph := _graph(table))
    if not len(graph) > len(frame) <= _MOST_SPREAD or "." in smiles:
        return None
    first = {atom: point / _BOND for atom, point in enumerate(start)}
    if not crowded_atoms(graph, first, list(_sides(table))):
        return None
    bare, start = _first_try(smiles, hydrogens=False)
    # A hydrogen stays an atom where its place matters, as in a bridge or on a C=N that is E or Z.
    if any(atom.element == "H" for atom in bare.atoms):
        return None
    tight = dict(zip(frame, _laid_out(bare, start, gap=0), strict=True))
    points, arms, _ = spread_out(frame, tight, {a: frame.nodes[a]["hydrogens"] for a in frame})
    for atom in frame:
        for number, hydrogen in enumerate(other for other in graph[atom] if other not in frame):
            points[hydrogen] = arms[atom, number]
    return [points[atom] * _LETTERED_ARM / ARM for atom in graph]


def _level(points: dict[int, complex]) -> dict[int, complex]:
    """Turn a piece so that its longest way runs across the page."""
    middle = sum(points.values()) / len(points)
    spread = sum((point - middle) ** 2 for point in points.values())
    # Rounding keeps a piece that is already level, or round, from turning by chance.
    turn = math.atan2(round(spread.imag, 4) + 0, round(spread.real, 4) + 0) % math.tau / 2
    return {atom: (point - middle) * cmath.rect(1, -turn) for atom, point in points.items()}


def _graph(table: Table) -> BondGraph:
    orders = (
        1.5 if number in table.aromatic else 1 if bond.order == DATIVE else bond.order
        for number, bond in enumerate(table.bonds)
    )
    return bond_graph(
        (atom.element for atom in table.atoms),
        ((*bond.ends, order) for bond, order in zip(table.bonds, orders, strict=True)),
    )


def _sides(table: Table) -> Iterator[Sides]:
    """Tell which groups are on the same side, across each double bond that is E or Z."""
    neighbours = table.neighbours()
    for bond in table.bonds:
        if named := set(bond.beside):
            (a, b), cis = bond.ends, bond.stereo == "cis"
            on_a, on_b = (sorted(neighbours[end].keys() - {a, b}) for end in (a, b))
            for first, last in product(on_a, on_b):
                yield Sides((first, a, b, last), cis == ((first in named) == (last in named)))
