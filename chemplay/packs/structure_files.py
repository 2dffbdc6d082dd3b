"""Reading what a drawing program or a database saves: a Molfile, or many of them in an SDF."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chemplay.chem.toolkit.molfiles import smiles_in
from chemplay.files.tidying import tidy

LONGEST_MOLFILE = 20_000  # In characters, less an SDF's data fields.

_END = re.compile(r"^M +END", re.MULTILINE)
_BETWEEN = re.compile(r"^\$\$\$\$.*\n?", re.MULTILINE)
_COUNTS = re.compile(r"^[ \d]{6,40}[vV][23]000 *$", re.MULTILINE)
_FIELD = re.compile(r"^>[^<\n]*<([^>\n]*)>.*\n(.*)", re.MULTILINE)
_NAME_FIELDS = ("name", "commonname", "genericname", "chebiname", "compoundname", "title")
# Programs put a file's name, an id or a word of their own in the title.
_NO_NAME = re.compile(
    r"(?i:untitled|unnamed|noname|molecule|structure|compound|created|mol\b)|.*(\.\w{2,5}$|\d{3}|_)"
)


class Structure(NamedTuple):
    line: int
    name: str
    smiles: str  # Empty if it cannot be read.


def is_structure_file(text: str) -> bool:
    return bool(_END.search(text) or _COUNTS.search(text))


def structures(text: str) -> Iterator[Structure]:
    line = 1
    for record in _BETWEEN.split(text):
        if record.strip():
            yield _structure(line, record)
        line += record.count("\n") + 1


def _structure(line: int, record: str) -> Structure:
    counts, end = _COUNTS.search(record), _END.search(record)
    if not (counts and end) or end.end() - counts.start() > LONGEST_MOLFILE:
        return Structure(line, "", "")
    # Pasting may have lost the empty lines at the top, so they are counted back from here.
    title, program, _ = ["", "", "", *record[: counts.start()].split("\n")][-4:-1]
    found = _FIELD.findall(record[end.end() :])
    fields = {re.sub(r"[\W_]", "", field).lower(): value for field, value in found}
    given = (tidy(each[:200]) for each in (*(fields.get(f, "") for f in _NAME_FIELDS), title))
    name = next((n for n in given if re.search(r"[^\W\d]{3}", n) and not _NO_NAME.match(n)), "")
    body = record[counts.start() : end.start()]
    return Structure(line, name, smiles_in(f"\n{program[:80]}\n\n{body}M  END\n"))
