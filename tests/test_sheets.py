import struct
from datetime import datetime

import pytest
import xlwt
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from chemplay.errors import BadFile
from chemplay.files.disk import read_file
from chemplay.files.sheets import LARGEST_SHEET, Row, is_workbook, read_rows, read_text
from tests.documents import as_ods, as_xls, ods_cell, ods_of, ods_row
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
        (as_ods(ROWS)[:-200], "damaged"),
        (as_xls(ROWS)[:600] + as_xls(ROWS)[-600:], "damaged"),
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
    "2,000 parts": lambda: zipped(unzipped(as_xlsx()) | {str(n): "" for n in range(2000)}),
    "256 deep": lambda: ods_of("<a>" * 300 + "</a>" * 300),
    "to row 900000": lambda: ods_of(ods_row(ods_cell("x"), times=900_000)),
    "more than 100 columns": lambda: ods_of(
        ods_row(ods_cell("x", 'table:number-columns-repeated="999999999"'))
    ),
    "to row 50001": lambda: as_xls([*[[]] * 50_000, ["x"]]),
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


@pytest.mark.parametrize("save", [as_ods, as_xls])
def test_other_kinds_of_workbook(save):
    assert cells(save(ROWS)) == ROWS


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (1000 / 58.5, "0", "17"),
        (1000 / 58.5, "#,##0.00", "17.09"),
        (1500, "#,##0", "1500"),
        (-2.5, "0_);[Red](0)", "-3"),
        (1 / 3, "# ?/?", "1/3"),
        (0.25, "0.0#", "0.25"),
        (0.1234, "0.0%", "12.3%"),
        (6.022e23, "0.00E+00", "6.02e+23"),
        (44.01, '0.0 "g/mol"', "44.0 g/mol"),
        (123, "00000", "00123"),
        (121 / 1440, "h:mm", "02:01:00"),
    ],
)
def test_a_number_reads_as_its_cell_shows_it(value, pattern, shown):
    new, old = Workbook(), xlwt.Workbook()
    new.active["A1"], new.active["A1"].number_format = value, pattern
    old.add_sheet("a").write(0, 0, value, xlwt.easyxf(num_format_str=pattern))
    assert cells(saved(new)) == cells(saved(old)) == [(shown,)]


def test_an_old_workbooks_subscripts_and_hidden_sheets():
    book = xlwt.Workbook()
    low, high = (xlwt.easyfont(f"escapement {way}script") for way in ("sub", "super"))
    book.add_sheet("a").write_rich_text(0, 0, ["CO", ("3", low), ("2-", high)])
    (hidden := book.add_sheet("b")).write(0, 0, "hidden")
    hidden.visibility = 1
    assert cells(saved(book)) == [("CO₃²⁻",)]


def test_an_old_workbook_whose_sectors_form_a_loop_is_refused():
    data = bytearray(as_xls(ROWS))
    entry = data.index("Workbook".encode("utf-16-le"))
    data[entry + 120 : entry + 124] = (100).to_bytes(4, "little")  # So it counts as small.
    data[entry - 128 + 116 : entry - 4] = struct.pack("<ii", 1, 512)  # Small streams lie here,
    data[60:68] = struct.pack("<ii", 7, 1)  # and this sector of zeros chains each to the first.
    data[512 * 9 + 4 : 512 * 9 + 8] = data[512 * 9 + 24 : 512 * 9 + 28] = struct.pack("<i", -2)
    with pytest.raises(BadFile, match="damaged") as refusal:
        read_rows(bytes(data))
    assert "loop" in str(refusal.value.__cause__)


def test_an_opendocument_workbook_reads_as_it_looks():
    styles = (
        '<style:style style:name="T"><style:text-properties style:text-position="sub 58%"/>'
        '</style:style><style:style style:name="H"><style:table-properties table:display="false"/>'
        "</style:style>"
    )
    number = 'office:value-type="float" office:value="{}"'
    row = ods_row(
        ods_cell('H<text:span text:style-name="T">2</text:span>O'),
        ods_cell("x", 'table:number-columns-repeated="2"'),
        ods_cell("1.500", number.format(1500)),
        ods_cell("1.500", number.format(1.5)),
        times=2,
    )
    hidden = f'<table:table table:style-name="H">{ods_row(ods_cell("hidden"))}</table:table>'
    rows = read_rows(ods_of(ods_row(times=3) + row, styles, hidden))
    assert rows == [Row(f"Row {at}", ("H₂O", "x", "x", "1500", "1.500"), at) for at in (4, 5)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_symbol_late_in_a_long_file(encoding):
    assert read_text(("water\n" * 50_000 + "H₂O").encode(encoding)).endswith("\nH₂O")
