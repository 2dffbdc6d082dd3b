"""This shows a teacher each question that the class missed, with the right answer.

The store keeps only a short note, so the question is looked up again in the game's bank.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from chemplay.games.exodus.box import OPTIONS
from chemplay.locale import cache_by_language
from chemplay.questions.banks import Subject, bank
from chemplay.questions.marking import key_in_words
from chemplay.questions.question import Question, translated
from chemplay.ui.exodus.cards import structure
from chemplay.ui.templating import render

_CARDS = "exodus/cards.html"
_CODE = "exodus.missed:"
_FIRST_RELEASE = "Missed: "  # Its notes go on with the prompt, and have no id.
_FIRST_RELEASE_KEPT = 300


def note(question: Question) -> str:
    """Name a question by a code and an id, which is the same however its choices were shuffled."""
    identity = "\n".join((question.prompt, question.structure, *question.answers))
    identity += question.picture.id if question.picture else ""
    return f"{_CODE}{zlib.crc32(identity.encode()):08x}"


def explain(subjects: tuple[Subject, ...], notes: Iterable[str]) -> dict[str, Markup]:
    """Give the HTML for each of these notes that is of a missed question."""
    ours = (each for each in set(notes) if each.startswith((_CODE, _FIRST_RELEASE)))
    return {each: _explained(subjects, each) for each in ours}


def _explained(subjects: tuple[Subject, ...], noted: str) -> Markup:
    if len(meant := _by_note(subjects).get(noted, {})) == 1:
        return _with_answer(*meant.values())
    if noted.startswith(_FIRST_RELEASE):
        return render(_CARDS, "without_answer", noted.removeprefix(_FIRST_RELEASE))
    # The class may have left its tables, or gone on to other questions.
    for name in OPTIONS["questions"].choices:
        if found := _by_note(bank(name)).get(noted):
            return _with_answer(found[noted])
    return render(_CARDS, "untraced")


@lru_cache(maxsize=8)
def _by_note(subjects: tuple[Subject, ...]) -> dict[str, dict[str, Question]]:
    """List the questions that each note may mean, by their ids. A prompt can belong to several."""
    named = defaultdict[str, dict[str, Question]](dict)
    for question in (each for subject in subjects for each in subject.questions):
        new, old = note(question), (_FIRST_RELEASE + question.prompt)[:_FIRST_RELEASE_KEPT]
        named[new][new] = named[old][new] = question
    return named


@cache_by_language(512)
def _with_answer(question: Question) -> Markup:
    shown = translated(question)
    return render(_CARDS, "with_answer", shown, key_in_words(shown), structure(question))
