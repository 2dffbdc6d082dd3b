"""A student's attempt at a game that was set: the questions that they answered, in all its games.

Winning plays no part. It is written in the same transaction as the move.
"""

import time
from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, insert, select, update

from chemplay.engine.match import Match
from chemplay.questions.question import Question
from chemplay.store.schema import attempts, seats, shared_tables, steps

_ANSWERS_KEPT = 500  # For the teacher to read. The mark counts them all.


class GameAnswer(Struct, frozen=True):
    """This is one question that a game asked, with what the student said."""

    question: Question
    given: Sequence[str]
    right: bool
    skill: str = ""
    hinted: bool = False


def read_answers(text: str) -> list[GameAnswer]:
    return msgspec.json.decode(text, type=list[GameAnswer])


def count_answers(
    connection: Connection,
    assignment: str,
    players: Mapping[int, str | None],
    before: Match,
    after: Match,
) -> None:
    """Note what the latest moves answered. A bot that stands in earns and loses nothing."""
    for step in after.steps[len(before.steps) :]:
        student = None if step.stand_in else players.get(step.seat)
        if student and (answered := after.game.question_answered(after.state, step.events)):
            add_answers(connection, assignment, student, [GameAnswer(*answered)])
    if after.over:
        for seat, student in players.items():
            if student and any(step.seat == seat and not step.stand_in for step in after.steps):
                add_answers(connection, assignment, student, [], finished=time.time())


def finish_attempts(connection: Connection, assignment: str, match_id: str) -> None:
    """Count a game that the teacher has ended as played, for all who made a move in it."""
    stored = connection.scalars(select(steps.c.step).filter_by(match_id=match_id))
    moved = {step["seat"] for step in map(msgspec.json.decode, stored) if not step.get("stand_in")}
    seated = select(seats.c.student).join(shared_tables).filter_by(match_id=match_id)
    for student in connection.scalars(seated.where(seats.c.seat.in_(moved))).all():
        if student:
            add_answers(connection, assignment, student, [], finished=time.time())


def add_answers(
    connection: Connection,
    assignment: str,
    student: str,
    answers: Sequence[GameAnswer],
    finished: float = 0,
) -> None:
    whose, now = {"assignment": assignment, "student": student}, time.time()
    if not (row := connection.execute(select(attempts).filter_by(**whose)).first()):
        blank = {"version": "", "earned": 0, "out_of": 0, "ideas": "[]", "work": "[]"}
        times = {"began": now, "finished": 0, "updated": now}
        row = connection.execute(insert(attempts).returning(attempts), whose | blank | times).one()
    kept = [*read_answers(row.work), *answers][-_ANSWERS_KEPT:]
    connection.execute(
        update(attempts)
        .filter_by(**whose)
        .values(
            earned=row.earned + sum(answer.right for answer in answers),
            out_of=row.out_of + len(answers),
            finished=min(filter(None, (row.finished, finished)), default=0),
            updated=now,
            work=msgspec.json.encode(kept).decode(),
        )
    )
