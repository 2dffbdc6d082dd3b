"""Telling a workbook from the files that cannot be read, each of which has its own way out."""

from chemplay.errors import BadFile

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SAVE = "Open it, and save it as an Excel workbook (.xlsx) or as CSV UTF-8."
_COPY = "Copy what it holds into a spreadsheet, or save it as plain text (.txt)."

# How the file starts, something that it holds, and what it is. A zip file's names are not packed.
_FOREIGN = (
    (_OLD_OFFICE, "EncryptedPackage".encode("utf-16-le"), "is protected by a password. "
        "Open it, remove the password and save it again."),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), f"is a Word document (.doc). {_COPY}"),
    (_OLD_OFFICE, b"", f"is in Excel's old format (.xls). {_SAVE}"),
    (_ZIP, b"opendocument.spreadsheet", f"is an OpenDocument spreadsheet (.ods). {_SAVE}"),
    (_ZIP, b"opendocument.text", f"is an OpenDocument text (.odt). {_COPY}"),
    (_ZIP, b"word/document", f"is a Word document (.docx). {_COPY}"),
    (_ZIP, b"ppt/presentation", f"is a PowerPoint presentation (.pptx). {_COPY}"),
    (_ZIP, b"xl/workbook.bin", f"is a binary workbook (.xlsb). {_SAVE}"),
    (_ZIP, b"Index/Document.iwa", "is from Numbers or Pages. Export it as .xlsx or as plain text."),
    (_ZIP, b"", "is a zip file or a damaged workbook. Unpack it, or save it again as .xlsx."),
    (b"%PDF-", b"", f"is a PDF. {_COPY}"),
    (b"{\\rtf", b"", f"is rich text (.rtf). {_COPY}"),
    (b"<?xml", b"<quiz", "is Moodle XML. Export the questions from Moodle as GIFT."),
    (b"\x89PNG", b"", "is a picture. Type what it shows into a spreadsheet."),
    (b"\xff\xd8\xff", b"", "is a picture. Type what it shows into a spreadsheet."),
)  # fmt: skip


def is_workbook(data: bytes) -> bool:
    return data.startswith(_ZIP) and b"xl/workbook.xml" in data


def refuse_foreign(data: bytes) -> None:
    for start, inside, what in () if is_workbook(data) else _FOREIGN:
        if data.startswith(start) and inside in data:
            raise BadFile(f"This file {what}")
