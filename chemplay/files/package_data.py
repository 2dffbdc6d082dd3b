"""The data files that come with chemplay."""

import tomllib
from importlib.resources import files
from typing import Any


def read_toml(package: str, name: str) -> dict[str, Any]:
    """From the package's `data` folder."""
    return tomllib.loads((files(package) / "data" / name).read_text("utf-8"))
