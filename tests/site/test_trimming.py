import re
import subprocess
import sys
import tomllib
from pathlib import Path

import networkx as nx

import chemplay
from chemplay.hosts.site.trimming import STAND_INS, toml_as_json, trimmed, with_lazy_networkx

SOURCE = b'''
"""A long description."""
from dataclasses import dataclass
from functools import singledispatch
from typing import TYPE_CHECKING, overload

if TYPE_CHECKING:
    from nowhere import Thing
else:
    Thing = int

@overload
def twice(value: int) -> int: ...
def twice(value: Thing, *, by: int = 2) -> Thing:  # A comment.
    return value * by

@dataclass
class Point:
    x: int = 3

@singledispatch
def kind(value): return "other"
@kind.register
def _(value: int): return "whole"

result = twice(Point().x), kind(1), kind("1")
'''
WHERE_EACH_IS = """
import sys, networkx as nx
print(sum(name.startswith("networkx") for name in sys.modules))
for name in sys.argv[1:]:
    found = getattr(nx, name)
    print(name, getattr(found, "__module__", None), getattr(found, "__name__", None))
"""


def test_trimmed_code_does_the_same_without_what_is_only_for_readers():
    exec(SOURCE, whole := {"__name__": __name__})
    exec(short := trimmed(SOURCE), same := {"__name__": __name__})
    assert whole["result"] == same["result"] == (6, "whole", "other")
    assert re.findall(rb"description|comment|nowhere|@overload|-> ", short) == []


def test_code_for_a_later_python_is_left_as_it_is():
    assert trimmed(b"later ?? syntax  # Kept.") == b"later ?? syntax  # Kept."


def test_every_data_file_reads_the_same_in_a_browser():
    exec(STAND_INS["tomllib/__init__.py"], in_browser := {})
    files = list(Path(chemplay.__file__).parent.rglob("*.toml"))
    assert len(files) > 30
    for file in files:
        read = in_browser["loads"](toml_as_json(file.read_bytes()).decode())
        assert repr(read) == repr(tomllib.loads(file.read_text("utf-8"))), file.name


def test_lazy_networkx_starts_small_and_has_all_that_it_or_chemplay_asks_of_it(tmp_path):
    root = Path(nx.__file__).parents[1]
    sources = (file for file in root.glob("networkx/**/*.py") if "tests" not in file.parts)
    files = {file.relative_to(root).as_posix(): file.read_bytes() for file in sources}
    for name, data in with_lazy_networkx(files).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    ours = (file.read_bytes() for file in Path(chemplay.__file__).parent.rglob("*.py"))
    code = b"\n".join([*map(trimmed, files.values()), *ours]).decode()
    asked = sorted(name for name in {*re.findall(r"\bnx\.(\w+)", code)} if name in vars(nx))

    def seen_from(folder):
        command = [sys.executable, "-c", WHERE_EACH_IS, *asked]
        return subprocess.check_output(command, cwd=folder, text=True).splitlines()

    (loaded, *lazily), (all_of_them, *usually) = seen_from(tmp_path), seen_from(root)
    assert int(loaded) < int(all_of_them) / 5
    assert lazily == usually
