"""Thins out the tasks whose answer is so common that it would be a good guess."""

from collections.abc import Callable, Iterable

from chemplay.engine.chance import Chance
from chemplay.study.picking import is_allowed
from chemplay.study.plans import Plan
from chemplay.study.state import Candidate


def thinned(
    candidates: Iterable[Candidate], one_in: Callable[[Candidate], int], plan: Plan, chance: Chance
) -> list[Candidate]:
    """Keep each task one time in so many, unless that would leave the move with none."""
    allowed = [each for each in candidates if is_allowed(each, plan)]
    return [each for each in allowed if not chance.below(one_in(each))] or allowed
