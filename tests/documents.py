"""Word documents, .ods and .xls workbooks, Moodle XML and pictures, made for a test."""

import io
import random
from base64 import b64encode
from xml.sax.saxutils import escape

import docx
import xlwt
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image

from tests.workbooks import saved, zipped

_ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style")
)
_LEVELS = "".join(
    f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>'
    f'<w:lvlText w:val="{text}"/></w:lvl>'
    for depth, (style, text) in enumerate([("decimal", "%1."), ("lowerLetter", "%2)")])
)


def picture(size=(40, 30), kind="PNG", *, noisy=False, seed=0):
    image = Image.new("RGB", size, (seed % 256, 90, 200))
    if noisy:
        image = Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


def moodle_question(kind, prompt, *answers, more="", files=None):
    """Each answer is its share of the marks, its text, and any more XML."""
    held = "".join(
        f'<file name="{name}" encoding="base64">{b64encode(data).decode()}</file>'
        for name, data in (files or {}).items()
    )
    listed = "".join(
        f'<answer fraction="{share}"><text>{escape(text)}</text>{"".join(rest)}</answer>'
        for share, text, *rest in answers
    )
    return (
        f'<question type="{kind}"><questiontext format="html"><text><![CDATA[{prompt}]]></text>'
        f"{held}</questiontext>{more}{listed}</question>"
    )


def as_moodle_xml(*questions):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>{"".join(questions)}</quiz>'.encode()


def pictured(data, prompt="Name this.", name="a b.png"):
    image = f'<img src="@@PLUGINFILE@@/{name.replace(" ", "%20")}?time=1" alt="A flask">'
    answers = (100, "flask"), (0, "beaker")
    return moodle_question("multichoice", f"<p>{prompt}</p>{image}", *answers, files={name: data})


class Word:
    """A document with one list, whose first level has numbers and whose second has letters."""

    def __init__(self):
        self.document = docx.Document()
        numbering, w = self.document.part.numbering_part.element, nsdecls("w")
        numbering.insert(
            0, parse_xml(f'<w:abstractNum {w} w:abstractNumId="70">{_LEVELS}</w:abstractNum>')
        )
        numbering.append(
            parse_xml(f'<w:num {w} w:numId="70"><w:abstractNumId w:val="70"/></w:num>')
        )

    def add(self, *runs, depth=None):
        """Each run is text, a picture, XML, or text with the settings of its font."""
        paragraph = self.document.add_paragraph()
        if depth is not None:
            listed = paragraph._p.get_or_add_pPr().get_or_add_numPr()
            listed.get_or_add_ilvl().val, listed.get_or_add_numId().val = depth, 70
        for run in runs:
            if isinstance(run, bytes):
                paragraph.add_run().add_picture(io.BytesIO(run))
            elif isinstance(run, tuple):
                font = paragraph.add_run(run[0]).font
                for setting, value in run[1].items():
                    setattr(font, setting, value)
            elif run.startswith("<"):
                paragraph._p.append(parse_xml(f"<a {nsdecls('w', 'm')}>{run}</a>")[0])
            else:
                paragraph.add_run(run)
        return self

    def table(self, rows):
        table = self.document.add_table(len(rows), len(rows[0]))
        for cell, text in zip(table._cells, (text for row in rows for text in row), strict=True):
            cell.text = text
        return self

    def saved(self):
        return saved(self.document)


def as_docx(text):
    """Give each line a paragraph, far faster than python-docx would."""
    document = docx.Document()
    lines = (
        f'<w:p><w:r><w:t xml:space="preserve">{escape(x)}</w:t></w:r></w:p>'
        for x in text.split("\n")
    )
    document.element.body[:] = list(parse_xml(f"<a {nsdecls('w')}>{''.join(lines)}</a>"))
    return saved(document)


def as_xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for at, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(at, column, value)
    return saved(book)


def ods_cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def ods_row(*cells, times=1):
    filler = '<table:table-cell table:number-columns-repeated="16000"/>'
    inside = "".join((*cells, filler))
    return f'<table:table-row table:number-rows-repeated="{times}">{inside}</table:table-row>'


def ods_of(rows, styles="", more=""):
    content = (
        f"<office:document-content {_ODF}><office:automatic-styles>{styles}"
        "</office:automatic-styles><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet">{rows}{ods_row(times=1_000_000)}</table:table>{more}'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content}, stored=["mimetype"])


def as_ods(rows):
    cells = ([ods_cell(escape("" if each is None else str(each))) for each in row] for row in rows)
    return ods_of("".join(ods_row(*row) for row in cells))
