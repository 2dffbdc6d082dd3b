"""Picking which of a move's tasks to set, from the plan and from how the player has done."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal

from chemplay.engine.chance import Chance
from chemplay.study.plans import Plan
from chemplay.study.state import Candidate, Record

# What a game puts first: the heart of the move, the topic least asked, or the hardest task.
Favour = Literal["heart", "variety", "level"]


def pick(
    candidates: Iterable[Candidate],
    plan: Plan,
    record: Record,
    chance: Chance,
    favour: Favour = "heart",
) -> Candidate | None:
    """Pick a task. It gives None if the teacher's level and topics leave none."""
    pool = [each for each in candidates if is_allowed(each, plan)]
    if not pool:
        return None
    asked = [(verdict.task.kind, verdict.key.subject) for verdict in record.verdicts]
    kinds, missed, reach = (
        Counter(kind for kind, _ in asked),
        record.to_revisit,
        _reach(plan, record),
    )
    skills = [verdict.task.skill for verdict in record.verdicts]
    favoured: dict[Favour, list[Callable[[Candidate], int]]] = {
        "heart": [],
        "variety": [
            lambda each: each.task.skill not in skills[-1:],
            lambda each: -skills.count(each.task.skill),
        ],
        "level": [lambda each: each.task.level if each.task.level <= reach else -each.task.level],
    }
    wishes: list[Callable[[Candidate], int]] = [
        # Level 3 keeps to level 2 or above, except where every topic is to come round.
        lambda each: favour == "variety" or each.task.level >= plan.level - 1,
        # Its answer has been shown, so it would test only memory.
        lambda each: (each.task.kind, each.key.subject) not in asked[-1:],
        lambda each: (each.task.kind, each.key.subject) not in asked,
        # A missed skill comes back, but not straight away.
        lambda each: (
            each.task.skill in missed and each.task.skill != record.verdicts[-1].task.skill
        ),
        *favoured[favour],
        lambda each: each.leads,
        lambda each: each.task.level <= reach,
        lambda each: each.task.level >= reach - 1,
    ]
    for wish in wishes:
        best = max(map(wish, pool))
        pool = [each for each in pool if wish(each) == best]
    # Each level counts as one asking fewer, so that harder kinds come round a little more often.
    staleness = [kinds[each.task.kind] - each.task.level for each in pool]
    least = min(staleness)
    return chance.choice([each for each, n in zip(pool, staleness, strict=True) if n == least])


def is_allowed(candidate: Candidate, plan: Plan) -> bool:
    """A bank's question is always allowed, as the teacher chose the bank."""
    task = candidate.task
    return task.front is not None or (task.level <= plan.level and task.skill in plan.topics)


def _reach(plan: Plan, record: Record) -> int:
    """Give the level to ask at: one lower to start with, and after a recent miss."""
    recent = [verdict.right for verdict in record.verdicts[-2:]] or [False]
    return max(1, plan.level - (False in recent))
