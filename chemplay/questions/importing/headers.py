"""Finding a sheet's header by its words, and so what each column holds."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from chemplay.files.sheets import Row
from chemplay.locale import tr, tr_later
from chemplay.questions.importing import vocabulary as words
from chemplay.questions.importing.drafts import Problem, quoted
from chemplay.questions.importing.lettering import position_of, split_lettered
from chemplay.questions.importing.vocabulary import squashed

UNKNOWN, REPEATED = "", "repeated"  # Roles that a teacher cannot give. Neither is read.
AS_CHOSEN = tr_later("chosen columns")

_ROWS_SEARCHED = 50
_OF = "(?:de|dela|da|do|of|ofthe)?"
_TEXT = "(?:texte?|texto)"
_ANSWER = f"(?:{words.ANSWER}|{words.CHOICE})"
_HEADINGS = {
    "question": f"(?:{_TEXT}{_OF})?(?:{words.QUESTION})(?:text|stem|stellung)?|prompt|stem"
    "|statement|intitule|front|anverso|recto|vorderseite|frente",
    "choice": f"(?:possible|answer)?{_ANSWER}?#?(?P<at>[0-9a-h])(?:text)?"
    f"|(?:answer)?(?:{words.CHOICE})|possibleanswers",
    "right": rf"(?:{words.RIGHT_ANSWER})(?:\d\d?|[a-h]|text|letter|number|no|#|index|idx)?"
    f"|(?:{words.ANSWER})(?:letter|number|index|idx)|back|reverso|verso|ruckseite",
    "answer": f"(?:{words.ANSWER})(?:text)?",  # The right one, unless another column is.
    "wrong": f"(?:(?:{words.INCORRECT}){_ANSWER}?|{_ANSWER}(?:{words.INCORRECT})"
    r"|distract(?:ors?|ores|ers?|eurs?)|distraktor(?:en)?|distrator(?:es)?)(?:\d\d?|[a-h])?",
    "type": f"(?:question|fragen?)?(?:type?|kind|tipo)(?:{_OF}(?:{words.QUESTION}))?",
    "subject": words.SUBJECT,
    "level": words.LEVEL,
    "explanation": words.EXPLANATION,
    "tolerance": "tolerance|tolerancia|toleranz",
    "unit": "units?|unidade?|unite|einheit",
    "structure": "structure|smiles|estructura|struktur|estrutura",
    "picture": "(?:question)?(?:image[nm]?|img|picture|bild|audio|video)(?:link|url|path)?",
    "skip": "(?:time|tiempo|temps|zeit|tempo|limite?de).*|typing.*"
    f"|(?:{words.QUESTION}|s|sr|sl)?(?:#|no?|nr|num|number|numero|nummer|id)|{words.POINTS}"
    "|notes?|notas?|notiz(?:en)?|comments?|comentarios?|commentaires?|kommentare?",
}
_ROLES = {
    role: re.compile(f"(?:{heading})(?:(?:max|optional|opcional|required|choose|only).*)?")
    for role, heading in _HEADINGS.items()
}
_REPEATS = ("choice", "right", "answer", "wrong", "picture", "skip", UNKNOWN)
_NUMBERED = tr_later("numbered choices")


class Header(Struct, frozen=True):
    row: Row  # Where a sheet has none, this is an empty row above its first question.
    layout: str
    columns: dict[str, list[int]]  # By role.
    positions: dict[int, int]  # The column of each position that a key may give.
    from_zero: bool = False  # Whether it says that its keys count from 0.

    @property
    def is_complete(self) -> bool:
        """Whether it can be read. With both choices and wrong answers, its key is in doubt."""
        roles = self.columns.keys()
        return {"question", "right"} <= roles and not {"choice", "wrong"} <= roles

    @property
    def says_index(self) -> bool:
        return any(re.search("(?i)index|idx", self.heading(at)) for at in self.columns["right"])

    @property
    def keys_are_positions(self) -> bool:
        """Whether its headings say so. Only a time limit tells a site's from a teacher's own."""
        headings = [squashed(cell) for cell in self.row.cells]
        is_timed = any(heading.startswith("time") for heading in headings)
        is_a_sites = is_timed and _layout(headings, numbered=True) != _NUMBERED
        return self.from_zero or self.says_index or is_a_sites

    def heading(self, column: int) -> str:
        return self.row.cells[column] if column < len(self.row.cells) else ""

    def warnings(self) -> Iterator[Problem]:
        for column in sorted((*self.columns.get(UNKNOWN, ()), *self.columns.get(REPEATED, ()))):
            heading = quoted(self.heading(column))
            yield Problem(self.row.place, tr("The column {heading} is not read.", heading=heading))


def find(sheet: list[Row]) -> Header | None:
    """Find the header. Failing a whole one, give the first row that has some of its headings."""
    partial = None
    for at, row in enumerate(sheet[:_ROWS_SEARCHED]):
        if (header := _read(row, sheet[at + 1 : at + 4])).is_complete:
            return header
        named = {r for r, held in header.columns.items() if len(header.heading(held[0])) > 1}
        if len(row.cells) > 1 and named & {"question", "right"} and not partial:
            partial = header
    return partial


def as_chosen(row: Row, roles: Sequence[str]) -> Header:
    """Make a header from the role that a teacher has given to each column."""
    columns: dict[str, list[int]] = {}
    for column, role in enumerate(roles):
        columns.setdefault(role.removesuffix("-from-0"), []).append(column)
    positions = dict(enumerate(columns.get("choice", ()), 1))
    return Header(row, AS_CHOSEN, columns, positions, "right-from-0" in roles)


def _read(row: Row, below: list[Row]) -> Header:
    headings = [squashed(cell) or "#" * bool(cell) for cell in row.cells]
    columns: dict[str, list[int]] = {}
    # Beside "Question text", a column called "Question" holds only its number.
    for column in sorted(range(len(headings)), key=lambda at: "text" not in headings[at]):
        if heading := headings[column]:
            role = next((role for role, form in _ROLES.items() if form.fullmatch(heading)), UNKNOWN)
            role = REPEATED if role in columns and role not in _REPEATS else role
            columns.setdefault(role, []).append(column)
    _settle_answers(columns, headings)
    if "question" in columns and not columns.keys() & {"choice", "wrong"}:
        _find_lettered(columns, below)
    columns.get("right", []).sort(key=headings.__getitem__)  # The first is the one to show.
    marks = [_mark(headings[column]) for column in columns.get("choice", ())]
    is_in_order = None in marks or len(set(marks)) < len(marks)
    places = range(1, len(marks) + 1) if is_in_order else [(m or 0) + (0 in marks) for m in marks]
    positions = dict(sorted(zip(places, columns.get("choice", ()), strict=True)))
    return Header(row, _layout(headings, numbered=bool(marks)), columns, positions, 0 in marks)


def _settle_answers(columns: dict[str, list[int]], headings: list[str]) -> None:
    """Say what a plain "Answer" is. Beside "Correct" it is a choice, and so are several."""
    plain, right = columns.pop("answer", []), columns.get("right", [])
    if not plain and not right and [headings[at] for at in columns.get("choice", ())] == ["a"]:
        plain = columns.pop("choice")  # Q and A.
    is_keyed = any(not headings[at][-1].isdigit() for at in right)
    has_choices = columns.keys() & {"choice", "wrong"}
    if len(plain) > 1 or (plain and is_keyed and not has_choices):
        columns.setdefault("choice", []).extend(plain)
    elif plain:
        columns.setdefault("right", []).extend(plain)


def _find_lettered(columns: dict[str, list[int]], below: list[Row]) -> None:
    """Whatever its heading, a column of "A) … B) …" holds the choices."""
    for column in columns.get(UNKNOWN, ()):
        if any(split_lettered(row.cells[column])[1] for row in below if column < len(row.cells)):
            columns["choice"] = [column]
            columns[UNKNOWN].remove(column)
            if not columns[UNKNOWN]:
                del columns[UNKNOWN]
            return


def _mark(heading: str) -> int | None:
    found = _ROLES["choice"].fullmatch(heading)
    return position_of(found["at"]) if found and found["at"] else None


def _layout(headings: list[str], *, numbered: bool) -> str:
    def has(start: str) -> bool:
        return any(heading.startswith(start) for heading in headings)

    if not numbered:
        return "Gimkit" if has("correctanswer") and has("incorrect") else "chemplay"
    if has("option1") and has("questiontext"):
        return "Quizizz"
    if has("answer1") and has("questiontext"):
        return "Blooket"
    return "Kahoot" if has("answer1") else _NUMBERED
