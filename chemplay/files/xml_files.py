"""XML from a user, on its own or zipped up as an office file, read within limits."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from lxml import etree

from chemplay.errors import BadFile
from chemplay.files import limits
from chemplay.files.limits import check_count, too_large
from chemplay.locale import tr, tr_later

Element = etree._Element

_XML = (".xml", ".rels")


def parse_xml(xml: bytes, encoding: str | None = None) -> Element:
    """Parse XML, fetching and expanding nothing. Raises XMLSyntaxError if it is damaged."""
    _check_tags(xml.count(b"<"))
    parser = etree.XMLParser(
        encoding=encoding, resolve_entities=False, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(xml, parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" not in str(error):
            raise
        raise too_large(
            tr(
                "This file is nested more than {limit} deep, which is over the limit.",
                limit=limits.DEEPEST_XML,
            )
        ) from None
    if (declared := root.getroottree().docinfo.internalDTD) and declared.entities():  # type: ignore[union-attr]
        raise BadFile(tr("This file defines XML entities, which are not read. Save it again."))
    return root


def unpacked(
    data: bytes, also: str = "mimetype", edit: Callable[[str, bytes], bytes] = lambda _, xml: xml
) -> io.BytesIO:
    """Copy an office file, and so know it to be small and shallow, whatever sizes it claims.

    Only its XML, after `edit`, and the parts with `also` in their names keep their contents.
    """
    # Reading a long list of them is slow.
    check_count(
        data.count(b"PK\x01\x02"),
        limits.MOST_PARTS,
        tr_later("This file has more than {limit} parts inside it, which is over the limit."),
    )
    copy, tags = io.BytesIO(), 0
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        parts = {part.filename: part for part in packed.infolist()}
        wanted = {name for name in parts if name.endswith(_XML) or also in name}
        if sum(parts[name].file_size for name in wanted) > limits.LARGEST_UNPACKED:
            raise too_large(
                tr(
                    "This file unpacks to more than {limit} MB, which is over the limit.",
                    limit=limits.LARGEST_UNPACKED // 10**6,
                )
            )
        for name, part in parts.items():
            content = b""
            if name in wanted:
                if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise ValueError("Other kinds of packing cannot be stopped part-way.")
                with packed.open(part) as source:
                    content = source.read(part.file_size)
            if content and name.endswith(_XML):
                _check_tags(tags := tags + content.count(b"<"))
                parse_xml(content := edit(name, content))
            plain.writestr(name, content)
    return copy


@contextmanager
def if_damaged(message: str) -> Iterator[None]:
    """Give this message for whatever a library raises, which for a damaged file may be anything."""
    try:
        yield
    except BadFile:
        raise
    except Exception as error:
        raise BadFile(message) from error


def _check_tags(count: int) -> None:
    check_count(
        count,
        limits.MOST_TAGS,
        tr_later("This file has more than {limit} XML tags, which is over the limit."),
    )
