"""LibreOffice's workbooks, read with odfdo. Each cell holds its text as it was shown."""

import re
from collections.abc import Iterator, Mapping

from odfdo import Document, Element

from chemplay.files import limits
from chemplay.files.tidying import as_script
from chemplay.files.workbooks.cells import RawRow, Tally, check_cells, check_row, check_sheets
from chemplay.files.xml_files import unpacked

_ROW_GROUPS = ("table:table-row-group", "table:table-header-rows", "table:table-rows")
_SPACES = {"text:s": " ", "text:tab": " ", "text:line-break": "\n"}
_THOUSANDS = re.compile(r"^[-−]?\d{1,3}(\D)\d{3}(?!\d)")


def records(data: bytes) -> Iterator[RawRow]:
    document = Document(unpacked(data, edit=_counted))
    scripts, hidden = _styles(document)
    tables, tally = document.body.get_elements("table:table"), Tally()
    check_sheets(len(tables))
    for table in tables:
        if table.get_attribute_string("table:style-name") in hidden:
            continue
        name, number = table.get_attribute_string("table:name") or "", 1
        for row in _rows(table):
            times = _repeats(row, "table:number-rows-repeated")
            if record := _record(row, scripts, tally):
                check_row(number + times - 1)
                tally.add_cells(len(record) * times)
                tally.text("".join(record), times - 1)
                yield from ((name, at, record) for at in range(number, number + times))
            number += times


def _counted(name: str, xml: bytes) -> bytes:
    check_cells(xml.count(b"<table:table-cell"))
    return xml


def _styles(document: Document) -> tuple[dict[str, str], set[str]]:
    """Find the styles that lower or raise text, and those that hide a sheet."""
    scripts, hidden = {}, set()
    for style in document.content.get_elements("//office:automatic-styles/style:style"):
        name = style.get_attribute_string("style:name") or ""
        for properties in style.children:
            position = properties.get_attribute_string("style:text-position") or "0"
            if not position.startswith("0"):
                scripts[name] = "sub" if position.startswith(("sub", "-")) else "sup"
            if properties.get_attribute_string("table:display") == "false":
                hidden.add(name)
    return scripts, hidden


def _rows(parent: Element) -> Iterator[Element]:
    for child in parent.children:
        if child.tag == "table:table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _rows(child)


def _repeats(element: Element, attribute: str) -> int:
    return max(1, int(element.get_attribute_string(attribute) or 1))


def _record(row: Element, scripts: Mapping[str, str], tally: Tally) -> list[str]:
    """Spell out the repeated cells, but not the thousand empty ones that end a row."""
    record: list[str] = []
    column = 0
    for cell in row.children:
        times = min(_repeats(cell, "table:number-columns-repeated"), limits.MOST_COLUMNS + 1)
        if text := tally.text(_cell(cell, scripts), times):
            record += [""] * (column - len(record)) + [text] * times
            if len(record) > limits.MOST_COLUMNS:
                break
        column += times
    return record


def _cell(cell: Element, scripts: Mapping[str, str]) -> str:
    text = "\n".join(_text(each, scripts) for each in cell.children if each.tag == "text:p")
    match cell.get_attribute_string("office:value-type"):
        case "boolean":
            return str(cell.get_attribute_string("office:boolean-value") == "true")
        case "date":
            return (cell.get_attribute_string("office:date-value") or text)[:10]
        case "float" if value := cell.get_attribute_string("office:value"):
            # Only its value tells the 1.500 of Berlin from that of London.
            if abs(float(value)) >= 999.5 and (mark := _THOUSANDS.match(text)):
                return text if "e" in text.lower() else text.replace(mark[1], "")
            return text.strip("#") or value  # A narrow column shows ###.
    return text


def _text(element: Element, scripts: Mapping[str, str]) -> str:
    inside = (_text(child, scripts) + (child.tail or "") for child in element.children)
    text = _SPACES.get(element.tag) or (element.text or "") + "".join(inside)
    return as_script(text, scripts.get(element.get_attribute_string("text:style-name") or "", ""))
