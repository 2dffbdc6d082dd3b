"""What the bench says about a sketch, and about a hunt."""

from functools import lru_cache
from typing import Literal, NamedTuple

from markupsafe import Markup

from chemplay.chem.describing import describe
from chemplay.chem.drawing import draw_skeleton
from chemplay.chem.formulas import typeset
from chemplay.chem.molecule import Molecule
from chemplay.chem.sketch import Sketch
from chemplay.teaching.hunts import Hunt
from chemplay.ui.inspector import in_words
from chemplay.ui.templating import render
from chemplay.words import counted, sentence_case

_UNLISTED = "Valid but unlisted"


class Standing(NamedTuple):
    mood: Literal["growing", "complete", "found"]
    formula: str
    name: str
    remark: str


def standing(sketch: Sketch, hunt: Hunt | None, *, just_found: bool) -> Standing:
    if not sketch.atoms:
        return Standing("growing", "", "The bench is empty", "Its formula and name will show here.")
    if (molecule := sketch.molecule) is None:
        open_bonds = sentence_case(counted(sketch.open_bonds, "open bond"))
        return Standing("growing", typeset(sketch.formula), open_bonds, _to_finish(sketch))
    return Standing(
        "found" if just_found else "complete",
        typeset(molecule.formula),
        sentence_case(molecule.name or _UNLISTED),
        _in_the_hunt(sketch, molecule, hunt, just_found) if hunt else _about(molecule),
    )


def hunt_panel(hunt: Hunt, hint: str) -> Markup:
    finds = [(m.smiles, m.name or _UNLISTED, _thumbnail(m.smiles)) for m in hunt.found]
    return render("bench/bench.html", "hunt", hunt, finds, hint)


def _to_finish(sketch: Sketch) -> str:
    if (filled := sketch.filled().molecule) is None:
        return f"It is in {counted(sketch.pieces, 'piece')}. Join them, or remove one."
    return (
        f"Unfinished. Filled with hydrogens, it would be {filled.name or typeset(filled.formula)}."
    )


def _about(molecule: Molecule) -> str:
    if molecule.name:
        return "Finished: no bond is open."
    return "No bond is open, but it is not in our list of names. It may be rare, or unstable."


def _in_the_hunt(sketch: Sketch, molecule: Molecule, hunt: Hunt, just_found: bool) -> str:
    if just_found:
        return "A new isomer!" if hunt.missing else "That is the last one!"
    if number := hunt.number_of(molecule):
        return (
            f"It is the same molecule as number {number}. Turning or bending makes no new isomer."
        )
    return f"You are hunting {typeset(hunt.formula)}, and this is {typeset(sketch.formula)}."


@lru_cache(maxsize=256)
def _thumbnail(smiles: str) -> Markup:
    molecule = Molecule.from_smiles(smiles)
    return in_words(draw_skeleton(molecule), describe(molecule))
