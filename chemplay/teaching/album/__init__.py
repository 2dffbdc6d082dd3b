"""The album's sets of molecules, and how a molecule is filed in it. See docs/challenges.md."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache

import msgspec
from msgspec import Struct

from chemplay.chem.molecule import Molecule
from chemplay.chem.toolkit.structures import canonical
from chemplay.errors import BadMolecule
from chemplay.files.package_data import read_toml


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """One place in the album. Its words are in English."""

    name: str
    smiles: str
    line: str

    @property
    def key(self) -> str:
        return filed_under(self.smiles)


class AlbumSet(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    colour: str
    entries: tuple[Entry, ...]

    def count_in(self, keys: Iterable[str]) -> int:
        return len({entry.key for entry in self.entries}.intersection(keys))


@cache
def album_sets() -> list[AlbumSet]:
    return msgspec.convert(read_toml(__package__, "sets.toml")["sets"], list[AlbumSet])


def place_of(key: str) -> tuple[AlbumSet, Entry] | None:
    """Find the set and the entry that a molecule fills, if it has one."""
    places = ((each, entry) for each in album_sets() for entry in each.entries)
    return next((place for place in places if place[1].key == key), None)


@lru_cache(maxsize=4096)
def filed_under(smiles: str) -> str:
    """Give a molecule's key, which its stereoisomers share."""
    return canonical(smiles, stereo=False)


def read_keys(stored: Iterable[str]) -> set[str]:
    """Respell stored keys, which a file or another version of the toolkit may have written."""
    return set(filter(None, map(_respelled, stored)))


@lru_cache(maxsize=4096)
def _respelled(stored: str) -> str:
    with suppress(BadMolecule):
        return filed_under(Molecule.from_smiles(stored).smiles)
    return ""
