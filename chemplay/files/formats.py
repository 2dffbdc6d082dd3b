"""Telling a file's kind by what it holds. Each kind that cannot be read has its own way out."""

from typing import Literal

from chemplay.errors import BadFile
from chemplay.locale import tr, tr_later

Container = Literal["xlsx", "ods", "xls", "docx"]

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PASSWORD, _OLD_WORD, _OLD_EXCEL, _OLDER_EXCEL = (
    stream.encode("utf-16-le")
    for stream in ("EncryptedPackage", "WordDocument", "Workbook\0", "Book\0")
)
# A zip file's names are not packed, and nor is an OpenDocument's type.
_IN_A_ZIP: dict[Container, bytes] = {
    "xlsx": b"xl/workbook.xml",
    "docx": b"word/document",
    "ods": b"opendocument.spreadsheet",
}
_SAVE = tr_later("Open it, and save it as an Excel workbook (.xlsx) or as CSV UTF-8.")
_AS_DOCX = tr_later("Open it, and save it as a Word document (.docx).")
_COPY = tr_later("Copy what it holds into a spreadsheet, or save it as plain text (.txt).")
_PICTURE = tr_later("This file is a picture."), tr_later("Type what it shows into a spreadsheet.")

PROTECTED = (
    tr_later("This file is protected by a password."),
    tr_later("Open it, remove the password and save it again."),
)

# How the file starts, something that it holds, what it is, and the way out.
_FOREIGN = (
    (_OLD_OFFICE, _PASSWORD, *PROTECTED),
    (_OLD_OFFICE, _OLD_WORD, tr_later("This file is in Word's old format (.doc)."), _AS_DOCX),
    (_OLD_OFFICE, b"", tr_later("This file is an old or damaged Office file."), _COPY),
    (_ZIP, b"opendocument.text", tr_later("This file is an OpenDocument text (.odt)."), _AS_DOCX),
    (_ZIP, b"word/document", tr_later("This file is a Word document (.docx)."), _COPY),
    (_ZIP, b"ppt/presentation", tr_later("This file is a PowerPoint presentation (.pptx)."), _COPY),
    (_ZIP, b"xl/workbook.bin", tr_later("This file is a binary workbook (.xlsb)."), _SAVE),
    (_ZIP, b"Index/Document.iwa", tr_later("This file is from Numbers or Pages."),
        tr_later("Export it as .xlsx or as plain text.")),
    (_ZIP, b"", tr_later("This file is a zip file or a damaged workbook."),
        tr_later("Unpack it, or save it again as .xlsx.")),
    (b"%PDF-", b"", tr_later("This file is a PDF."), _COPY),
    (b"{\\rtf", b"", tr_later("This file is rich text (.rtf)."), _AS_DOCX),
    (b"<?xml", b"urn:schemas-microsoft-com:office:spreadsheet",
        tr_later("This file is in Excel's old XML format."), _SAVE),
    (b"\x89PNG", b"", *_PICTURE),
    (b"\xff\xd8\xff", b"", *_PICTURE),
)  # fmt: skip


def container_of(data: bytes) -> Container | None:
    """Say which of the office formats that can be read this is, if any."""
    if data.startswith(_OLD_OFFICE):
        is_excel = _OLD_EXCEL in data or _OLDER_EXCEL in data
        return "xls" if is_excel and _PASSWORD not in data and _OLD_WORD not in data else None
    if not data.startswith(_ZIP):
        return None
    # One document may hold another, but the outer one's list of contents comes last.
    kind = max(_IN_A_ZIP, key=lambda kind: data.rfind(_IN_A_ZIP[kind]))
    return kind if _IN_A_ZIP[kind] in data else None


def is_workbook(data: bytes) -> bool:
    return container_of(data) in ("xlsx", "ods", "xls")


def refuse_foreign(data: bytes) -> None:
    """Refuse what is neither text nor a workbook."""
    for start, inside, what, way_out in () if is_workbook(data) else _FOREIGN:
        if data.startswith(start) and inside in data:
            raise BadFile(f"{tr(what)} {tr(way_out)}")
