"""What a reader finds in a file, before it is checked."""

from typing import Literal, get_args

from msgspec import Struct

from chemplay.locale import tr_later
from chemplay.questions.question import Lines

# What a file says of the kind. With "any", one of several right choices will do.
Stated = Literal["", "single", "several", "any", "true-false", "number", "typed"]


class Problem(Struct, frozen=True):
    place: str  # "Row 9", or "Line 12".
    reason: str

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}"


class Skipped(Exception):
    """One question cannot be asked. The rest of its file is still read."""


class Draft(Struct):
    place: str
    prompt: str = ""
    choices: list[str] = []
    right: list[str] = []
    kind: Stated = ""
    topic: str = ""
    level: str = ""
    explanation: str = ""
    tolerance: str = ""
    unit: str = ""
    structure: str = ""
    pictures: list[tuple[bytes, str]] = []  # With descriptions. One that is elsewhere has no bytes.
    doubts: list[str] = []  # Each becomes a warning, if the question is kept.


def longest(field: object) -> int:
    """The limit that a question is held to when it is stored."""
    return int(get_args(field)[1].max_length)


MOST_ANSWERS = longest(Lines)
LOST_MEDIA = tr_later(
    "It has a picture, a sound or a link, which is left out. Check that it needs none."
)
RAN_TOGETHER = tr_later("It has a table, whose rows were run together. Check that it can be read.")


def quoted(text: str) -> str:
    text = text.replace("\n", " ")
    return f"“{text}”" if len(text) <= 40 else f"“{text[:39]}…”"
