"""Excel's old workbooks, read with xlrd."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from chemplay.errors import BadFile
from chemplay.files.formats import PROTECTED
from chemplay.files.tidying import as_script
from chemplay.files.workbooks.cells import RawRow, Tally, check_row, check_sheets, shown
from chemplay.locale import tr

_SCRIPTS = {1: "sup", 2: "sub"}  # By a font's escapement.


def records(data: bytes) -> Iterator[RawRow]:
    _check_for_loops(data)
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise BadFile(" ".join(map(tr, PROTECTED))) from None
        raise
    check_sheets(book.nsheets)
    tally = Tally()
    for sheet in book:
        for row in range(sheet.nrows):
            tally.add_cells(sheet.row_len(row))
            if not sheet.visibility:
                columns = range(sheet.row_len(row))
                if any(record := [tally.text(_text(book, sheet, row, at)) for at in columns]):
                    check_row(row + 1)
                    yield sheet.name, row + 1, record
        book.unload_sheet(sheet.number)


def _check_for_loops(data: bytes) -> None:
    """A small stream is a chain of sectors, which xlrd would follow round a loop for ever."""
    file = CompDoc(data, logfile=io.StringIO())
    for stream in file.dirlist:
        if (
            stream.name.lower() in ("workbook", "book")
            and stream.tot_size < file.min_size_std_stream
        ):
            sector, left = stream.first_SID, len(file.SSAT)
            while sector >= 0 and left:
                sector, left = file.SSAT[sector], left - 1
            if sector >= 0:
                raise ValueError("The workbook's sectors form a loop.")


def _text(book: Any, sheet: Any, row: int, column: int) -> str:
    kind, value = sheet.cell_type(row, column), sheet.cell_value(row, column)
    match kind:
        case xlrd.XL_CELL_NUMBER:
            style = book.xf_list[sheet.cell_xf_index(row, column)]
            return shown(value, book.format_map[style.format_key].format_str or "")
        case xlrd.XL_CELL_DATE if value >= 0:
            moment = xlrd.xldate_as_datetime(value, book.datemode)
            return shown(moment if value >= 1 else moment.time(), "")
        case xlrd.XL_CELL_BOOLEAN:
            return str(bool(value))
        case xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[value])
    if not (runs := sheet.rich_text_runlist_map.get((row, column))):
        return str(value)
    ends = [*(start for start, _ in runs[1:]), None]
    return str(value[: runs[0][0]]) + "".join(
        as_script(value[start:end], _SCRIPTS.get(book.font_list[font].escapement, ""))
        for (start, font), end in zip(runs, ends, strict=True)
    )
