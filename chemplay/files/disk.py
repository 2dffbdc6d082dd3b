"""Reading and writing a user's file, with a message for whatever goes wrong."""

import os
from pathlib import Path

from chemplay.errors import BadFile
from chemplay.files.limits import LARGEST_SAVE, LARGEST_SHEET

_MOST_BYTES = max(LARGEST_SAVE, LARGEST_SHEET)


def read_file(path: str | os.PathLike[str]) -> bytes:
    """No more than it takes to tell that a file is too large."""
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(_MOST_BYTES + 1)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise BadFile(f"Could not read {path!s:.200}: {_cause(error)}.") from None


def write_file(path: str | os.PathLike[str], data: bytes) -> None:
    """Write beside the file and then swap, so that a full disk cannot spoil an earlier save."""
    try:
        draft = Path(path).with_name(f".{Path(path).name}.{os.getpid()}.draft")
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, TypeError, ValueError) as error:
        raise BadFile(f"Could not write {path!s:.200}: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or "that is not a file's path"
