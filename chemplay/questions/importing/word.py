"""A Word document, as a sheet if it has a table with a header, and otherwise as lines of text."""

from collections.abc import Iterator
from itertools import count

from chemplay.files.documents import Paragraph, Table
from chemplay.files.limits import MOST_COLUMNS
from chemplay.files.sheets import Row
from chemplay.files.tidying import tidy
from chemplay.locale import tr
from chemplay.questions.importing.numbered_lines import Line

Document = list[Paragraph | Table]


def tables(document: Document) -> list[list[Row]]:
    found = (block for block in document if isinstance(block, list))
    return [rows for number, table in enumerate(found, 1) if (rows := list(_rows(table, number)))]


def _rows(table: Table, number: int) -> Iterator[Row]:
    for at, row in enumerate(table, 1):
        texts = ("\n".join(filter(None, (tidy(each.text) for each in cell))) for cell in row)
        if any(cells := tuple(texts)[:MOST_COLUMNS]):
            yield Row(tr("Row {row} of table {table}", row=at, table=number), cells, at)


def lines(document: Document) -> Iterator[Line]:
    numbers = count(1)
    for block in document:
        in_table = isinstance(block, list)
        for each in _flattened(block) if isinstance(block, list) else [block]:
            yield Line(next(numbers), each.text, each.stressed, each.pictures, in_table)


def _flattened(table: Table) -> Iterator[Paragraph]:
    """A row is one line, as its number or its letter often has a cell of its own."""
    for row in table:
        paragraphs = [each for cell in row for each in cell if each.text.strip() or each.pictures]
        if len(paragraphs) > len(row):
            yield from paragraphs
        else:
            yield Paragraph(
                " ".join(each.text for each in paragraphs),
                tuple(stress for each in paragraphs for stress in each.stressed),
                tuple(picture for each in paragraphs for picture in each.pictures),
            )
