"""RDKit's flat drawings, as SVG for a light background.

RDKit's drawing code is imported on first use: it brings numpy, which many pages never need.
"""

import math
import re
from typing import TYPE_CHECKING, Any

from rdkit import Chem, rdBase

from chemplay.chem.elements import is_metal, lone_pairs
from chemplay.chem.graphs import BondGraph, bonds_of
from chemplay.chem.molecule import Molecule
from chemplay.errors import BadMolecule

if TYPE_CHECKING:
    from rdkit.Chem.Draw.rdMolDraw2D import MolDraw2DSVG

_WIDTH, _HEIGHT = 360, 270
_HIGHLIGHT = (1.0, 0.87, 0.5)
_INK = {-1: (0.1, 0.12, 0.15), 7: (0.1, 0.3, 0.8), 8: (0.8, 0.12, 0.1), 9: (0.2, 0.5, 0.1)}
_INK |= {15: (0.7, 0.35, 0.0), 16: (0.55, 0.45, 0.0), 17: (0.05, 0.5, 0.15), 35: (0.55, 0.15, 0.1)}


def draw_skeleton(molecule: Molecule, highlight: str = "") -> str:
    with rdBase.BlockLogs():
        mol = Chem.RemoveHs(_marked(molecule, highlight))
    return _finish(_draw(mol, label_all=False))


def flat_layout(molecule: Molecule) -> tuple[list[tuple[str, float, float]], list[tuple[int, int]]]:
    """Each atom's symbol and place, and the pairs that are bonded. A bond is 1.5 long."""
    mol = molecule._rdkit()
    _lay_out(mol)
    places = zip(mol.GetAtoms(), mol.GetConformer().GetPositions(), strict=True)
    atoms = [(atom.GetSymbol(), float(x), float(y)) for atom, (x, y, _) in places]
    return atoms, [(bond.GetBeginAtomIdx(), bond.GetEndAtomIdx()) for bond in mol.GetBonds()]


def frame_layout(graph: BondGraph) -> dict[int, complex]:
    """A place for each atom of a structure that may be unfinished. A bond is 1 long."""
    mol, index = Chem.RWMol(), {atom: at for at, atom in enumerate(sorted(graph))}
    for atom in index:
        mol.AddAtom(Chem.Atom(graph.nodes[atom]["element"]))
    for a, b, order in bonds_of(graph):
        mol.AddBond(index[a], index[b], Chem.BondType.values[int(order)])
    with rdBase.BlockLogs():
        Chem.SanitizeMol(mol)
    _lay_out(mol)
    _set_apart(mol, gap=3)
    places = mol.GetConformer().GetPositions()
    return {atom: complex(*places[at][:2]) / 1.5 for atom, at in index.items()}


def draw_chain(smiles: str) -> str:
    """A length of polymer, whose SMILES has a * at each end."""
    with rdBase.BlockLogs():
        mol = Chem.MolFromSmiles(smiles)
    if mol is None:
        raise BadMolecule(f"{smiles!r:.60} is not a SMILES that can be read.")
    for atom in mol.GetAtoms():
        hydrogens = atom.GetTotalNumHs()
        label = atom.GetSymbol() + {0: "", 1: "H"}.get(hydrogens, f"H<sub>{hydrogens}</sub>")
        atom.SetProp("_displayLabel", label if atom.GetAtomicNum() else "...")
    return _finish(_draw(mol, label_all=False))


def draw_all_atoms(molecule: Molecule, highlight: str = "") -> str:
    """Every atom lettered, with a pair of dots for each lone pair."""
    mol = _marked(molecule, highlight)
    drawer = _draw(mol, label_all=True)
    points = [complex(*drawer.GetDrawCoords(atom.GetIdx())) for atom in mol.GetAtoms()]
    letter = drawer.FontSize()
    dots = []
    for atom in mol.GetAtoms():
        centre = points[atom.GetIdx()]
        bonds = [_bearing(points[other.GetIdx()] - centre) for other in atom.GetNeighbors()]
        # Dots must clear a second letter or a charge sign.
        wide = len(atom.GetSymbol()) > 1 or atom.GetFormalCharge()
        groups = [(-0.15, 0.15)] * lone_pairs(atom) + [(0.0,)] * _odd_electrons(atom)
        for bearing, offsets in zip(_spread(len(groups), bonds), groups, strict=True):
            outward = complex(math.cos(bearing), math.sin(bearing))
            middle = centre + outward * letter * (1.0 if wide else 0.72)
            group = (middle + outward * 1j * letter * offset for offset in offsets)
            circles = "".join(
                f"<circle cx='{dot.real:.1f}' cy='{dot.imag:.1f}' r='{letter * 0.085:.1f}'/>"
                for dot in group
            )
            kind = "pair" if len(offsets) == 2 else "electron"
            dots.append(f"<g class='cp-lone-{kind}' fill='#6a2fb5'>{circles}</g>")
    return _finish(drawer).replace("</svg>", "".join(dots) + "</svg>")


def _lay_out(mol: Chem.Mol) -> None:
    from rdkit.Chem import rdDepictor

    rdDepictor.Compute2DCoords(mol)


def _marked(molecule: Molecule, smarts: str) -> Chem.Mol:
    mol = molecule._rdkit()
    for atoms in mol.GetSubstructMatches(Chem.MolFromSmarts(smarts)):
        for atom in atoms:
            mol.GetAtomWithIdx(atom).SetBoolProp("lit", True)
    return mol


def _draw(mol: Chem.Mol, *, label_all: bool) -> "MolDraw2DSVG":
    from rdkit.Chem.Draw import rdMolDraw2D

    _lay_out(mol)
    _set_apart(mol, gap=2.2)  # Room for the dots of two ions.
    drawer = rdMolDraw2D.MolDraw2DSVG(_WIDTH, _HEIGHT)
    options: Any = drawer.drawOptions()  # RDKit's stubs mistype its fields.
    options.clearBackground = False
    options.padding = 0.1
    options.fixedBondLength = 56  # Or water would fill the frame.
    options.baseFontSize = 0.68
    options.maxFontSize = 36
    options.setAtomPalette(_INK)
    if label_all:
        options.includeRadicals = False
        for atom in mol.GetAtoms():
            if atom.GetSymbol() == "C" and not atom.GetFormalCharge() and not atom.GetIsotope():
                options.atomLabels[atom.GetIdx()] = "C"
    options.setHighlightColour(_HIGHLIGHT)
    lit = [atom.GetIdx() for atom in mol.GetAtoms() if atom.HasProp("lit")]
    with rdBase.BlockLogs():
        drawer.DrawMolecule(rdMolDraw2D.PrepareMolForDrawing(mol, addChiralHs=False), lit)
    return drawer


def _set_apart(mol: Chem.Mol, gap: float) -> None:
    """Set separate pieces in a row."""
    layout, edge = mol.GetConformer(), 0.0
    for fragment in Chem.GetMolFrags(mol):
        points = [layout.GetAtomPosition(atom) for atom in fragment]
        left, right = min(p.x for p in points), max(p.x for p in points)
        middle = sum(p.y for p in points) / len(points)
        for atom, point in zip(fragment, points, strict=True):
            layout.SetAtomPosition(atom, (point.x - left + edge, point.y - middle, 0))
        edge += right - left + gap


def _odd_electrons(atom: Chem.Atom) -> int:
    return 0 if is_metal(atom.GetSymbol()) else int(atom.GetNumRadicalElectrons())


def _finish(drawer: "MolDraw2DSVG") -> str:
    drawer.FinishDrawing()
    body = drawer.GetDrawingText().split("<!-- END OF HEADER -->")[1]
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{_WIDTH}' height='{_HEIGHT}' "
        f"viewBox='0 0 {_WIDTH} {_HEIGHT}'>" + re.sub(r" class='[^']*'", "", body).replace("\n", "")
    )


def _bearing(step: complex) -> float:
    return math.atan2(step.imag, step.real) % math.tau


def _spread(pairs: int, bonds: list[float]) -> list[float]:
    """Bearings for the lone pairs, evenly across the widest gap between the bonds."""
    if not bonds:
        return [math.tau * (pair / pairs - 0.25) for pair in range(pairs)]
    bonds = sorted(bonds)
    ends = [*bonds[1:], bonds[0] + math.tau]
    width, start = max((end - start, start) for start, end in zip(bonds, ends, strict=True))
    return [start + width * (pair + 1) / (pairs + 1) for pair in range(pairs)]
