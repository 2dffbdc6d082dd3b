"""Playing the challenges as their buttons would, well or at random."""

import tomllib
from contextlib import suppress
from pathlib import Path
from random import Random

from chemplay.chem.bond_counts import METALS, NON_METALS
from chemplay.chem.molecule import Molecule
from chemplay.chem.sketch import Sketch
from chemplay.chem.sketching import sketch_of
from chemplay.errors import IllegalMove
from chemplay.teaching.challenges import all_challenges
from chemplay.teaching.puzzles import STUDENT, idle_move
from tests.teaching.students import as_move

LINES = tomllib.loads(Path(__file__).with_name("lines.toml").read_text("utf-8"))


def match_on(page):
    return page.shown._playing.page.attempt.match


def play(page, line):
    for written in line:
        page.make(as_move(written, match_on(page)))


def solve(page, name):
    """Win all that there is to win in the challenge on show."""
    challenge = all_challenges()[name]
    play(page, LINES.get(name, ()))
    for wanted in challenge.wanted:
        build(page, wanted.smiles)


def stars_lit(page):
    return [
        star.has_attr("class") and "cp-ch-earned" in star["class"]
        for star in page.select("li", "rung")
    ]


def stars_shown(page):
    """Go to the ladders, and give the stars of each challenge that has any."""
    page.send("ladders")
    rungs = page.select("button", "ladders")
    return {rung["data-value"]: n for rung in rungs if (n := rung.get_text().count("★"))}


def build(page, smiles):
    """Clear the bench, and press out a molecule or an ionic compound."""
    sketch, numbers = sketch_of(Molecule.from_smiles(smiles)), {}
    heavy = [atom for atom, element in sketch.atoms.items() if element != "H"] or [0]

    heavy.sort(key=lambda atom: sketch.atoms[atom] not in METALS)

    def press(tool, place):
        page.send("tool", value=tool)
        page.send("press", value=place)

    page.send("clear")
    while waiting := [atom for atom in heavy if atom not in numbers]:
        joined = ((a, b) for a in waiting for b in numbers if sketch.order(a, b))
        atom, on = next(joined, (waiting[0], None))
        element = sketch.atoms[atom]
        # An ion goes beside the first metal.
        press(element, f"atom:{numbers.get(on, 0)}" if numbers else "start")
        numbers[atom] = len(numbers)
        for _ in range(0 if element in METALS else abs(sketch.charge_on(atom))):
            press("plus" if sketch.charge_on(atom) > 0 else "minus", f"atom:{numbers[atom]}")
        for other in numbers:
            for _ in range(sketch.order(atom, other) - (other == on) if other != atom else 0):
                page.drop(f"atom:{numbers[other]}", f"atom:{numbers[atom]}")
    page.send("fill")
    if "Z" in sketch.marks.values():
        (tag,) = page.select('[data-value^="tag:"]', "board")
        page.send("press", value=tag["data-value"])


def is_solved_by(puzzle, choose):
    match = puzzle.start()
    while not (verdict := puzzle.verdict(match)):
        match.play(choose(match) if match.to_act == STUDENT else idle_move(match))
    return verdict.solved


def random_wins(challenge, tries):
    chance, puzzle = Random(1), challenge.lesson.puzzles[challenge.name]
    return sum(is_solved_by(puzzle, lambda m: chance.choice(m.legal_moves())) for _ in range(tries))


def random_builds(seed, presses=100):
    """List what gets finished on the bench when its tools are used at random."""
    chance, sketch, built = Random(seed), Sketch(), set()
    for _ in range(presses):
        a, b = (chance.choice([*sketch.atoms] or [None]) for _ in range(2))
        tool = "atom" if a is None else chance.choice(["atom", "bond", "charge", "fill", "clear"])
        with suppress(IllegalMove):
            if tool == "atom":
                sketch = sketch.with_atom(chance.choice(NON_METALS), a)
            elif tool == "bond" and a != b:
                sketch = sketch.with_bond(a, b)
            elif tool == "charge":
                sketch = sketch.with_charge(a, chance.choice([-1, 1]))
            elif tool != "bond":
                sketch = sketch.filled() if tool == "fill" else Sketch()
        if sketch.molecule:
            built.add(sketch.molecule.smiles)
    return tuple(built)
