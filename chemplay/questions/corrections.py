"""Telling a corrected question from a new one, when a quiz is brought in again.

A correction asks the same thing. That is not enough, since "Which is a metal?" can be asked many
times over, so its choices have to agree as well.
"""

from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from chemplay.questions.question import Question

_MOST_PAIRS = 2500  # Past this many with one prompt, only those with the same choices are paired.
_RESPELT = 0.8


def corrections(held: Sequence[Question], brought: Sequence[Question]) -> dict[Question, Question]:
    """Find the held questions that these correct, each with the one that takes its place.

    A held question that has been brought again is never replaced.
    """
    known, again = set(held), set(brought)
    # When most of it is here already, a file is a new edition and not another quiz.
    is_new_edition = 2 * len(known & again) >= len(again)
    groups: dict[tuple[str, str], tuple[list[Question], list[Question]]] = {}
    for old in (question for question in held if question not in again):
        groups.setdefault(_asked(old), ([], []))[0].append(old)
    for new in dict.fromkeys(brought):
        if group := groups.get(_asked(new)):
            group[1].append(new)
    found: dict[Question, Question] = {}
    for olds, news in groups.values():
        found |= (sure := _with_the_same_choices(olds, news))
        taken = known | set(sure.values())
        olds, news = [q for q in olds if q not in sure], [q for q in news if q not in taken]
        if len(olds) * len(news) <= _MOST_PAIRS:
            found |= _with_corrected_choices(olds, news, is_new_edition)
    return found


def _asked(question: Question) -> tuple[str, str]:
    """Letter case is kept, as CO is not Co."""
    shown = question.picture.id if question.picture else question.structure
    return " ".join(question.prompt.split()), shown


def _with_the_same_choices(olds: list[Question], news: list[Question]) -> dict[Question, Question]:
    by_choices = defaultdict(list)
    for new in news:
        by_choices[frozenset(new.choices)].append(new)
    return {old: alike[0] for old in olds if (alike := by_choices[frozenset(old.choices)])}


def _with_corrected_choices(
    olds: list[Question], news: list[Question], is_new_edition: bool
) -> dict[Question, Question]:
    pairs = [(old, new) for old in olds for new in news if _corrects(old, new, is_new_edition)]
    found: dict[Question, Question] = {}
    for old, new in sorted(pairs, key=lambda pair: -_shared(*pair)):
        if old not in found and new not in found.values():
            found[old] = new
    return found


def _corrects(old: Question, new: Question, is_new_edition: bool) -> bool:
    if not (old.choices and new.choices):  # One is typed in, and the other is not.
        return is_new_edition
    if is_new_edition:
        return _shared(old, new) >= 0.5
    # With the same wrong choices and another right one, it is another question.
    keys_meet = set(old.answers) & set(new.choices) or set(new.answers) & set(old.choices)
    respelt = SequenceMatcher(None, old.answers[0], new.answers[0]).ratio() >= _RESPELT
    return _shared(old, new) > 0.5 and bool(keys_meet or (respelt and len(old.answers[0]) > 8))


def _shared(old: Question, new: Question) -> float:
    return len(set(old.choices) & set(new.choices)) / max(len(old.choices), len(new.choices))
