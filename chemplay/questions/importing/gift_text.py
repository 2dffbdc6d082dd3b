"""A piece of text in a GIFT file: its backslashes, its [format] and its LaTeX."""

import re

from chemplay.questions.importing import markup
from chemplay.questions.importing.drafts import Draft

# No control character is left in a file's text, so they can stand in for what is escaped.
_SPECIAL, _STAND_INS = "\\~=#{}:", "\1\2\3\4\5\6\7"
_HIDE = str.maketrans(_SPECIAL, _STAND_INS)
_SHOW = str.maketrans(_STAND_INS, _SPECIAL)
_ESCAPE = re.compile(r"\\([\\~=#{}:]|n(?!(?:u|eq?|abla)\b(?![ '-]\w\w)))")  # LaTeX has \nu.
_FORMAT = re.compile(r"\s*+\[(html|moodle|plain|markdown)\]")
# The braces of \ce{…}, x^{…} and {}^14, which a writer of GIFT often forgets to escape.
_LATEX = re.compile(
    r"(?:(?<=[\\\x01])[a-zA-Z]++|\^|(?<![_\s])_)(?:\{(?![=~#])(?:[^{}]|\{[^{}]*+\})*+\}){1,2}"
    r"|\{\}(?=[\^_])"
)


def hidden(special: str) -> str:
    """The text, with its ~ = # and so on made to mean only themselves."""
    return special.translate(_HIDE)


def with_escapes_hidden(text: str) -> str:
    text = _ESCAPE.sub(lambda escape: " " if escape[1] == "n" else hidden(escape[1]), text)
    return _LATEX.sub(lambda latex: hidden(latex[0]), text) if len(text) < 20_000 else text


def split_format(text: str, form: str) -> tuple[str, str]:
    """Give its format, and the rest. Text that does not say is like its question."""
    named = _FORMAT.match(text)
    return (named[1], text[named.end() :]) if named else (form, text)


def plain(text: str, form: str, draft: Draft, *, is_prompt: bool) -> str:
    form, text = split_format(text, form)
    return markup.plain(text.translate(_SHOW), form, draft, pictures=is_prompt)
