"""This works out where things lie on the map, in the units of its drawing."""

from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from chemplay.games.exodus.works import ChemicalWorks, ProcessUnit

WIDTH, HEIGHT = 1120, 650
UNIT_WIDTH, UNIT_HEIGHT = 92, 64
TRACK_WIDTH = 24
TRACK_LENGTH = 80

_ACROSS, _DOWN = 26, 14  # Spaces of the track, from one corner up to the next.
_MARGIN = TRACK_WIDTH + 8
_NOZZLE = 23  # From the middle of a unit to where a pipe leaves its top or bottom.
_LANE_OFFSET = 13
_JOINT = 3


class Point(NamedTuple):
    x: float
    y: float

    @property
    def style(self) -> str:
        return f"left:{100 * self.x / WIDTH:.2f}%;top:{100 * self.y / HEIGHT:.2f}%"


class Pipe(NamedTuple):
    points: tuple[Point, ...]
    badge: Point
    path: str
    dashes: str  # One for each stick.


def centre(unit: ProcessUnit) -> Point:
    left, top = _MARGIN + UNIT_WIDTH / 2, _MARGIN + UNIT_HEIGHT / 2
    return Point(
        left + unit.column * (WIDTH - 2 * left) / 11, top + unit.row * (HEIGHT - 2 * top) / 4
    )


@lru_cache(maxsize=8)
def pipes(works: ChemicalWorks) -> list[list[Pipe]]:
    """For each route, each of its lanes."""
    units = {unit.id: unit for unit in works.units}
    return [
        [
            _pipe(_course(units[route.start], units[route.end], shift), route.length)
            for shift in ((0,) if len(route.lanes) == 1 else (-_LANE_OFFSET, _LANE_OFFSET))
        ]
        for route in works.routes
    ]


def track_space(points: float) -> Point:
    """Clockwise from the top left corner."""
    half = TRACK_WIDTH / 2
    far_side, step = divmod(points % TRACK_LENGTH, _ACROSS + _DOWN)
    x = half + min(step, _ACROSS) * (WIDTH - TRACK_WIDTH) / _ACROSS
    y = half + max(0, step - _ACROSS) * (HEIGHT - TRACK_WIDTH) / _DOWN
    return Point(WIDTH - x, HEIGHT - y) if far_side else Point(x, y)


def path_through(points: tuple[Point, ...]) -> str:
    return "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in points)


def _course(one: ProcessUnit, other: ProcessUnit, shift: float) -> tuple[Point, ...]:
    """Level or upright all the way, as on a flowsheet."""
    a, b = sorted((centre(one), centre(other)), key=lambda point: (point.y, point.x))
    if one.row == other.row:
        return Point(a.x + UNIT_WIDTH / 2, a.y + shift), Point(b.x - UNIT_WIDTH / 2, b.y + shift)
    top, bottom = a.y + UNIT_HEIGHT / 2, b.y - UNIT_HEIGHT / 2
    if one.column == other.column:
        x = a.x + shift + (_NOZZLE if a.x > WIDTH / 2 else -_NOZZLE)
        return Point(x, top), Point(x, bottom)
    way = 1 if b.x > a.x else -1
    leaves, arrives = a.x + way * (_NOZZLE - shift), b.x - way * (_NOZZLE + shift)
    level = (top + bottom) / 2 + shift
    return Point(leaves, top), Point(leaves, level), Point(arrives, level), Point(arrives, bottom)


def _pipe(points: tuple[Point, ...], sticks: int) -> Pipe:
    before, after = points[len(points) // 2 - 1], points[len(points) // 2]
    stick = (sum(dist(a, b) for a, b in pairwise(points)) + _JOINT) / sticks - _JOINT
    return Pipe(
        points,
        Point((before.x + after.x) / 2, (before.y + after.y) / 2),
        path_through(points),
        f"{stick:.1f} {_JOINT}",
    )
