"""The text and the rows of a file, however it was saved. Its name is never asked."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from chemplay.errors import BadFile
from chemplay.files.formats import is_workbook, refuse_foreign
from chemplay.files.limits import (
    LARGEST_SHEET,
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    check_count,
    too_large,
)
from chemplay.files.tidying import tidy, visible
from chemplay.locale import fill, tr, tr_later

__all__ = [
    "LARGEST_SHEET",
    "Row",
    "check_size",
    "encoding_warning",
    "is_workbook",
    "read_rows",
    "read_sheets",
    "read_text",
]

# What Excel and Notepad write. With more to choose from, a lone ° is taken for Korean.
_ENCODINGS = """
    utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1250 cp1251 cp1252 cp1253 cp1254 cp932 gb18030
    mac-roman
""".split()
_LINE_END = re.compile("\r\r\n|\r\n?")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # Round text that was copied from a chat.
_SEPARATORS = "\t;,|"  # Of two that fit as well, the first is the less likely to be mere text.
_DECLARED = re.compile(r'"?sep=([^\w\n" ])"?[\t;, ]*\n', re.IGNORECASE)
_LOCANT_COMMA = re.compile(r"(?<=[\dN']),(?=[\dN][\dN',]{0,30}-[^\W\d])")  # 1,2-dibromoethane
_QUOTED = re.compile(r'(?:^|(?<=[\t;,|])) ?"(?:[^"]|""){0,5000}+"(?=[\t;,|]|$)', re.MULTILINE)
_SPACE_AFTER_QUOTE = re.compile(r'" +')


class Row(NamedTuple):
    place: str  # "Row 9", or "Row 9 of Acids" if several sheets are in use.
    cells: tuple[str, ...]  # Up to the last that holds anything.
    number: int = 0  # As a spreadsheet would show it.


def read_text(data: bytes) -> str:
    """Read a text file, with plain line ends, and no control character but those and tabs."""
    check_size(data)
    refuse_foreign(data)
    if is_workbook(data):
        raise BadFile(tr("This is a workbook, and plain text is needed. Save it as CSV UTF-8."))
    if not (encoding := _encoding(data)):
        raise BadFile(
            tr(
                "This file is not text, or its letters are in an unknown encoding. Save it again "
                "as UTF-8 (in Excel, CSV UTF-8) or as a workbook (.xlsx)."
            )
        )
    text = visible(_LINE_END.sub("\n", data.decode(encoding, errors="replace")))
    check_count(
        text.count("\n"),
        MOST_LINES,
        tr_later("This file has more than {limit} lines, which is over the limit."),
    )
    return _FENCE.sub("", text)


def encoding_warning(data: bytes) -> str:
    """Name a text file's encoding, if that is not Unicode, since it can then only be a guess."""
    encoding = "" if data.isascii() else _encoding(data)
    if not encoding or encoding.lower().startswith("utf"):
        return ""
    return tr(
        "It is not in Unicode, and was read as {encoding}. If a letter or a symbol looks wrong, "
        "save it again as UTF-8 (in Excel, CSV UTF-8).",
        encoding=encoding,
    )


def _encoding(data: bytes) -> str | None:
    from chardet import detect  # A site has no need of it.

    return detect(data, max_bytes=LARGEST_SHEET, include_encodings=_ENCODINGS)["encoding"]


def read_rows(data: bytes) -> list[Row]:
    """Read the rows that hold anything, of a CSV, a TSV or every visible sheet of a workbook."""
    return [row for sheet in read_sheets(data) for row in sheet]


def read_sheets(data: bytes, *, line_breaks: bool = False) -> list[list[Row]]:
    """Read the rows that hold anything, sheet by sheet. Empty sheets are left out."""
    if not is_workbook(data):
        return _sheets(_records(read_text(data)), line_breaks)
    from chemplay.files.workbooks import records  # Its libraries are slow to import.

    check_size(data)
    return _sheets(records(data), line_breaks)


def check_size(data: bytes) -> None:
    if len(data) > LARGEST_SHEET:
        raise too_large(
            tr(
                "This file is larger than {limit} MB, which is over the limit.",
                limit=LARGEST_SHEET // 10**6,
            )
        )


def _sheets(records: Iterable[tuple[str, int, list[str]]], line_breaks: bool) -> list[list[Row]]:
    clean = _tidy_lines if line_breaks else tidy
    sheets: dict[str, list[tuple[int, tuple[str, ...]]]] = {}
    for count, (sheet, number, record) in enumerate(records):
        if count == MOST_ROWS:
            raise too_large(
                tr(
                    "This file has more than {limit} rows, which is over the limit.",
                    limit=f"{MOST_ROWS:,}",
                )
            )
        if "".join(record[MOST_COLUMNS:]).strip():
            raise too_large(
                tr(
                    "This file has more than {limit} columns in row {row}, which is over the "
                    "limit.",
                    limit=MOST_COLUMNS,
                    row=number,
                )
            )
        cells = [cell and clean(cell) for cell in record[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            sheets.setdefault(sheet, []).append((number, tuple(cells)))
    place = tr("Row {row} of {sheet}") if len(sheets) > 1 else tr("Row {row}")
    return [
        [
            Row(fill(place, {"row": row, "sheet": tidy(sheet[:31])}), cells, row)
            for row, cells in rows
        ]
        for sheet, rows in sheets.items()
    ]


def _tidy_lines(cell: str) -> str:
    return "\n".join(filter(None, map(tidy, cell.split("\n")))) if "\n" in cell else tidy(cell)


def _records(text: str) -> Iterator[tuple[str, int, list[str]]]:
    """Numbered as a spreadsheet would show them, so a line break in a cell starts no row."""
    declared = _DECLARED.match(text)
    separator = declared[1] if declared else _separator(text)
    lines = io.StringIO(text[declared.end() :] if declared else text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number, start = 1, 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                # A stray quotation mark would swallow the rows below it without a word.
                spanned = (_SPACE_AFTER_QUOTE.sub('"', s) for s in lines[start : reader.line_num])
                list(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
            if any(record):
                yield "", number, record
            number, start = number + 1, reader.line_num
    except csv.Error:
        raise BadFile(
            tr(
                "Row {row} has a quotation mark that is never closed, or a cell far too long.",
                row=number,
            )
        ) from None


def _separator(text: str) -> str:
    """The one that most evenly parts the first rows. A plain list has none."""
    sample = _LOCANT_COMMA.sub("", _QUOTED.sub("x", text.lstrip("\n")[:100_000]))
    fits = {separator: _fit(sample, separator) for separator in _SEPARATORS}
    # One cell often lists the choices, as in a|b|c|d, but the header has no such cell.
    if any(rows > fits["|"][1] for _, rows in fits.values()):
        del fits["|"]
    best = max(fits, key=lambda separator: fits[separator][0])
    return best if fits[best][0] else "\0"  # No NUL is left in the text.


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """Count the separators in the rows of the usual width, and those rows."""
    reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(len(record) for record in islice(filter(any, reader), 200))
    if max(widths, default=0) < 3 and widths[2] < max(widths[1], 1):
        return 0, 0  # A list in which a few lines have a comma.
    return max(((width - 1) * rows, rows) for width, rows in widths.items())
