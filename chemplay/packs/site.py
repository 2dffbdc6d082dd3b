"""What this server offers: everything, or what a published folder chose."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct

from chemplay.files.disk import read_file
from chemplay.files.json_files import convert, parse
from chemplay.packs.pack import Pack

FILE = "chemplay-site.json"
FORMAT = "chemplay-site"
VERSION = 1

_PACK_VARIABLE = "CHEMPLAY_PACK"


class Site(Struct, frozen=True):
    """None stands for all the games, or all the lessons."""

    games: tuple[str, ...] | None = None
    lessons: tuple[str, ...] | None = None
    pack: str = ""  # A path from the site's folder.

    def has_game(self, game: str) -> bool:
        return self.games is None or game in self.games

    def has_lesson(self, lesson: str) -> bool:
        return self.lessons is None or lesson in self.lessons

    def encode(self) -> bytes:
        tree = {"format": FORMAT, "version": VERSION} | msgspec.to_builtins(self)
        return msgspec.json.format(msgspec.json.encode(tree)) + b"\n"


def this_site() -> Site:
    """A kernel starts in its notebook's folder, just below the site's."""
    path = Path("..", FILE)
    if not path.is_file():
        return Site()
    what = f"site's list of pages ({FILE})"
    return convert(parse(read_file(path), FORMAT, what), Site, VERSION, what)


def offer_pack(path: Path | None) -> None:
    """To every kernel that this process starts. A bad file is refused now, and not on each page."""
    if path:
        Pack.read(path := path.expanduser())
        os.environ[_PACK_VARIABLE] = str(path.resolve())


def served_pack() -> Pack | None:
    """The one that `--pack` names, or else the site's."""
    if path := os.environ.get(_PACK_VARIABLE):
        return Pack.read(path)
    listed = this_site().pack
    return Pack.read(Path("..", listed)) if listed else None
