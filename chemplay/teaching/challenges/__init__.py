"""The ladders of challenges: one for the bench, and one for each game. See docs/challenges.md."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from hashlib import sha256
from importlib.resources import files

import msgspec

from chemplay.files.package_data import read_toml
from chemplay.games import GAMES
from chemplay.teaching.challenges.challenge import BENCH, Challenge

TODAY = "today"


def ladder_names() -> list[str]:
    """List the bench, and each game that has challenges."""
    data = files(__package__) / "data"
    return [name for name in (BENCH, *GAMES) if (data / f"{name}.toml").is_file()]


@cache
def ladder(name: str) -> list[Challenge]:
    """Give the challenges of the bench or of one game, easiest first."""
    source, rungs = read_toml(__package__, f"{name}.toml"), []
    usual = source.get("usual", {})
    for number, (key, own) in enumerate(source["challenges"].items(), 1):
        fields = usual | own | {"position": usual.get("position", {}) | own.get("position", {})}
        common = {each: fields.pop(each) for each in Challenge.__struct_fields__ if each in fields}
        place = {"name": key, "ladder": name, "number": number, "table": fields}
        rungs.append(msgspec.convert(common | place, Challenge))
    return rungs


def all_challenges() -> dict[str, Challenge]:
    return {each.name: each for name in ladder_names() for each in ladder(name)}


def challenge_of(day: date, offered: Sequence[Challenge]) -> Challenge:
    """Pick a day's challenge. Each comes once, in a fixed shuffle, before any comes again."""
    shuffled = sorted(offered, key=lambda each: sha256(each.name.encode()).digest())
    return shuffled[day.toordinal() % len(shuffled)]
