"""Reading a JSON file of ours, however an editor has saved it."""

from typing import Any, TypeVar

import msgspec

from chemplay.errors import BadFile
from chemplay.files.limits import LARGEST_FILE

T = TypeVar("T")


def parse(
    data: bytes | str, format_name: str, what: str, largest: int = LARGEST_FILE
) -> dict[str, Any]:
    """`what` names the kind of file in messages: 'saved game'."""
    if len(data) > largest:
        raise BadFile(f"That file is too large to be a {what}: the limit is {largest // 10**6} MB.")
    tree = None
    try:
        if isinstance(data, bytes):
            # Notepad adds a byte-order mark, and PowerShell rewrites text as UTF-16.
            data = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        if not data.strip():
            raise BadFile("That file is empty.")
        tree = msgspec.json.decode(data)
    except RecursionError:
        raise BadFile(f"That file is nested too deeply to be a {what}.") from None
    except (msgspec.DecodeError, UnicodeError):
        if isinstance(data, str) and format_name in data[:200]:
            raise damaged(what, "it is cut short, or its text was altered") from None
    if not isinstance(tree, dict) or tree.get("format") != format_name:
        raise BadFile(f"That file is not a chemplay {what}.")
    return tree


def check_version(tree: dict[str, Any], newest: int, what: str) -> None:
    version = tree.get("version")
    if type(version) is not int or version < 1:
        raise damaged(what, "its format version is not a whole number")
    if version > newest:
        raise too_new(what, f"it has format {version}, and this one reads up to {newest}")


def convert(tree: dict[str, Any], into: type[T], newest: int, what: str) -> T:
    """Check its version, and then the type of every field."""
    check_version(tree, newest, what)
    try:
        return msgspec.convert(tree, into)
    except msgspec.ValidationError as error:
        raise damaged(what, str(error)) from None


def damaged(what: str, detail: str) -> BadFile:
    return BadFile(f"That {what} is damaged ({detail.rstrip('.'):.200}).")


def too_new(what: str, detail: str) -> BadFile:
    return BadFile(f"That {what} is from a newer chemplay ({detail}). Upgrade to open it.")
