"""The work file, which carries all of one student's work to another device: see docs/saves.md."""

import secrets
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from chemplay.files.json_files import WORK_FORMAT, convert, damaged, parse
from chemplay.files.limits import LARGEST_WORK_FILE
from chemplay.locale import tr
from chemplay.naming import is_showable
from chemplay.teaching.mastery import Evidence
from chemplay.teaching.work import LONGEST_NICKNAME

VERSION = 1
MOST_PIECES = 2000
MOST_SUPERSEDED = 50_000
MOST_ANSWERS = 10_000
PRACTICE = "practice"

Tag = Annotated[str, Meta(min_length=1, max_length=32)]


def new_tag() -> str:
    return secrets.token_hex(8)


class Piece(Struct, frozen=True, omit_defaults=True):
    """A piece is one game, deck, collection, lesson, bench or shelf of trophies, or practice."""

    kind: Annotated[str, Meta(max_length=40)]
    of: Annotated[str, Meta(max_length=200)]  # A game's id, a lesson's name or a bench's place.
    tag: Tag  # Random. It names this version of the piece, on every device.
    content: dict[str, Any]
    played: Annotated[float, Meta(ge=0)] = 0  # When a game last changed, in seconds since 1970.

    @classmethod
    def holding(cls, kind: str, of: str, content: object, played: float = 0) -> "Piece":
        return cls(kind, of, new_tag(), as_tree(content), played)


class Practice(Struct, frozen=True):
    """This is the content of the piece that holds answers from practice and study games."""

    answers: Annotated[list[Evidence], Meta(max_length=MOST_ANSWERS)]


class WorkFile(Struct, frozen=True):
    """A work file lists its pieces, and the earlier versions that they take the place of."""

    format: str
    version: int
    nickname: Annotated[str, Meta(max_length=LONGEST_NICKNAME)]
    pieces: Annotated[list[Piece], Meta(max_length=MOST_PIECES)]
    superseded: Annotated[list[Tag], Meta(max_length=MOST_SUPERSEDED)]

    @classmethod
    def of(cls, nickname: str, pieces: list[Piece], superseded: list[str]) -> "WorkFile":
        return cls(WORK_FORMAT, VERSION, nickname, pieces, superseded[-MOST_SUPERSEDED:])

    @classmethod
    def decode(cls, data: bytes) -> "WorkFile":
        """Read a file, and leave each piece's content to be checked. Raises BadFile."""
        tree = parse(data, WORK_FORMAT, "work", LARGEST_WORK_FILE)
        file = convert(tree, cls, VERSION, "work")
        if not is_showable(file.nickname):
            raise damaged("work", tr("its nickname is not one that a student can have"))
        return file

    def encode(self) -> bytes:
        return msgspec.json.encode(self)

    def within_limits(self) -> "WorkFile":
        """Leave out the oldest games, if the file would otherwise be too large to open."""
        latest_first = sorted(self.pieces, key=lambda piece: (piece.kind == "game", -piece.played))
        room = LARGEST_WORK_FILE - len(replace(self, pieces=[]).encode())
        fitting = []
        for piece in latest_first[:MOST_PIECES]:
            if (room := room - len(msgspec.json.encode(piece)) - len(",")) >= 0:
                fitting.append(piece)
        return replace(self, pieces=fitting)


def as_tree(content: object) -> dict[str, Any]:
    """Give a struct as plain JSON values, which compare equal to those read from a file."""
    tree: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(content))
    return tree
