"""Whether what was typed is one of a key's wordings. The key decides how both are read."""

import re
from collections.abc import Iterator

from chemplay.chem.periodic import periodic_table
from chemplay.questions.typed import answer_in, on_one_line
from chemplay.questions.typed.formulas import read_configuration, read_species, same_species
from chemplay.questions.typed.numbers import read_number
from chemplay.questions.typed.quantities import read_quantity
from chemplay.questions.typed.units import read_unit
from chemplay.questions.typed.words import same_words

_CONDITIONS = re.compile(r"-\([^→]*\)(?=→)|(?<=[⇌⇄])\(.*?\)(?= )|(?<=>)\[[^\]]*\](?= )")
_REVERSIBLE = r"<[-=]*>|[⇌⇋⇄⇆↔⟷⇔]"
_ARROWS = (
    rf"{_REVERSIBLE}|[-=]+>|[→⟶⇒➔➝]",
    r"(?<=[\w)\]^]-)[-=]+>",
    " = ",
    r"=|(?<![-<])>",
)
# A plus that joins two terms has a term after it. Any other is a charge.
_PLUS = re.compile(
    r"(?<=[^\s^(])\s?\+ ?(?=[\d/.()]{0,7} ?(?:\^|[^\W\d]|\[))(?!\d? ?\((?:aq|[slg])\))"
)
_ION = re.compile(r"^(?:an?|[Tt]he) | (?i:ions?)$")
_LIST = re.compile(r"(?<!\d), ?|, (?!\d)|,(?=[A-Z])| and | & ")
_SHELLS = re.compile(r"[1-9]\d?(?:(?:, ?| )\d\d?)+|\d\d?(?:\.\d\d?){2,}")


def same_answer(key: str, given: str, prompt: str) -> bool:
    """Say whether a typed answer means just what this wording of the key does."""
    if on_one_line(key) == on_one_line(given):
        return True
    key, given, prompt = answer_in(key), answer_in(given), on_one_line(prompt)
    if (ion := _ION.sub("", key)).endswith(("+", "-")) and read_species(ion):
        key, given = ion, _ION.sub("", given)
    sides = next(_sides(key, _ARROWS[:3]), None) or ("+" in key and next(_sides(key, "="), None))
    formulas = [
        each[0].formula
        for side in sides or [key]
        for each in map(read_species, _terms(side))
        if each
    ]
    # In H2O(l) → H2O(g), the states are the answer.
    strict = bool(re.search(r"\bstate", prompt, re.I)) or len(set(formulas)) < len(formulas)
    if not sides or not (formulas or not re.search("=(?!>)", key)):
        return _same_terms(key, given, prompt, strict)
    if "reversible" in prompt and re.search(_REVERSIBLE, key) and not re.search(_REVERSIBLE, given):
        return False
    return any(
        all(_same_terms(*pair, prompt, strict) for pair in zip(sides, theirs, strict=True))
        for theirs in _sides(given, _ARROWS)
    )


def _sides(text: str, arrows: str | tuple[str, ...]) -> Iterator[list[str]]:
    """Split an equation in each way that it can be: in 2Cl-->Cl2, one hyphen is a charge."""
    text = _CONDITIONS.sub("", text)
    for arrow in arrows:
        sides = [side.strip() for side in re.split(arrow, text)]
        if len(sides) == 2 and all(sides):
            yield sides


def _terms(side: str) -> list[str]:
    return [term.strip() for term in _PLUS.split(side)]


def _same_terms(key: str, given: str, prompt: str, strict: bool) -> bool:
    """Terms that are joined by a plus may come in any order. Those of a list may not."""
    wanted, typed = _terms(key), _terms(given.replace(" and ", " + "))
    if len(wanted) > 1 and all(read_species(t) or re.fullmatch(r"[\w ()-]{3,}", t) for t in wanted):
        for term in wanted:
            found = next((each for each in typed if _same_term(term, each, prompt, strict)), None)
            if found is None:
                return False
            typed.remove(found)
        return not typed
    wanted, typed = _LIST.split(key), _LIST.split(given)
    if len(wanted) > 1 and all(map(read_species, wanted)):
        return len(wanted) == len(typed) and all(
            same_species(*pair, needs_state=strict) for pair in zip(wanted, typed, strict=True)
        )
    return _same_term(key, given, prompt, strict)


def _same_term(key: str, given: str, prompt: str, strict: bool) -> bool:
    if subshells := read_configuration(key):
        typed = read_configuration(given)
        return typed == subshells or ("order" not in prompt and sorted(typed) == sorted(subshells))
    if _SHELLS.fullmatch(key):
        return re.split(r"[ ,.]+", given) == re.split(r"[ ,.]+", key)
    if (verdict := _same_quantity(key, given, prompt)) is not None:
        return verdict
    if read_species(key) and (key not in ("No", "e") or re.search("symbol|element", prompt)):
        return same_species(key, given, needs_state=strict) or (
            key in periodic_table() and "unit" in prompt and _same_unit(key, given) is True
        )
    if (verdict := _same_unit(key, given)) is not None:
        return verdict
    return same_words(key, given, prompt)


def _same_quantity(key: str, given: str, prompt: str) -> bool | None:
    """Mark against a key such as "0.25 M". None if it is no number, like 2s, 14C or 2+."""
    if re.fullmatch(r"[1-7][spdf]|\d ?[+-]|(?i:none|half)", key):
        return None
    number = read_number(key)
    unit = number and read_unit(number.rest)
    if not number or not unit or unit.words or (" " not in key and read_species(key)):
        return None
    typed = read_quantity(given, number.rest, prompt)
    if not typed or (key[0] in "+-" and given[-1:] in "+-"):  # +2 is no charge of 2+.
        return None if key[0].isalpha() else False
    return any(typed.is_near(repr(value), 0) for value in number.values[:1]) or (
        typed.in_its_unit and typed.values == number.values
    )


def _same_unit(key: str, given: str) -> bool | None:
    """Mark against a key such as "mol/dm³". None if it is not the symbol of a unit."""
    wanted, typed = read_unit(key), read_unit(given)
    if (
        re.fullmatch(r"[^\W\d]{4,}|\(?[a-ln-z]\)?|.*\d ?[a-z]{3,}.*", key)
        or not wanted
        or not typed
    ):
        return None
    if not wanted.units or wanted.words or (not typed.units and not key.isalpha()):
        return None
    return bool(wanted.units & typed.units) and not typed.words
