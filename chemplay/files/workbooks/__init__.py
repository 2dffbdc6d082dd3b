"""The cells of a workbook, as text that reads as it does on the screen."""

import warnings
from importlib import import_module

from chemplay.files.formats import container_of
from chemplay.files.workbooks.cells import RawRow
from chemplay.files.xml_files import if_damaged
from chemplay.locale import tr


def records(data: bytes) -> list[RawRow]:
    """Give the rows of its visible sheets. Subscripts and superscripts come as tags."""
    reader = import_module(f"{__name__}.{container_of(data)}")  # Each library is slow to import.
    with (
        if_damaged(tr("This workbook is damaged. Open it, and save it again as .xlsx.")),
        warnings.catch_warnings(action="ignore"),  # About features that are not read.
    ):
        return list(reader.records(data))
