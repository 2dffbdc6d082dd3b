"""The lines of a quiz that was typed out, and what each of them is by its own words."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from chemplay.files.tidying import tidy
from chemplay.questions.importing import vocabulary as words
from chemplay.questions.importing.vocabulary import squashed

LineKind = Literal[
    "text", "number", "letter", "bullet", "key", "explanation", "level", "topic", "aside"
]

_BOLD = re.compile(r"(?<!\w)\*\*([^*\s][^*]*+)\*\*(?!\w)")
_ITALIC = re.compile(r"\s*+([*_])(\w{3}[^*]*)\1\s*+")
_RULE = re.compile(r"[-_*=–—. ]{3,}")
_QUESTION = r"(?:Q|Question|Pregunta|Frage|Aufgabe|Pergunta|Quest[aã]o)"
_NUMBER = re.compile(
    rf"(?i:{_QUESTION}\.? ?(?:#|no\.? ?)?(\d{{1,6}})(?: ?[.):]| [-–—]| |$)"
    r"|\(?(\d{1,6})( ?[.)]-?(?!\d)|: | ?[-–] )"
    rf"|(?:{_QUESTION}|P) ?:) ?(?P<rest>.*)"
)
_LETTER = re.compile(
    r"(?:[-•+] )?(?P<mark>[*✓✔✅]\ufe0f? ?)?(?![a-z]\.[a-z]\.)"
    r"[(\[]?(?P<letter>[A-Za-z])(?P<close>\.?\)|[.\]]-?|: | [-–] ) ?(?P<rest>.*)"
)
_BULLET = re.compile(
    r"(?:(?:[-*•] )?(?:[\[(](?P<tick>[ xX*]?)[\])] |(?P<box>[☐☑☒○●]) ?)|[-*•◦▪] )(?P<rest>.+)"
)
_LABELLED = re.compile(
    r"[^\w(]{0,4}\(?(?P<label>[^\W\d_][^\d:=]{0,30}?)\.?"
    r"(?: ?[:=]| [-–—>]+ | is:? | (?=\(?[A-H]\)?$)|$) ?(?P<rest>.*)"
)
_LABELS: dict[LineKind, str] = {
    "key": f"(?:the|la|die)?(?:{words.RIGHT_ANSWER}|{words.ANSWER})|resp|rep|rta",
    "explanation": words.EXPLANATION,
    "level": words.LEVEL,
    "topic": words.SUBJECT,
    "aside": f"{words.POINTS}|{words.CHOICE}|hint|type|ref|reference|source|top|dif|obj|nat|msc",
}
_KEY_AT_THE_END = re.compile(
    r"(?<=\S) [(\[]?((?:Correct )?(?:[Aa]nswer|ANSWER)|Ans|Respuesta|Réponse|Antwort"
    r"|Lösung|Resposta) ?: ?([^:]{1,200})$"
)
_TAGS_AFTER_A_KEY = re.compile(r" (?:PTS|DIF|REF|OBJ|TOP): .*")  # As ExamView writes them.
_KEY_IN_A_LIST = re.compile(r"(\d{1,6}) ?[-–.):=]? ?\(?([A-Ha-hTV])\b\)?[ ,;.|]*")


class Line(Struct):
    number: int  # Its place in the file.
    text: str
    stressed: tuple[tuple[str, str], ...] = ()  # Each stretch in bold or the like, after its style.
    pictures: tuple[tuple[bytes, str], ...] = ()
    in_table: bool = False
    after_blank: bool = False
    kind: LineKind = "text"
    label: str = ""  # Its number or its letter.
    style: str = ""  # What comes after that.
    rest: str = ""  # Its text, less any label.
    ticked: bool = False


def lines_of(text: str) -> Iterator[Line]:
    """Text that was copied from a chat has Markdown's bold, italics, headings and rules."""
    for number, line in enumerate(text.split("\n"), 1):
        bold = tuple(("bold", each) for each in _BOLD.findall(line)) if "**" in line else ()
        line = _BOLD.sub(r"\1", line) if bold else line
        italic = _ITALIC.fullmatch(line)
        yield Line(number, re.sub("^#{1,6} ", "", italic[2] if italic else line), bold)


def classified(lines: Iterable[Line]) -> list[Line]:
    """Say what each line that holds anything is. One that is several things is parted."""
    found, after_blank = [], False
    for line in lines:
        line.text, line.after_blank = tidy(line.text), after_blank
        after_blank = not line.pictures and (not line.text or bool(_RULE.fullmatch(line.text)))
        if not after_blank:
            found += _parted(_classify(line))
    return found


def signs(lines: list[Line]) -> int:
    """Count how many questions this seems to have."""
    keys = sum(line.kind == "key" for line in lines)
    choices = sum(line.kind == "letter" and line.label in "Aa" for line in lines)
    ticks = sum(line.kind == "bullet" and line.ticked for line in lines)
    in_line = sum(
        line.kind == "number" and bool(re.search(r" \(?[Bb]\) ", line.rest)) for line in lines
    )
    return max(keys, choices, ticks, in_line)


def _parted(line: Line) -> list[Line]:
    if (
        line.kind == "key"
        and re.match(r"1\b\D.*2", line.rest)
        and (keys := _listed(line, line.rest))
    ):
        return [replace(line, rest=""), *keys]
    if line.text[:1].isdecimal() and (keys := _listed(line, line.text)):
        return keys
    if line.kind in ("text", "number", "letter") and (end := _KEY_AT_THE_END.search(line.text)):
        before = line.text[: end.start()]
        if line.kind == "letter" or re.search(r"[?.]$|\b[Bb][.)] ", before):
            key = end[2] if end[0][1] not in "([" else end[2].rstrip(")]")
            return [
                _classify(replace(line, text=before)),
                Line(line.number, end[0], kind="key", rest=key),
            ]
    return [line]


def _listed(line: Line, text: str) -> list[Line]:
    """Part "1. B  2. C" into its keys."""
    if _KEY_IN_A_LIST.sub("", text):
        return []
    return [
        replace(line, text=f"{number}. {key}", kind="number", label=number, style=".", rest=key)
        for number, key in _KEY_IN_A_LIST.findall(text)
    ]


def _classify(line: Line) -> Line:
    line.rest = text = line.text
    if found := _NUMBER.fullmatch(text):
        line.kind, line.label, line.style = "number", found[1] or found[2] or "", found[3] or "Q"
    elif (found := _LABELLED.fullmatch(text)) and (kind := _kind_of(found["label"], text)):
        line.kind, line.rest = kind, _TAGS_AFTER_A_KEY.sub("", found["rest"])
        line.rest = line.rest.removesuffix(")") if text.startswith("(") else line.rest
        return line
    elif (found := _LETTER.fullmatch(text)) and found["letter"] not in "xX":
        line.kind, line.label, line.style = "letter", found["letter"], found["close"]
        line.ticked = bool(found["mark"])
    elif found := _BULLET.fullmatch(text):
        line.kind, line.ticked = "bullet", (found["tick"] or found["box"] or " ") in "xX*☑☒●"
    if found:
        line.rest = found["rest"]
    return line


def _kind_of(label: str, text: str) -> LineKind | None:
    word = squashed(label.rpartition("/")[2])  # It may be given in two languages.
    if word == "r" and text[1:2] == ":":  # Respuesta, réponse or resposta.
        return "key"
    kind = next((kind for kind, form in _LABELS.items() if re.fullmatch(form, word)), None)
    # "Solution A" and "The solution is blue" are chemistry.
    is_prose = not re.search(r"[:=]| [-–—>]", text[: len(label) + 8])
    return None if is_prose and not re.search(words.ANSWER, word) and text != label else kind
