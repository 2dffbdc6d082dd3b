from datetime import datetime

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from chemplay.errors import BadFile
from chemplay.files.disk import read_file
from chemplay.files.sheets import LARGEST_SHEET, Row, is_workbook, read_rows, read_text
from tests.workbooks import SHEET, as_csv, as_xlsx, edited, saved, unzipped, zipped

ROWS = [("Name", "Boils at"), ("éthanol", "78,4 °C"), ("water; pure", "100 °C")]
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def cells(data):
    return [row.cells for row in read_rows(data)]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_any_separator_in_any_encoding(separator, encoding):
    assert cells(as_csv(ROWS, separator, encoding)) == ROWS


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_line_end(end):
    assert read_text(f"a{end}{end}b".encode()) == "a\n\nb"


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    assert read_rows(b'sep=;\n"a\nb" ; c,d,e ;;\n\n ; \n;f') == [
        Row("Row 1", ("a b", "c,d,e"), 1),
        Row("Row 4", ("", "f"), 4),
    ]


@pytest.mark.parametrize(
    "names",
    [
        ["water"],
        ["1,2-dibromoethane", "2,2,4-trimethylpentane", "N,N-dimethylmethanamide"],
        ["ethanol", "CCO", "water, distilled"],
    ],
)
def test_a_plain_list_is_one_column(names):
    assert cells("\n".join(names).encode()) == [(name,) for name in names]


def test_a_fence_from_a_chat_is_dropped():
    assert cells(b"```csv\na,b\n```\n") == [("a", "b")]


@pytest.mark.parametrize("text", [b'a,b\n"c,d\ne,f\n', b'a,b\n"c,d\ne,"f"\n'])
def test_a_stray_quotation_mark_does_not_swallow_rows(text):
    with pytest.raises(BadFile, match="Row 2 has a quotation mark"):
        read_rows(text)


def test_nothing_unseen_survives():
    assert cells("a\0b\x1b[31mc\x07\u202ed\u200b\xa0e".encode()) == [("abcd e",)]
    assert cells(as_xlsx([["a_x0000_b_xD800_c_x000D_d"]])) == [("abc d",)]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("SO<sub>4</sub><SUP>2−</SUP>", "SO₄²⁻"),
        ("Cl<sub>2(g)</sub> K<sub>c</sub> e<sup>-E/RT</sup>", "Cl₂(g) K_c e^(-E/RT)"),
        ("<b>pH</b> < 7 &amp; <sub>", "<b>pH</b> < 7 &amp; <sub>"),
    ],
)
def test_only_subscripts_and_superscripts_are_markup(written, read):
    assert cells(f"{written}\tx".encode()) == [(read, "x")]


def test_a_workbook_reads_as_it_looks():
    book = Workbook()
    low, high = InlineFont(vertAlign="subscript"), InlineFont(vertAlign="superscript")
    ion = CellRichText("CO", TextBlock(low, "3"), TextBlock(high, "2"), TextBlock(high, "-"))
    book.active.append([ion, 3.0, 0.1 + 0.2, True, datetime.fromisoformat("2026-03-01"), 0.1, 0.5])
    book.active["F1"].number_format, book.active["G1"].number_format = "0.00", "0%"
    assert cells(saved(book)) == [("CO₃²⁻", "3", "0.3", "True", "2026-03-01", "0.10", "50%")]


def test_subscripts_as_excel_itself_stores_them():
    parts = unzipped(as_xlsx([[0]]))
    parts[SHEET] = parts[SHEET].replace(b't="n"', b't="s"')
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        b"</Types>",
        b'<Override PartName="/xl/sharedStrings.xml" ContentType="application/'
        b'vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/></Types>',
    )
    parts["xl/sharedStrings.xml"] = (
        '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si><r><t>H</t></r>'
        '<r><rPr><vertAlign val="subscript"/><sz val="11"/><rFont val="Calibri"/></rPr>'
        '<t xml:space="preserve">2</t></r><r><rPr><sz val="11"/></rPr><t>O</t></r></si></sst>'
    )
    assert cells(zipped(parts)) == [("H₂O",)]


def test_sheets_are_named_only_if_several_are_in_use():
    assert read_rows(as_xlsx([], Later=[[], ["a"]])) == [Row("Row 2", ("a",), 2)]
    both = as_xlsx([["a"]], Acids=[["b"]])
    assert [row.place for row in read_rows(both)] == ["Row 1 of Sheet", "Row 1 of Acids"]


def test_a_hidden_sheet_is_not_read():
    book = Workbook()
    book.active["A1"], book.create_sheet("Old")["A1"] = "shown", "hidden"
    book["Old"].sheet_state = "hidden"
    assert cells(saved(book)) == [("shown",)]


@pytest.mark.parametrize("claim", [b"A1:XFD1048576", b"A1:A1"])
def test_the_size_that_a_sheet_claims_is_ignored(claim):
    assert cells(edited(as_xlsx(ROWS), b"A1:B3", claim)) == ROWS


def test_an_empty_row_at_the_foot_is_no_fault():
    foot = b'<row r="1048576"/></sheetData>'
    assert cells(edited(as_xlsx(ROWS), b"</sheetData>", foot)) == ROWS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (OLD_OFFICE, "old or damaged Office file"),
        (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "remove the password"),
        (b"PK\3\4mimetypeapplication/vnd.oasis.opendocument.text", r"\.odt.*\.docx"),
        (zipped({"word/document.xml": ""}), "Word document"),
        (zipped({"notes.txt": ""}), "zip file"),
        (b"%PDF-1.7", "PDF"),
        (as_xlsx(ROWS)[:-200], "damaged"),
        (
            edited(as_xlsx(ROWS), b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
            "entities",
        ),
        (bytes(range(128)) * 4, "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_named(data, cause):
    with pytest.raises(BadFile, match=cause):
        read_rows(data)


def with_cell(name):
    book = Workbook()
    book.active[name] = "x"
    return saved(book)


TOO_LARGE = {
    "8 MB": lambda: b"a" * (LARGEST_SHEET + 1),
    "500,000 lines": lambda: b"\n" * 500_001,
    "50,000 rows": lambda: b"a\n" * 50_001,
    "100 columns": lambda: b"a," * 101,
    "100 columns in row 1": lambda: with_cell("XFD1"),
    "row 1048576": lambda: with_cell("XFD1048576"),
    "40 MB": lambda: zipped(unzipped(as_xlsx()) | {SHEET: b" " * 40_000_001}),
    "3,000,000 XML tags": lambda: zipped(unzipped(as_xlsx()) | {SHEET: b"<a/>" * 3_000_001}),
    "500,000 cells": lambda: zipped(unzipped(as_xlsx()) | {SHEET: b"<c/>" * 500_001}),
    "100 sheets": lambda: as_xlsx(**{f"s{number}": [] for number in range(100)}),
}


@pytest.mark.parametrize("limit", TOO_LARGE)
def test_a_limit_is_stated(limit):
    with pytest.raises(BadFile, match=limit):
        read_rows(TOO_LARGE[limit]())


def test_a_workbook_is_not_text():
    assert is_workbook(as_xlsx())
    assert not is_workbook(b"xl/workbook.xml")
    with pytest.raises(BadFile, match="workbook"):
        read_text(as_xlsx())


def test_a_file_is_read_no_further_than_the_limit(tmp_path):
    (tmp_path / "big").write_bytes(b"a" * (LARGEST_SHEET + 100))
    assert len(read_file(tmp_path / "big")) == LARGEST_SHEET + 1
    with pytest.raises(BadFile, match="Could not read"):
        read_file(tmp_path / "missing")
