"""Picking which of a move's tasks to set, from the plan and from how the player has done."""

from collections import Counter
from collections.abc import Callable, Iterable

from chemplay.engine.chance import Chance
from chemplay.study.plans import Plan
from chemplay.study.state import Candidate, Record


def pick(
    candidates: Iterable[Candidate], plan: Plan, record: Record, chance: Chance
) -> Candidate | None:
    """Pick a task. It gives None if the teacher's level and topics leave none."""
    pool = [each for each in candidates if _allowed(each, plan)]
    if not pool:
        return None
    asked = [(verdict.task.kind, verdict.key.subject) for verdict in record.verdicts]
    kinds, missed, reach = (
        Counter(kind for kind, _ in asked),
        record.to_revisit,
        _reach(plan, record),
    )
    wishes: list[Callable[[Candidate], bool]] = [
        # Its answer has been shown, so it would test only memory.
        lambda each: (each.task.kind, each.key.subject) not in asked[-1:],
        lambda each: (each.task.kind, each.key.subject) not in asked,
        # A missed skill comes back, but not straight away.
        lambda each: (
            each.task.skill in missed and each.task.skill != record.verdicts[-1].task.skill
        ),
        lambda each: each.leads,
        lambda each: each.task.level <= reach,
        lambda each: each.task.level >= reach - 1,
    ]
    for wish in wishes:
        pool = list(filter(wish, pool)) or pool
    # Each level counts as one asking fewer, so that harder kinds come round a little more often.
    staleness = [kinds[each.task.kind] - each.task.level for each in pool]
    least = min(staleness)
    return chance.choice([each for each, n in zip(pool, staleness, strict=True) if n == least])


def _allowed(candidate: Candidate, plan: Plan) -> bool:
    """A bank's question is always allowed, as the teacher chose the bank."""
    task = candidate.task
    return task.front is not None or (task.level <= plan.level and task.skill in plan.topics)


def _reach(plan: Plan, record: Record) -> int:
    """Give the level to ask at: one lower to start with, and one lower for each recent miss."""
    recent = [verdict.right for verdict in record.verdicts[-2:]] or [False]
    return max(1, plan.level - recent.count(False))
