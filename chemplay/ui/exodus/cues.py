"""Exodus' effects: a new pipe fills, and a finished ticket's product flows from unit to unit."""

from collections.abc import Iterator, Sequence
from math import dist

from chemplay.engine.events import Event
from chemplay.games.exodus.view import View
from chemplay.games.exodus.works import ChemicalWorks
from chemplay.ui.exodus import layout
from chemplay.ui.screen import Cue
from chemplay.ui.table.cues import answered, points
from chemplay.ui.table.presenter import Scene
from chemplay.ui.templating import render

_Leg = tuple[str, layout.Point]  # A pipe's path in the direction of flow, and the unit it reaches.


def cues(scene: Scene[View], before: View, event: Event) -> Iterator[Cue]:
    facts, board = event.facts, scene.view.board
    works = board.works
    if event.kind == "build":
        number = facts["route"]
        yield _flow([_leg(works, number, facts["lane"], works.routes[number].end)])
    elif event.kind == "score" and "product" in facts:
        product = facts["product"]
        steps = zip(works.paths[product], works.directory[product].units[1:], strict=True)
        yield _flow([_leg(works, n, board.owners[n].index(event.seat), to) for n, to in steps])
        yield points(f"score-{event.seat}", facts["points"])
    elif event.kind == "bonus":
        yield points(f"score-{event.seat}", facts["points"])
    elif event.kind == "answer" and event.seat in scene.present:
        yield answered(right=facts["right"])


def _flow(legs: Sequence[_Leg]) -> Cue:
    return Cue("flow", "map", html=render("exodus/plant.html", "flow", legs), sound="flow")


def _leg(works: ChemicalWorks, route: int, lane: int, towards: str) -> _Leg:
    end = layout.centre(next(unit for unit in works.units if unit.id == towards))
    course = layout.pipes(works)[route][lane].points
    if dist(course[0], end) < dist(course[-1], end):
        course = course[::-1]
    return layout.path_through(course), end
