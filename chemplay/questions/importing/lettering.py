"""Choices that are written together, and the letters before them, such as "A)"."""

import ast
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress

_LONGEST = 5000
# With its bracket or its stop, and any star that marks it as right.
_LABEL = re.compile(
    r"(?:^|(?<=[\s,;|]))(?P<star>\*?)(?P<open>\(?)(?P<letter>[A-Ha-h1-9])"
    r"(?P<close>\)|\.(?=\s)|(?<!\d)(?::| [-–](?= )))\s*"
)
_LEADING = re.compile(
    r"(?s)\(?([A-Ha-h]|[1-9](?=[.)] ))(?:\)|[.:] |[.:](?![a-zA-Z]\.)(?=[A-Z\d])| [-–] )\s*(\S.*)"
)
_COMMA = re.compile(r", |(?<!\d),|,(?!\d)")


def position_of(mark: str) -> int:
    """2 for '2', 'B' or 'b'."""
    return int(mark) if mark.isdecimal() else ord(mark.lower()) - ord("a") + 1


def labelled(text: str) -> tuple[int, str] | None:
    """(2, 'KOH') for 'B) KOH'."""
    found = _LEADING.fullmatch(text)
    return (position_of(found[1]), found[2]) if found else None


def unlettered(choices: Sequence[str]) -> dict[str, str]:
    """Give each choice less its letter, if they are lettered from A on. Otherwise give nothing."""
    parts = {choice: found for choice in choices if (found := labelled(choice))}
    positions = sorted(position for position, _ in parts.values())
    if len(choices) < 2 or positions != list(range(1, len(choices) + 1)):
        return {}
    return {choice: text for choice, (_, text) in parts.items()}


def pieces(text: str) -> list[tuple[int, str]]:
    """Cut 'a) x  c) y' at each label that is written like its first. A star stays on."""
    if len(text) > _LONGEST or not (labels := list(_LABEL.finditer(text))) or labels[0].start():
        return []
    labels = [label for label in labels if _style(label) == _style(labels[0])]
    ends = [*(label.start() for label in labels[1:]), len(text)]
    return [
        (position_of(label["letter"]), label["star"] + text[label.end() : end].rstrip(" \n,;|"))
        for label, end in zip(labels, ends, strict=True)
    ]


def in_order(found: Sequence[tuple[int, str]]) -> list[str]:
    """Give the pieces' texts if there is one for each letter from A on, and otherwise nothing."""
    texts = dict(found)
    is_whole = len(found) > 1 and all(texts.get(at) for at in range(1, len(found) + 1))
    return [texts[at] for at in sorted(texts)] if is_whole else []


def split_lettered(text: str) -> tuple[str, list[str]]:
    """Part 'Which? A) x, B) y' into what comes first and its choices, if it has any."""
    starts = [each for each in _LABEL.finditer(text[:_LONGEST]) if each["letter"] in "Aa1"]
    for label in starts[:3]:
        choices = in_order(pieces(text[label.start() :]))
        # Two sentences may well end in "A." and "B.".
        if len(choices) > 2 or (choices and (label["close"] == ")" or not label.start())):
            return text[: label.start()].strip(), choices
    return text, []


def split_choices(cell: str) -> tuple[list[str], bool]:
    """Give the choices that one cell lists, and whether only commas part them."""
    if len(cell) > _LONGEST:
        return [cell], False
    if listed := as_list(cell):
        return listed, False
    before, lettered = split_lettered(cell)
    if lettered and not before:
        return lettered, False
    if re.fullmatch(r"\[[^\[\]]*\]", cell):
        cell = cell[1:-1]
    for separator in ("\n", "|", ";", " / "):
        if separator in cell:
            return [each.strip() for each in cell.split(separator) if each.strip()], False
    parts = [each.strip() for each in _COMMA.split(cell) if each.strip()]
    return parts, len(parts) > 1


def as_list(cell: str) -> list[str]:
    """Read a list that a program has written into a cell: ["a", "b"], or {"A": "a", "B": "b"}."""
    if re.match(r"[\[{] ?['\"\d]", cell) and len(cell) < _LONGEST:
        with (
            suppress(
                ValueError, SyntaxError, OverflowError, TypeError, RecursionError, MemoryError
            ),
            warnings.catch_warnings(action="ignore"),
        ):
            listed = ast.literal_eval(cell)
            if isinstance(listed, dict) and "".join(listed).lower() in "abcdefgh"[: len(listed)]:
                listed = list(listed.values())
            if isinstance(listed, list) and all(isinstance(e, str | int | float) for e in listed):
                return [str(each).strip() for each in listed]
    return []


def _style(label: re.Match[str]) -> tuple[str, str, bool, bool]:
    return label["open"], label["close"], label["letter"].isupper(), label["letter"].isdigit()
