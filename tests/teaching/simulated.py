"""Simulated students, who are dealt real tasks and followed by the real estimate."""

from collections import Counter
from functools import cache

from chemplay.teaching.mastery import Evidence, chance_of_guessing, estimate, worth_keeping
from chemplay.teaching.practice import make_task

POOL = 200


@cache
def pool(skill, level):
    """Some tasks, each with whether their commonest right answer is right for it."""
    questions = [make_task(skill, level, str(n)).question for n in range(POOL)]

    def key(question):
        places = tuple(question.choices.index(a) for a in question.answers if question.choices)
        return places or question.answers

    ((commonest, _),) = Counter(map(key, questions)).most_common(1)
    return [(question, key(question) == commonest) for question in questions]


def tasks_to_master(skill, chance, most, *, knows=0.0):
    """Count the tasks until mastery, or give None.

    `knows` is the share that they get right. With none, they guess the commonest answer at that
    level, or the commonest place of the right choice.
    """
    answers = []
    mastery = estimate(answers)
    for count in range(1, most + 1):
        question, lucky = chance.choice(pool(skill, mastery.next_level))
        right = chance.random() < knows if knows else lucky
        guess = chance_of_guessing(question.kind, len(question.choices))
        answers.append(Evidence(str(count), skill, question.level, right, guess, "practice", count))
        if (mastery := estimate(answers := worth_keeping(answers))).mastered:
            return count
    return None
