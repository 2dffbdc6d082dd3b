"""All that is stored about one student of a class, as a file for them or their parents."""

from datetime import UTC, datetime

import msgspec
from sqlalchemy import select

from chemplay.store.database import Database
from chemplay.store.ledger import Ledger
from chemplay.store.register import Entry
from chemplay.store.schema import (
    assignments,
    attempts,
    collections,
    decks,
    hand_ins,
    matches,
    mistakes,
    seats,
    shared_tables,
    students,
    works,
)
from chemplay.store.skill_answers import read_masteries
from chemplay.store.trophies import stored_trophies
from chemplay.teaching.assignments import Assignment


def export_student(database: Database, student: Entry) -> str:
    """Write it as JSON. Their personal code, and what other classes hold, are left out."""
    ours, owner = {"student": student.id}, student.person
    played = select(matches.c.game, matches.c.over, matches.c.updated)
    at_tables = played.select_from(matches.join(shared_tables).join(seats)).where(
        seats.c.owner == owner
    )
    at_tables = at_tables.where(seats.c.student.is_(None) | (seats.c.student == student.id))
    with database.reading() as connection:
        rows = connection.execute
        data = {
            "name": student.name,
            "school_id": student.school_id,
            "last_seen": _when(connection.scalar(select(students.c.seen).filter_by(id=student.id))),
            "assignments": [
                {
                    "title": Assignment.decode(row.task).title,
                    "earned": row.earned,
                    "out_of": row.out_of,
                    "began": _when(row.began),
                    "finished": _when(row.finished),
                    "work": msgspec.Raw(row.work),
                }
                for row in rows(
                    select(attempts, assignments.c.task).filter_by(**ours).join(assignments)
                )
            ],
            "hand_ins": [
                {"file": row.file, "added": _when(row.added), "work": msgspec.Raw(row.work)}
                for row in rows(select(hand_ins).filter_by(**ours))
            ],
            "mistakes_in_games": [row.mistake for row in rows(select(mistakes).filter_by(**ours))],
            "other_lessons": [
                msgspec.Raw(r.work) for r in rows(select(works).filter_by(owner=owner))
            ],
            "skills": {
                skill: {"level": mastery.level, "answers": mastery.answers}
                for skill, mastery in read_masteries(connection, owner).items()
                if mastery.answers
            },
            "games": [
                {"game": row.game, "over": row.over, "played": _when(row.updated)}
                for row in rows(played.filter_by(owner=owner).union_all(at_tables))
            ],
            "stars_for_challenges": stored_trophies(connection, owner, "challenges"),
            "album": sorted(stored_trophies(connection, owner, "album")),
            "decks": [msgspec.Raw(row.deck) for row in rows(select(decks).filter_by(owner=owner))],
            "collections": [
                {
                    "game": row.game,
                    "nickname": row.nickname,
                    "gold": row.gold,
                    "cards": dict(+Ledger(connection, row.id).owned()),
                }
                for row in rows(select(collections).filter_by(owner=owner)).all()
            ],
        }
    return msgspec.json.format(msgspec.json.encode(data)).decode()


def _when(seconds: float | None) -> str | None:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds") if seconds else None
