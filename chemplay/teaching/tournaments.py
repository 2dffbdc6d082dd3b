"""A class tournament: the points that games earn, who stands where, and who meets whom next.

Only games count. Marks and answers play no part.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from chemplay.engine.match import Match

WIN, SHARED_WIN, TAKING_PART = 3, 2, 1
PODIUM_PLACES = 3


class Standing(Struct, frozen=True):
    student: str  # Their id.
    points: int
    place: int | None = None  # Only the podium has places, so nobody is ever last.


class TableResult(NamedTuple):
    points: Mapping[str, int]  # By student.
    winners: frozenset[str]


def result_of(match: Match, students: Mapping[int, str]) -> TableResult:
    """Score a game that has ended or been stopped. `students` says who had each seat."""
    winning_seats = match.game.outcome(match.settled).winners
    points, winners = {}, set()
    for seat, student in students.items():
        by_a_bot = [step.stand_in for step in match.steps if step.seat == seat]
        own = by_a_bot.count(False)
        points[student] = TAKING_PART if own else 0
        if seat in winning_seats and 2 * own > len(by_a_bot):
            points[student] = WIN if len(winning_seats) == 1 else SHARED_WIN
            winners.add(student)
    return TableResult(points, frozenset(winners))


def standings(results: Sequence[TableResult]) -> tuple[Standing, ...]:
    """Rank by points, and then by the points of those whom each has met. Ties share a place."""
    points = Counter[str]()
    for result in results:
        points.update(result.points)
    met = rivals_in(results)
    rank = {who: (total, sum(points[rival] for rival in met[who])) for who, total in points.items()}
    winners = {who for result in results for who in result.winners}

    def place(who: str) -> int | None:
        ahead = sum(rank[other] > rank[who] for other in winners)
        return ahead + 1 if who in winners and ahead < PODIUM_PLACES else None

    best_first = sorted(rank, key=rank.__getitem__, reverse=True)
    return tuple(Standing(who, points[who], place(who)) for who in best_first)


def rivals_in(results: Sequence[TableResult]) -> Mapping[str, set[str]]:
    met = defaultdict[str, set[str]](set)
    for result in results:
        for who in result.points:
            met[who] |= result.points.keys() - {who}
    return met


def group(students: Sequence[str], size: int, results: Sequence[TableResult]) -> list[list[str]]:
    """Fill tables with students on like points who have not met. Ties keep their order."""
    points, met = {each.student: each.points for each in standings(results)}, rivals_in(results)
    waiting, tables = sorted(students, key=lambda who: -points.get(who, 0)), []
    while waiting:
        table: list[str] = []
        while waiting and len(table) < size:
            table.append(next((who for who in waiting if met[who].isdisjoint(table)), waiting[0]))
            waiting.remove(table[-1])
        tables.append(table)
    return tables
