"""What a student's work on a lesson shows about their skills."""

from collections.abc import Iterator

from chemplay.errors import ChemplayError
from chemplay.questions.skills import skill_of
from chemplay.teaching.lessons import find_lesson
from chemplay.teaching.mastery import Evidence, chance_of_guessing, evidence_id
from chemplay.teaching.work import Work

_LEVEL, _EXIT_LEVEL = 1, 2


def lesson_evidence(stored: str, made: float) -> Iterator[Evidence]:
    """Give the first answer to each question of one of our lessons.

    A prediction has no right answer, and a puzzle can be tried until it works, so neither counts.
    """
    try:
        work = Work.decode(stored)
        lesson = find_lesson(work.lesson)
        asked = ((key, each) for key, each in lesson.questions.items() if work.answers.get(key))
        firsts = [(key, each, each.read(work.answers[key][0])) for key, each in asked if each.key]
    except ChemplayError:  # It is a teacher's own lesson, or one from another version.
        return
    for key, question, choice in firsts:
        if skill := skill_of(lesson.name, key):
            yield Evidence(
                evidence_id(lesson.name, key),
                skill,
                _EXIT_LEVEL if key == lesson.exit else _LEVEL,
                choice.right,
                chance_of_guessing(
                    question.kind, 0 if question.is_typed else len(question.choices)
                ),
                "lesson",
                made,
            )
