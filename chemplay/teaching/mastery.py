"""Estimating how far a student has come in a skill, and choosing what they practise next.

It is Bayesian knowledge tracing with four states: they can do no level, the first, two or all
three. docs/practice.md explains it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import takewhile
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from chemplay.questions.question import LEVELS, Level
from chemplay.questions.skills import SKILLS

TOP = LEVELS[-1]
LEAST_GUESS = 0.3  # Even a typed answer can be guessed, where a few values are common.
KEPT_FOR_EACH_LEVEL = 30

_AT_FIRST = (0.62, 0.25, 0.10, 0.03)
_SLIP, _LEARNS, _FORGETS = 0.1, 0.05, 0.01
_GAINED_AT, _LOST_BELOW = 0.95, 0.5
_IN_HAND = 3  # The skills that mixed practice moves between.


class Evidence(Struct, frozen=True):
    """This is one first answer, from a lesson, from practice or from a study game."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]  # What was asked. It counts only once.
    skill: Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]
    level: Level
    correct: bool
    guess: Annotated[float, Meta(ge=0.01, le=0.9)]  # The chance of being right without knowing.
    source: Literal["lesson", "practice", "game"]
    made: Annotated[float, Meta(ge=0, le=1e11)]  # Seconds since 1970.


class Mastery(NamedTuple):
    """This is the estimate for one skill."""

    level: int = 0  # The highest that they can do.
    towards_next: float = 0  # From 0 to 1.
    answers: tuple[Evidence, ...] = ()  # Oldest first.

    @property
    def mastered(self) -> bool:
        return self.level == TOP

    @property
    def progress(self) -> float:
        return (self.level + self.towards_next) / TOP

    @property
    def practised(self) -> list[Evidence]:
        return [answer for answer in self.answers if answer.source == "practice"]

    @property
    def misses_running(self) -> int:
        return len(list(takewhile(lambda answer: not answer.correct, reversed(self.practised))))

    @property
    def next_level(self) -> int:
        """The first level that they have not reached or, after each third miss, the one below."""
        level, misses = min(self.level + 1, TOP), self.misses_running
        return max(1, level - (misses > 0 and misses % 3 == 0))


Masteries = Mapping[str, Mastery]


def evidence_id(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:16]


def chance_of_guessing(kind: str, choices: int) -> float:
    return max(LEAST_GUESS, 1 / max(choices, 2) if choices and kind != "several" else 0)


def estimate(answers: Sequence[Evidence]) -> Mastery:
    """Follow one skill's answers, oldest first."""
    belief, level = list(_AT_FIRST), 0
    for answer in answers:
        asked = answer.level
        for state in range(TOP + 1):
            right = 1 - _SLIP if state >= asked else answer.guess
            belief[state] *= right if answer.correct else 1 - right
        total = sum(belief)
        belief = [each / total for each in belief]
        # A task can teach only its own level, and only to someone who is ready for it.
        moved = belief[asked - 1] * _LEARNS - belief[asked] * _FORGETS
        belief[asked - 1] -= moved
        belief[asked] += moved
        while answer.correct and level < asked and sum(belief[level + 1 :]) >= _GAINED_AT:
            level += 1
        while level and sum(belief[level:]) < _LOST_BELOW:
            level -= 1
    begun = level < TOP and any(each.correct and each.level > level for each in answers)
    towards = min(sum(belief[level + 1 :]), _GAINED_AT) if begun else 0
    return Mastery(level, towards, tuple(answers))


def masteries(answers: Iterable[Evidence]) -> dict[str, Mastery]:
    """Estimate every skill. Answers for one that this version lacks are passed over."""
    by_skill = defaultdict(list)
    for answer in worth_keeping(answers):
        by_skill[answer.skill].append(answer)
    return {skill: estimate(by_skill[skill]) for skill in SKILLS}


def worth_keeping(answers: Iterable[Evidence]) -> list[Evidence]:
    """Give the first answer to each thing, oldest first, and only the latest few at each level."""
    firsts: dict[str, Evidence] = {}
    for answer in sorted(answers, key=lambda answer: answer.made):
        firsts.setdefault(answer.id, answer)

    def latest() -> Iterator[Evidence]:
        seen = Counter[tuple[str, int]]()
        for answer in reversed(firsts.values()):
            seen[answer.skill, answer.level] += 1
            if seen[answer.skill, answer.level] <= KEPT_FOR_EACH_LEVEL:
                yield answer

    return list(latest())[::-1]


def next_skill(known: Masteries, offered: Sequence[str]) -> str:
    """Choose among the weakest that have been met, whichever has waited longest.

    What a lesson or a game has just asked comes first, and a miss is followed up at once.
    """

    def latest(skill: str) -> float:
        return max((answer.made for answer in known[skill].answers), default=0)

    def last_practised(skill: str) -> float:
        return max((answer.made for answer in known[skill].practised), default=0)

    open_skills = [skill for skill in offered if not known[skill].mastered] or list(offered)
    last = max(open_skills, key=latest)
    if latest(last) > last_practised(last) or known[last].misses_running == 1:
        return last
    if known[last].mastered:
        return min(open_skills, key=last_practised)
    ranked = sorted(open_skills, key=lambda skill: _rank(known[skill]))
    return min(ranked[:_IN_HAND], key=last_practised)


def _rank(mastery: Mastery) -> tuple[bool, bool, float]:
    """A higher level that is beyond them makes room for a new skill. A first level never does."""
    return mastery.level > 0 and mastery.misses_running > 2, not mastery.answers, mastery.progress
