"""A lesson's notebook, read as prose and the calls between it."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from chemplay.errors import BadFile
from chemplay.teaching.lessons import Lesson

_CALL = re.compile(r'chemplay\.(\w+)\((?:"(.*)")?\)')


class Call(NamedTuple):
    function: str
    argument: str


def pages_root() -> Path:
    """A wheel carries `notebooks/` and `lessons/` in `server/`. A checkout has them at its top."""
    package = Path(__file__).parents[1]
    return package / "server" if (package / "server" / "lessons").exists() else package.parent


def read_notebook(lesson: Lesson) -> list[str | Call]:
    """Its Markdown and its calls, in order, without what is only for JupyterLab."""
    path = pages_root() / "lessons" / lesson.notebook
    try:
        cells = json.loads(path.read_bytes())["cells"]
    except (OSError, ValueError):
        raise BadFile(f"{path} is missing or damaged. Install chemplay again.") from None
    read: list[str | Call] = []
    for cell in cells:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            read += [Call(*found) for found in _CALL.findall(source)]
        elif "lab-only" not in cell["metadata"].get("tags", ()):
            read.append(source)
    return read
