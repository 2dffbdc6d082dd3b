"""The rows under a header. The right answer is a position among options, or is written out."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from chemplay.questions.importing import numbers
from chemplay.questions.importing.drafts import (
    LOST_MEDIA,
    Draft,
    Problem,
    Skipped,
    cannot_be_asked,
    quoted,
)
from chemplay.questions.importing.headers import Header, position_of
from chemplay.questions.question import TRUE_FALSE
from chemplay.sheets import Row

_AS_WRITTEN = ("prompt", "topic", "level", "explanation", "tolerance", "unit", "structure")
_TYPES = {
    word: kind
    for kind, words in {
        "choice": "single singlechoice multiplechoice mc mcq quiz truefalse trueorfalse",
        "several": "several checkbox checkboxes multiselect multipleselect",
        "number": "number numeric numerical",
        "typed": "typed typing text typeanswer shortanswer fillintheblank fillintheblanks",
    }.items()
    for word in words.split()
}
_HELP_ROW = "text of the question"  # Quizizz's template has one under its header.
_FIGURES = re.compile(r"[\d.,]*")
_NEEDLESS_ZEROS = re.compile(r"[.,]?0+$")
_BETWEEN = re.compile(r"(?:[\s,;.&+]|\band\b)+")
_RETYPE = "Format the column as text, and type it again."


def drafts(sheet: list[Row], header: Header) -> Iterator[Draft | Problem]:
    for row in sheet[sheet.index(header.row) + 1 :]:
        if _holds_a_question(row, header):
            try:
                yield _draft(row, header)
            except Skipped as why:
                yield Problem(row.place, str(why))


def _holds_a_question(row: Row, header: Header) -> bool:
    """Templates come with help, and with rows that are numbered or timed in advance."""
    if row.cells == header.row.cells:
        return False
    if prompt := _cell(row, *header.columns["prompt"]):
        return not prompt.casefold().startswith(_HELP_ROW)
    if any(_cells(row, header, role) for role in ("right", "option", "wrong")):
        return True
    preset = [at for role in ("kind", "topic", "level") for at in header.columns.get(role, ())]
    return not all(at in preset or _FIGURES.fullmatch(cell) for at, cell in enumerate(row.cells))


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _cells(row: Row, header: Header, role: str) -> list[str]:
    return [cell for column in header.columns.get(role, ()) if (cell := _cell(row, column))]


def _draft(row: Row, header: Header) -> Draft:
    draft = Draft(row.place)
    for role in _AS_WRITTEN:
        setattr(draft, role, "".join(_cells(row, header, role)))
    if not draft.prompt:
        raise Skipped("The question itself is missing.")
    if _cells(row, header, "media"):
        draft.doubts.append(LOST_MEDIA)
    kind, right = _kind(row, header), _cells(row, header, "right")
    _check_overflow(_cell(row, len(header.row.cells)), draft)
    options = {at: cell for at, column in header.options.items() if (cell := _cell(row, column))}
    if options and kind in ("typed", "number"):
        draft.right = list(options.values())
    elif options:
        draft.choices, draft.right = list(options.values()), _keyed(",".join(right), options)
    elif header.options and kind not in ("typed", "number") and _FIGURES.fullmatch("".join(right)):
        raise Skipped("It has no answers.")
    else:
        kind = _write_out(draft, right, _cells(row, header, "wrong"), kind)
    if kind in ("several", "number", "typed"):
        draft.kind = kind
    if date := next(filter(numbers.is_date, (*draft.choices, *draft.right)), None):
        why = f"The answer {quoted(date)} may be a date that the spreadsheet made up. {_RETYPE}"
        if not re.search(r"(?i)\b(date|day|when)\b", draft.prompt):
            raise Skipped(why)
    return draft


def _kind(row: Row, header: Header) -> str:
    # Blooket's mark stands in a column that has no heading.
    after = header.columns["right"][-1] + 1 if header.options else len(row.cells)
    if any(cell.casefold() == "typing" for cell in row.cells[after:]):
        return "typed"
    written = "".join(_cells(row, header, "kind"))
    if written and (word := re.sub(r"[\W_]", "", written.casefold())) not in _TYPES:
        raise cannot_be_asked(f"A question of the type {quoted(written)}")
    return _TYPES[word] if written else ""


def _check_overflow(beyond: str, draft: Draft) -> None:
    """In a CSV typed by hand, the key 1,3 fills two cells."""
    why = f"{quoted(beyond)} is beyond the last column. In a CSV, put quotes round any comma."
    if beyond.isdecimal():
        raise Skipped(why)
    if beyond and beyond.casefold() != "typing":
        draft.doubts.append(why)


def _keyed(key: str, options: dict[int, str]) -> list[str]:
    """'2' is a position even if an option reads 2. Decimal commas turn '1,3' into 1.3."""
    if numbers.is_date(key):
        raise Skipped(f"The spreadsheet has turned its key into the date {key}. {_RETYPE}")
    plain = normalize("NFKC", key[:100])
    if re.fullmatch(r"\d[.,]\d*0", plain):
        plain = _NEEDLESS_ZEROS.sub("", plain)
    marks = [mark for mark in _BETWEEN.split(plain) if mark]
    by_position = None
    if all(re.fullmatch("[1-9A-Ha-h]", mark) for mark in marks):
        positions = sorted(set(map(position_of, marks)))
        if set(positions) <= options.keys():
            by_position = [options[position] for position in positions]
    if _FIGURES.fullmatch(key) or key not in options.values():
        if by_position is None:
            raise Skipped(
                f"Its key, {quoted(key)}, is not the number of an answer that is filled in. "
                "Write it as 2, or as 1,3 in a cell that is formatted as text."
            )
        return by_position
    if by_position not in (None, [key]):
        raise Skipped(f"Its key, {key}, is one answer's letter and another's text. Give a number.")
    return [key]


def _write_out(draft: Draft, right: list[str], wrong: list[str], kind: str) -> str:
    """Fill in answers that are given as text, and say what kind of question they make."""
    draft.right = right
    if kind in ("typed", "number"):
        return kind
    if not wrong and len(right) == 1 and right[0].title() in TRUE_FALSE:
        wrong = [other for other in TRUE_FALSE if other != right[0].title()]
    if wrong or kind:
        draft.choices = sorted((*right, *wrong))  # So that their order says nothing.
        return kind
    is_number = draft.tolerance or draft.unit or (len(right) == 1 and numbers.read(right[0]))
    return "number" if is_number else "typed"
