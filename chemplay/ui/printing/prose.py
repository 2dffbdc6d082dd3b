"""A lesson's words, fit for paper."""

import re
import tomllib
from functools import cache

import mistune
from markupsafe import Markup

from chemplay.teaching.lessons import Lesson
from chemplay.ui.templating import FOLDER

_MARKDOWN = mistune.create_markdown(escape=True, plugins=["table"])
_LINK = re.compile(r"\[([^\]]+)\]\([^)]+\)")


def as_html(markdown: str) -> Markup:
    return Markup(_MARKDOWN(_LINK.sub(r"\1", markdown)))


def reworded(text: str, lesson: Lesson) -> str:
    """With what it says about the screen replaced by what to do with a pencil."""
    for passage, on_paper in rewordings().get(lesson.name, {}).items():
        text = pattern(passage).sub(on_paper, text)
    return text


def pattern(passage: str) -> re.Pattern[str]:
    return re.compile(".*?".join(map(re.escape, passage.split(" … "))), re.DOTALL)


@cache
def rewordings() -> dict[str, dict[str, str]]:
    return tomllib.loads((FOLDER / "printing" / "rewordings.toml").read_text("utf-8"))
