"""Gathering the lines of a quiz that was typed out into a block for each question."""

import re
from collections import defaultdict

from msgspec import Struct

from chemplay.questions.importing.numbered_lines import Line

_MARKS = re.compile(r" (\[\d( marks?)?\]|\(\d marks?\))$")
_MOST_ITEMS = 12
_LONGEST = 3000  # Text past this is skipped as too long anyway, so no more is joined to it.


class Block(Struct):
    first: Line
    stem: list[Line] = []
    items: list[Line] = []  # With numbers or bullets. They are choices unless lettered ones follow.
    choices: list[Line] = []
    keys: list[str] = []
    solution: str = ""  # This is its key if it has no other, and otherwise its working.
    notes: dict[str, str] = {}  # Its explanation, level and topic.
    among_keys: bool = False  # It stands under a heading such as "Answers".
    unpaired: bool = False  # The list of keys has its number more or less often than the quiz has.

    @property
    def number(self) -> str:
        return self.first.label if self.first.kind == "number" else ""

    @property
    def is_answered(self) -> bool:
        return bool(self.keys or self.solution)

    @property
    def is_bare(self) -> bool:
        return not (self.items or self.choices or self.is_answered or self.notes)


def blocks(lines: list[Line]) -> list[Block]:
    """Blank lines are optional. Keys that are listed apart go to their questions."""
    gatherer = _Gatherer(lines)
    while gatherer.at < len(lines):
        gatherer.take(lines[gatherer.at])
        gatherer.at += 1
    for block in (each for each in gatherer.found if each.solution):
        if block.keys or any(line.ticked for line in block.choices):
            block.notes.setdefault("explanation", block.solution)
        else:
            block.keys.append(block.solution)
    return _with_listed_keys(gatherer.found)


class _Gatherer:
    def __init__(self, lines: list[Line]) -> None:
        self.lines, self.at, self.found = lines, 0, list[Block]()
        self._open: Block | None = None
        self._among_keys, self._last_kind = False, ""

    def take(self, line: Line) -> None:
        kind = line.kind
        match kind:
            case "number":
                self._take_numbered(line)
            case "letter" if self._is_a_choice(line):
                self._take_choice(line)
            case "bullet" if self._open and not (self._open.choices or self._open.is_answered):
                self._open.items.append(line)
            case "key":
                self._take_key(line)
            case "explanation" | "level" | "topic" | "aside" if self._open:
                if kind != "aside":
                    self._open.notes[kind] = line.rest
            case _ if self._runs_on(line):
                return
            case _:
                line.kind, line.rest = "text", line.text
                self._take_text(line)
        self._last_kind = line.kind

    def _ahead(self, by: int = 1) -> Line:
        return self.lines[self.at + by] if self.at + by < len(self.lines) else Line(0, "")

    def _start(self, line: Line) -> Block:
        self._open = Block(line, among_keys=self._among_keys)
        self.found.append(self._open)
        return self._open

    def _take_numbered(self, line: Line) -> None:
        if self._open and (count := self._items_from_here(self._open)):
            self._open.items += self.lines[self.at : self.at + count]
            self.at += count - 1
        else:
            self._start(line).stem.append(line)

    def _items_from_here(self, block: Block) -> int:
        """Count the lines 1, 2, 3 that are inside a question, and are not questions themselves."""
        count, line = 0, self._ahead(0)
        if not block.is_bare or block.among_keys or line.style == "Q":
            return 0
        while count < _MOST_ITEMS and (item := self._ahead(count)).kind == "number":
            is_next_question = self._ahead(count + 1).label == "1" or item.rest.endswith("?")
            if (item.label, item.style) != (str(count + 1), line.style) or is_next_question:
                break
            count += 1
        after = self._ahead(count)
        is_answered = after.kind == "letter" or (after.kind == "key" and after.rest)
        return count if count > 1 and (block.first.kind == "number" or is_answered) else 0

    def _is_a_choice(self, line: Line) -> bool:
        """Whether it is, since "E. coli is…" starts a question."""
        is_listing = self._open and self._open.choices and not self._open.is_answered
        return bool(is_listing) or line.label in "Aa"

    def _take_choice(self, line: Line) -> None:
        block, after = self._open, self._ahead()
        if block and line.label == "A" and line.style == ": " and after.label not in ("B", "b"):
            block.keys.append(line.rest)  # Q: and A:
            return
        if not block or (block.choices and block.is_answered):
            block = self._start(line)
        block.choices.append(line)
        block.among_keys = self._among_keys = False

    def _take_key(self, line: Line) -> None:
        after = self._ahead()
        if (not line.rest and after.kind == "number" and after.style != "Q") or _heads_keys(line):
            self._open, self._among_keys = None, after.kind == "number"
        elif line.rest:
            block = self._open or self._start(line)
            if re.match("(?i).{0,4}solu", line.text):
                block.solution = line.rest
            elif line.rest.strip("_.… "):  # A worksheet has a gap here.
                block.keys.append(_MARKS.sub("", line.rest))
        elif self._open and after.text and after.kind in ("text", "letter", "bullet"):
            if self._ahead(2).kind in ("letter", "bullet"):
                return  # "Answers:" heads its choices.
            self._open.keys.append(after.rest if after.kind == "bullet" else after.text)
            self.at += 1

    def _runs_on(self, line: Line) -> bool:
        """Join a line to the choice or the explanation that it is the rest of."""
        block, after = self._open, self._ahead()
        if not block or line.pictures:
            return False
        starts_another = after.kind == "letter" and after.label in "Aa"
        if self._last_kind == "explanation":
            if starts_another or (line.after_blank and block.notes["explanation"]):
                return False
            block.notes["explanation"] = _joined(block.notes["explanation"], line)
            return True
        if self._last_kind != "letter" or block.is_answered or starts_another or line.after_blank:
            return False
        if not (
            after.kind == "letter" or (after.kind == "key" and after.rest) or line.text[0].islower()
        ):
            return False
        last = block.choices[-1]
        last.rest, last.text = _joined(last.rest, line), _joined(last.text, line)
        return True

    def _take_text(self, line: Line) -> None:
        block = self._open
        is_apart = line.after_blank and line.text and block and block.first.kind != "number"
        if (
            block
            and block.items
            and not (block.choices or block.keys)
            and self._ahead().kind == "letter"
        ):
            block.items.append(line)
        elif block and block.is_bare and not is_apart:
            block.stem.append(line)
        else:
            self._start(line).stem.append(line)


def _joined(text: str, line: Line) -> str:
    return f"{text} {line.text}" if len(text) < _LONGEST else text


def _heads_keys(line: Line) -> bool:
    return not line.rest and bool(re.search("(?i)key|scheme|gabarito|corrig", line.text))


def _with_listed_keys(found: list[Block]) -> list[Block]:
    """Where numbers start again in each section, the keys are taken in the same order."""
    asked, keyed = defaultdict[str, list[Block]](list), defaultdict[str, list[Block]](list)
    questions = []
    for block in found:
        is_a_letter = re.fullmatch(r"\(?[A-Ha-h][.)]?", block.first.rest)
        if block.number in asked and not block.choices and (block.among_keys or is_a_letter):
            keyed[block.number].append(block)
        else:
            questions.append(block)
            if block.number:
                asked[block.number].append(block)
    for number, entries in keyed.items():
        for block, entry in zip(asked[number], entries, strict=False):
            key = re.sub(r"(?i)^(correct )?answer ?: ?", "", entry.first.rest)
            block.keys += entry.keys or [key]
            block.notes = entry.notes | block.notes
        for block in asked[number]:
            block.unpaired = len(entries) != len(asked[number])
    return questions
