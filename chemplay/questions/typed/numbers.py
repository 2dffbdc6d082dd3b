"""Numbers, however they are written: 1,5×10³, 1.5e3, 1 500, 3/2, 10^-4, 2- or "three"."""

import math
import re
import unicodedata
from typing import NamedTuple

_DIGITS = r"(?:\d|[.,](?= ?\d))(?:[\d.,' ]|·(?! ?10 ?(?:\^|\*\*|-)))*"
_RAISE = r" ?(?:\^|\*\*) ?"
_EXPONENT = r"(?:[({] ?[+-]? ?\d{1,3}(?:\.\d+)? ?[)}]|[+-]? ?\d{1,3}(?:\.\d+)?)(?!\d)"
_SIGN = r"(?P<sign>[+-]|minus |negative |plus |positive )? ?"
_FORMS = [
    re.compile(_SIGN + form, re.IGNORECASE)
    for form in (
        rf"10(?:{_RAISE}|(?=-\d))(?P<power>{_EXPONENT})",
        r"(?P<digits>\d{1,3})\^(?P<times>\d)$",
        r"(?P<whole>\d{1,9}) (?P<digits>\d{1,3}) ?/ ?(?P<below>\d{1,3})(?!\d)",
        rf"(?P<digits>{_DIGITS})"
        rf"(?:(?:e ?\^?|[x×*·] ?1 ?0(?:{_RAISE}| ?))(?P<power>{_EXPONENT}))?"
        r"(?: ?/ ?(?P<below>\d[\d ]*(?:\.\d+)?))?",
    )
]
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:(?:\1\d{3})+\.?|(?:\1\d{3})*(?!\1)[.,]\d*)")
# A gap parts digits only in threes, or follows the point, where a phone puts one.
_SPACED = re.compile(r"(?:\d{1,3}(?:[ ']\d{3})+|\d*)(?:(?:[,·]|\. ?)(?:\d{3} )*\d*)?")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2},\d{3}")
_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_WORDS: dict[str, float] = {
    **{word: at for at, word in enumerate(_SMALL)},
    **{word: 20 + 10 * at for at, word in enumerate(_TENS)},
    "none": 0,
    "nought": 0,
    "half": 0.5,
    "a half": 0.5,
    "one half": 0.5,
    "a": 1,
}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_SCALE = re.compile(rf" ?({'|'.join(_SCALES)})\b", re.IGNORECASE)
_SPELT = re.compile(
    rf"{_SIGN}(?:(?P<tens>{'|'.join(_TENS)})[ -]?(?P<ones>{'|'.join(_SMALL[1:10])})"
    rf"|(?P<word>{'|'.join(sorted(_WORDS, key=len, reverse=True)[:-1])}|a(?={_SCALE.pattern})))\b",
    re.IGNORECASE | re.ASCII,
)
ROMAN = "0 I II III IV V VI VII VIII".split()


class Number(NamedTuple):
    values: tuple[float, ...]  # 1,500 is 1500 in London, and then 1.5 in Paris.
    rest: str  # What follows it.


def read_number(text: str) -> Number | None:
    """Read the number that some tidied text begins with."""
    text = "".join(str(unicodedata.decimal(each, each)) for each in text)
    if spelt := _SPELT.match(text):
        words = filter(None, map(spelt.group, ("tens", "ones", "word")))
        found, values = spelt, [sum(_WORDS[word.lower()] for word in words)]
    elif written := next(filter(None, (form.match(text) for form in _FORMS)), None):
        found, values = written, _values(written.groupdict(""))
    else:
        return None
    rest, sign = text[found.end() :], (found["sign"] or "").strip().lower()
    while scale := _SCALE.match(rest):
        rest, values = rest[scale.end() :], [v * _SCALES[scale[1].casefold()] for v in values]
    if not sign and rest.strip() in ("+", "-"):  # As a charge is written.
        rest, sign = "", rest.strip()
    way = -1 if sign in ("-", "minus", "negative") else 1
    return Number(tuple(way * value for value in values), rest.strip()) if values else None


def read_roman(text: str) -> Number | None:
    """Read an oxidation state or a group, such as VI or -II."""
    numeral = text.lstrip("+-").upper()
    if numeral not in ROMAN or len(text) > len(numeral) + 1:
        return None
    return Number((ROMAN.index(numeral) * (-1 if text[0] == "-" else 1),), "")


def _values(parts: dict[str, str]) -> list[float]:
    runs = (parts.get(name, "").strip() for name in ("digits", "below"))
    if any(re.search("[ ']", run) and not _SPACED.fullmatch(run) for run in runs):
        return []
    digits = re.sub("[ ']", "", parts.get("digits") or "1").replace("·", ".")
    if grouped := _GROUPED.fullmatch(digits):
        forms = [digits.replace(grouped[1], "")]
    else:
        forms = [digits.replace(",", "")] * bool(_EITHER_WAY.fullmatch(digits)) + [digits]
    power = float(re.sub("[ (){}]", "", parts.get("power") or "0"))
    try:
        scale = 10 ** (power % 1) / float(parts.get("below", "").replace(" ", "") or 1)
        values = [float(f"{form.replace(',', '.')}e{math.floor(power)}") for form in forms]
    except (ValueError, ZeroDivisionError):
        return []
    whole, times = float(parts.get("whole") or 0), int(parts.get("times") or 1)
    return [whole + value**times * scale for value in values]
