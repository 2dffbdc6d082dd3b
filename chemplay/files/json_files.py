"""Reading a JSON file of ours, however an editor has saved it."""

import json
import re
from itertools import accumulate
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from chemplay.errors import BadFile
from chemplay.files.limits import DEEPEST_JSON, LARGEST_FILE
from chemplay.locale import tr, tr_later

T = TypeVar("T")
FileKind = Literal["saved game", "pack", "hand-in", "collection", "site", "work"]

WORK_FORMAT = "chemplay-work"

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


class _Refusals(NamedTuple):
    foreign: str
    damaged: str
    too_new: str


_REFUSALS: dict[FileKind, _Refusals] = {
    "saved game": _Refusals(
        tr_later("That file is not a chemplay saved game."),
        tr_later("That saved game is damaged ({detail})."),
        tr_later("That saved game is from a newer chemplay ({detail})."),
    ),
    "pack": _Refusals(
        tr_later("That file is not a chemplay pack."),
        tr_later("That pack is damaged ({detail})."),
        tr_later("That pack is from a newer chemplay ({detail})."),
    ),
    "hand-in": _Refusals(
        tr_later("That file is not a chemplay hand-in."),
        tr_later("That hand-in is damaged ({detail})."),
        tr_later("That hand-in is from a newer chemplay ({detail})."),
    ),
    "collection": _Refusals(
        tr_later("That file is not a chemplay collection."),
        tr_later("That collection is damaged ({detail})."),
        tr_later("That collection is from a newer chemplay ({detail})."),
    ),
    "site": _Refusals(
        tr_later("That file is not a chemplay site's list of pages."),
        tr_later("That site's list of pages is damaged ({detail})."),
        tr_later("That site's list of pages is from a newer chemplay ({detail})."),
    ),
    "work": _Refusals(
        tr_later("That file is not a chemplay work file."),
        tr_later("That work file is damaged ({detail})."),
        tr_later("That work file is from a newer chemplay ({detail})."),
    ),
}


def declares(data: bytes | str, format_name: str) -> bool:
    """Tell a file by the first format that it names, so that a damaged one is still known."""
    named = re.search(r'"format"\s*:\s*"([^"]*)"', opening(data))
    return named is not None and named[1] == format_name


def opening(data: bytes | str) -> str:
    """Give a file's first few lines, even if it is damaged."""
    return _text(data[:800], errors="replace")[:400]


def _text(data: bytes | str, errors: str = "strict") -> str:
    # Notepad adds a byte-order mark, and PowerShell rewrites text as UTF-16.
    return data if isinstance(data, str) else data.decode(json.detect_encoding(data), errors)


def parse(
    data: bytes | str, format_name: str, kind: FileKind, largest: int = LARGEST_FILE
) -> dict[str, Any]:
    """Read a file as JSON, and check that it says it has this format. Raises BadFile."""
    if format_name != WORK_FORMAT and declares(data, WORK_FORMAT):
        raise BadFile(
            tr(
                "That file has all of a student's work. Open it with Your work, at the top of "
                "the site that it came from. One game or lesson can be downloaded there."
            )
        )
    if len(data) > largest:
        raise BadFile(
            tr("That file is too large: the limit is {limit} MB.", limit=largest // 10**6)
        )
    tree = None
    try:
        data = _text(data)
        if not data.strip():
            raise BadFile(tr("That file is empty."))
        _check_depth(data)
        tree = msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError):
        if isinstance(data, str) and format_name in data[:200]:
            raise damaged(kind, tr("it is cut short, or its text was altered")) from None
    if not isinstance(tree, dict) or tree.get("format") != format_name:
        raise BadFile(tr(_REFUSALS[kind].foreign))
    return tree


def _check_depth(text: str) -> None:
    """Count the brackets before decoding, since running out of stack ends a browser's Python."""
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > DEEPEST_JSON for depth in accumulate(steps)):
        raise BadFile(tr("That file is nested too deeply to be one of chemplay's."))


def check_version(tree: dict[str, Any], newest: int, kind: FileKind) -> None:
    version = tree.get("version")
    if type(version) is not int or version < 1:
        raise damaged(kind, tr("its format version is not a whole number"))
    if version > newest:
        raise too_new(
            kind,
            tr(
                "it has format {theirs}, and this one reads up to {ours}",
                theirs=version,
                ours=newest,
            ),
        )


def convert(tree: dict[str, Any], into: type[T], newest: int, kind: FileKind) -> T:
    """Check its version, and then the type of every field."""
    check_version(tree, newest, kind)
    try:
        return msgspec.convert(tree, into)
    except msgspec.ValidationError as error:
        raise damaged(kind, str(error)) from None


def damaged(kind: FileKind, detail: str) -> BadFile:
    """Make the error for a damaged file, from a translated clause that says what is wrong."""
    return BadFile(tr(_REFUSALS[kind].damaged, detail=detail.rstrip(".")[:200]))


def too_new(kind: FileKind, detail: str) -> BadFile:
    advice = tr("Upgrade to open it.")
    return BadFile(f"{tr(_REFUSALS[kind].too_new, detail=detail)} {advice}")
