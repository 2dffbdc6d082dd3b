"""All that a file gave: its questions, what was skipped, and what is worth a look."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from msgspec import Struct

from chemplay.errors import BadFile
from chemplay.files.limits import LARGEST_PICTURES, check_count
from chemplay.files.pictures import fitted
from chemplay.files.tidying import tidy
from chemplay.locale import tr, tr_later, trn
from chemplay.questions.importing import written
from chemplay.questions.importing.checking import checked
from chemplay.questions.importing.drafts import LOST_MEDIA, Draft, Problem, Skipped, quoted
from chemplay.questions.importing.lettering import unlettered
from chemplay.questions.importing.template import EXAMPLE_PROMPTS
from chemplay.questions.notation import BadNotation, from_latex
from chemplay.questions.question import Question, QuestionPicture

MOST_QUESTIONS = 20_000
_LONGEST_DESCRIPTION = 500

_BY_ORDER = re.compile(
    r"(?i:\b(all|none|both|neither|any|either)( of)?( the)?( \w{1,9})? (above|below)\W?$)"
    r"|(?i:\b(anteriores|ci-dessus|précédentes|oben genannten|obigen)\W?$)"
    r"|^(?i:(both|neither|either|only) )?[A-D](, [A-D]){0,2},? (and|or|nor|&) [B-E]( only)?\.?$"
    r"|(?i:\b(both|neither|answers|options|choices) \(?[a-d1-4]\)? (and|nor|&) \(?[b-e2-5]\b)"
)
_SHOWN = r"(picture|image|photo|photograph|diagram|graph|video|recording)"
_BY_SIGHT = re.compile(
    rf"\b((this|the following|in the|at the|from the) {_SHOWN}|{_SHOWN} (above|below|shown|shows)"
    r"|(shown|pictured) (above|below|here)|listen to)\b|<(img|audio|video)\b",
    re.IGNORECASE,
)
_LOST_LETTER = re.compile(r"\b(?:[A-Z][a-z]?){1,4}(\?{1,2}[A-Z]|\?\?|\?\n)|\ufffd|\b[cd]mł")  # H?O


class Bank(Struct, frozen=True):
    layout: str
    questions: tuple[Question, ...]  # In the file's order.
    topics: tuple[str, ...]  # The subject of each question, or "".
    problems: tuple[Problem, ...]  # What was skipped.
    warnings: tuple[Problem, ...]  # What was kept, but is worth a look.

    @property
    def summary(self) -> str:
        """Count what was read: '12 questions, one skipped, no warnings'."""
        skipped = trn("{number} skipped", "{number} skipped", len(self.problems))
        counts = (
            trn("{number} question", "{number} questions", len(self.questions)),
            skipped if self.problems else tr("none skipped"),
            trn("{number} warning", "{number} warnings", len(self.warnings)),
        )
        return ", ".join(counts)

    def __repr__(self) -> str:
        return f"<Bank in the {self.layout} layout: {self.summary}>"


class Found(NamedTuple):
    """This is what a reader found, before it is checked."""

    layout: str
    entries: Iterable[Draft | Problem]
    warnings: list[Problem]  # About the file, and no one question.


class _Album:
    """This holds a file's pictures, each made small once, and keeps them within their limit."""

    def __init__(self) -> None:
        self._fitted: dict[bytes, bytes | str] = {}  # Or why it cannot be shown.
        self._size = 0

    def picture_for(self, draft: Draft) -> QuestionPicture | None:
        if not draft.pictures:
            return None
        data, description = draft.pictures[0]
        if len(draft.pictures) > 1 and data:
            draft.doubts.append(tr("It has several pictures, and only the first is kept."))
        if not data:
            draft.doubts.append(tr(LOST_MEDIA))
            return None
        if isinstance(small := self._small(data), str):
            draft.doubts.append(" ".join((tr("Its picture is left out."), small)))
            return None
        if self._size + len(small) > LARGEST_PICTURES:
            raise Skipped(
                tr(
                    "This file's pictures come to more than {limit} MB, which is all that a pack "
                    "has room for. Put this question in another file, for another pack.",
                    limit=LARGEST_PICTURES // 10**6,
                )
            )
        self._size += len(small)
        return QuestionPicture.of(small, tidy(description[:_LONGEST_DESCRIPTION]))

    def _small(self, data: bytes) -> bytes | str:
        if data not in self._fitted:
            try:
                self._fitted[data] = fitted(data)
            except BadFile as why:
                self._fitted[data] = str(why)
        return self._fitted[data]


def gathered(found: Found) -> Bank:
    entries = list(islice(found.entries, MOST_QUESTIONS + 1))
    check_count(
        len(entries),
        MOST_QUESTIONS,
        tr_later("This file has more than {limit} questions, which is over the limit."),
    )
    questions, topics, problems, warnings = [], [], [], found.warnings
    album, context = _Album(), written.Context.of(e for e in entries if isinstance(e, Draft))
    first_seen: dict[Question, str] = {}
    has_own = any(isinstance(e, Draft) and e.prompt not in EXAMPLE_PROMPTS for e in entries)
    for entry in entries:
        if isinstance(entry, Problem):
            problems.append(entry)
            continue
        try:
            _put_in_plain_text(entry)
            written.settle(entry, context)
            question = checked(entry, album.picture_for(entry))
        except (Skipped, BadNotation) as why:
            problems.append(Problem(entry.place, str(why)))
            continue
        questions.append(question)
        topics.append(entry.topic)
        doubts = [*entry.doubts, *_doubts_about(question)]
        if has_own and entry.prompt in EXAMPLE_PROMPTS:
            doubts.append(tr("It is one of the template's examples."))
        if (first := first_seen.setdefault(question, entry.place)) != entry.place:
            doubts.append(tr("It is the same question as {place}.", place=first))
        warnings += (Problem(entry.place, doubt) for doubt in dict.fromkeys(doubts))
    return Bank(found.layout, tuple(questions), tuple(topics), tuple(problems), tuple(warnings))


def _put_in_plain_text(draft: Draft) -> None:
    """Turn LaTeX into Unicode, and take the letters off choices, since those will be shuffled."""
    plain = unlettered(draft.choices)
    draft.prompt, draft.explanation, draft.unit = map(
        from_latex, (draft.prompt, draft.explanation, draft.unit)
    )
    draft.choices, draft.right = (
        [from_latex(plain.get(text, text)) for text in texts]
        for texts in (draft.choices, draft.right)
    )


def _doubts_about(question: Question) -> Iterator[str]:
    """Look for signs that a question, though it can be asked, may not work in a game."""
    for choice in question.choices:
        if _BY_ORDER.search(choice):
            yield tr(
                "{choice} depends on the order of the choices, which are shuffled.",
                choice=quoted(choice),
            )
    if question.choices and len(question.answers) == len(question.choices):
        yield tr("Every one of its choices is marked right.")
    if not (question.structure or question.picture) and (
        words := _BY_SIGHT.search(question.prompt)
    ):
        yield tr("It says {words}, but no picture or sound comes with it.", words=quoted(words[0]))
    # A question may end in "CO?", but an answer would not.
    if _LOST_LETTER.search("\n".join((*question.choices, *question.answers, question.prompt))):
        yield tr(
            "A symbol seems to have been lost in saving. Save the file as CSV UTF-8 or as .xlsx."
        )
