"""Answering on the practice page, as its buttons would."""

from chemplay.chem.molecule import Molecule
from chemplay.chem.toolkit.structures import graph_of
from tests.teaching.second_opinion import solve


def turn_of(page):
    return page.shown._turn


def answer(page, *, right=True):
    """Work out the task on show from its front, and answer it."""
    turn = turn_of(page)
    task, front = turn.task, turn.task.question.front
    given = solve(turn.skill, *task.front)
    if task.tool == "bench":
        build(page, given[0] if right else "S")
    elif task.tool == "balance":
        for at, number in enumerate(given if right else ()):
            for _ in range(int(number) - 1):
                page.send("coefficient", value=f"{at}:up")
    elif front.choices:
        picks = [str(at) for at, c in enumerate(front.choices) if (c in given) == right]
        if front.kind == "several":
            return page.send("drop", picks=picks, value=turn.id)
        return page.send("choose", value=f"{turn.id}:{picks[0]}")
    else:
        return page.send("drop", picks=given if right else ["987654"], value=turn.id)
    return page.press("Check")


def presses_for(smiles):
    """List the tools and presses that build a molecule, less its hydrogens."""
    graph = graph_of(Molecule.from_smiles(smiles).smiles)
    heavy = graph.subgraph(n for n, element in graph.nodes(data="element") if element != "H")
    for atom in sorted(heavy):
        yield "tool", heavy.nodes[atom]["element"]
        earlier = sorted(other for other in heavy[atom] if other < atom)
        yield "press", f"atom:{earlier[-1]}" if earlier else "start"
        for other in earlier:
            if other != earlier[-1]:
                yield "join", (f"atom:{other}", f"atom:{atom}")
            for _ in range(int(heavy[atom][other]["order"]) - 1):
                yield "press", f"bond:{other}:{atom}"


def build(page, smiles):
    for do, value in presses_for(smiles):
        if do == "join":
            page.drop(*value)
        else:
            page.send(do, value=value)


def practise(page, marks):
    for mark in marks:
        answer(page, right=mark == "+")
        page.send("onward")


def levels(page):
    """Go to the list of skills, and give the words under each that has been begun."""
    page.send("skills")
    shown = {tile["data-value"]: tile.small.get_text().strip() for tile in page.select(".cp-skill")}
    return {skill: words for skill, words in shown.items() if words != "Not started"}
