"""A file of questions on the teacher's page: reading it, and telling what it would change."""

from collections.abc import Collection, Mapping

from markupsafe import Markup

from chemplay.errors import BadOption
from chemplay.files.limits import MOST_COLUMNS
from chemplay.locale import tr, trn
from chemplay.questions.importing import ROLES, Columns, preview
from chemplay.questions.marking import key_in_words
from chemplay.questions.question import Question
from chemplay.ui.screen import LONGEST_TEXT
from chemplay.ui.templating import render
from chemplay.ui.visit import Visit
from chemplay.words import read_whole_number

_TEMPLATE = "packs/quiz_files.html"


class QuizFile:
    """This is a file, or pasted text, as it was read. It is kept so that it can be read again."""

    def __init__(self, visit: Visit, name: str, data: bytes) -> None:
        self.name, self._visit, self._data = name, visit, data
        self.text = ""  # If it was pasted.
        self._read(None)

    @classmethod
    def pasted(cls, visit: Visit, form: Mapping[str, str]) -> "QuizFile":
        if not (text := form.get("pasted", "")).strip():
            raise BadOption(tr("Type or paste some questions first."))
        # A browser cuts what is pasted to fit the box, and says nothing.
        if len(text.encode("utf-16-le", errors="replace")) >= 2 * LONGEST_TEXT:
            raise BadOption(
                tr(
                    "The box holds only {limit} characters, so the end may be missing. Paste "
                    "fewer questions at a time, or bring them as a file.",
                    limit=f"{LONGEST_TEXT:,}",
                )
            )
        quiz = cls(visit, "", text.encode("utf-8-sig", errors="replace"))
        quiz.text = text
        return quiz

    @property
    def questions(self) -> tuple[Question, ...]:
        return self.bank.questions if self.bank else ()

    @property
    def heading(self) -> str:
        count, file = len(self.questions), self.name or tr("your text")
        if not self.bank:
            return tr("The columns of {file}", file=file)
        return trn(
            "{number} question in {file} ({layout})",
            "{number} questions in {file} ({layout})",
            count,
            file=file,
            layout=self.bank.layout,
        )

    def choose_columns(self, form: Mapping[str, str]) -> None:
        roles = [role for at in range(MOST_COLUMNS) if (role := form.get(f"column:{at}"))]
        typed = form.get("first_row", "").strip()
        self._read(Columns.named(roles, (read_whole_number(typed) or 0) if typed else None))

    def _read(self, columns: Columns | None) -> None:
        self.bank, self.sample, self.why_none = self._visit.compute(preview, self._data, columns)
        skipped = len(self.bank.problems) if self.bank else 0
        self.needs_columns = bool(columns) or skipped >= len(self.questions)


def drawn_paste_box(does: str, quiz: QuizFile | None) -> Markup:
    return render(_TEMPLATE, "paste", does, LONGEST_TEXT, quiz.text if quiz else "")


def drawn_columns(does: str, quiz: QuizFile | None) -> Markup:
    """Show a sheet's first rows, with a menu over each column."""
    return render(_TEMPLATE, "columns", does, quiz, ROLES) if quiz and quiz.sample else Markup()


def drawn_corrections(corrected: Mapping[Question, Question]) -> Markup:
    """List the questions that a file would replace, each with its old key and its new one."""
    changes = [(new.prompt, key_in_words(old), key_in_words(new)) for old, new in corrected.items()]
    return render("packs/workshop.html", "corrections", changes) if changes else Markup()


def told_of_adding(
    brought: Collection[Question],
    held: Collection[Question],
    corrected: Mapping[Question, Question],
) -> str:
    new = len(set(brought) - set(held) - set(corrected.values()))
    added = trn("Added {number} question.", "Added {number} questions.", new)
    if not corrected:
        return added
    replaced = trn(
        "Replaced {number} question with its correction.",
        "Replaced {number} questions with their corrections.",
        len(corrected),
    )
    return f"{added} {replaced}" if new else replaced
