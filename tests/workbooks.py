"""Spreadsheets made for a test."""

import csv
import io
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows=(), **more_sheets):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for name, its_rows in more_sheets.items():
        sheet = book.create_sheet(name)
        for row in its_rows:
            sheet.append(row)
    return saved(book)


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts, stored=()):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content, ZIP_STORED if name in stored else None)
    return file.getvalue()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(workbook, old, new):
    """With a change to its first sheet's XML that openpyxl would not write."""
    parts = unzipped(workbook)
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})
