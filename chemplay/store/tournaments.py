"""Reading the games of a class tournament."""

from collections import defaultdict

from sqlalchemy import Connection, select

from chemplay.store.matches import read_match
from chemplay.store.schema import matches, seats, shared_tables
from chemplay.teaching.tournaments import TableResult, result_of


def read_results(connection: Connection, assignment: str) -> list[TableResult]:
    """Score each of an assignment's games that has ended, but for rematches."""
    ours = shared_tables.c.assignment == assignment
    rematches = select(shared_tables.c.rematch).where(ours, shared_tables.c.rematch.is_not(None))
    ended = (
        select(matches.c.id, matches.c.owner, seats.c.seat, seats.c.student)
        .select_from(shared_tables.join(matches).join(seats))
        .where(ours, shared_tables.c.stopped | matches.c.over, seats.c.student.is_not(None))
        .where(shared_tables.c.code.not_in(rematches.correlate(None)))
    )
    tables = defaultdict[tuple[str, str], dict[int, str]](dict)
    for match_id, owner, seat, student in connection.execute(ended):
        tables[match_id, owner][seat] = student
    read = ((read_match(connection, *which), seated) for which, seated in tables.items())
    return [result_of(match, seated) for match, seated in read if match and match.steps]
