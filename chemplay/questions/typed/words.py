"""Names and phrases, whatever their case, accents, hyphens and slips of spelling."""

import re
import unicodedata

from chemplay.chem import names
from chemplay.chem.spelling import modern_locants
from chemplay.questions.typed import without_accents
from chemplay.questions.typed.formulas import read_species
from chemplay.questions.typed.numbers import ROMAN
from chemplay.questions.typed.spelling import is_slip_for, one_spelling

_MOST_SLIPS = 2
_ARTICLE = re.compile(r"^(?:an?|the|el|la|los|las|le|les|der|die|das) (?=\w)|^l'")
# These add nothing where the question has said them: "What type of bond…", "covalent bonding".
_KINDS = """bond reaction shape geometry force structure process group gas metal element ion
    particle lattice energy change state charge test indicator""".split()
_ASKING = r"\b(?:what|which|name)\b(?: \w+){0,3}? "
_NUMBERED_METAL = re.compile(r"\b(iron|copper|lead|tin|cobalt|chromium|manganese) ([1-7])\b")
_ENGLISH = "In As He At Be No Am".split()


def same_words(key: str, given: str, prompt: str) -> bool:
    """Say whether two tidied phrases say the same thing."""
    bare = re.sub(r"[ ^]", "", given)
    if any(not re.search(rf"{re.escape(each)}", bare) for each in _formulas_in(key)):
        return False  # "Co gas" is not "CO gas".
    if _small_marks(key) != _small_marks(given):
        return False
    asked = [kind for kind in _KINDS if re.search(_ASKING + kind, prompt, re.IGNORECASE)]
    if re.search("(?:ic|ent|ar|[dnr]al)$", key):  # After an adjective, these can only be padding.
        asked += _KINDS[: _KINDS.index("group")]
    return any(
        _agree(_without_kind(mine, kinds), _without_kind(theirs, kinds))
        for kinds in ([], asked)[: 1 + bool(asked)]
        for mine in (*_forms(key), _words(key.casefold()))  # The Le of a name is no article.
        for theirs in _forms(given)
    )


def _formulas_in(text: str) -> list[str]:
    words = (word.replace("^", "") for word in re.findall(r"(?<![\w(-])[A-Z][\w^]+(?![\w'])", text))
    shouted = text.isupper() and not re.search(r"\d", text)
    return [word for word in words if word not in _ENGLISH and not shouted and read_species(word)]


def _small_marks(text: str) -> list[str]:
    """Find what is lost with hyphens and capitals: the charge of "Cl- ions", the M of "2 M HCl"."""
    charged = re.findall(r"(?<!\S)([A-Z]\S*-) (?!\d)", text)
    prefixes = re.findall(r"(?<![\w,-])[\d.]+ ?([mM]{1,2})[a-zA-Z]?(?= )", text)
    return ["-" for each in charged if read_species(each)] + prefixes


def _agree(key: list[str], given: list[str]) -> bool:
    if "".join(key) == "".join(given):
        return bool(key)
    if len(key) != len(given):
        return False
    differing = [pair for pair in zip(key, given, strict=True) if pair[0] != pair[1]]
    if len(differing) > _MOST_SLIPS or not all(is_slip_for(*pair) for pair in differing):
        return False
    return not any(_are_two_substances(*pair) for pair in differing)


def _are_two_substances(key: str, typed: str) -> bool:
    """Carbetamide would pass for a slip for carbutamide, but it is a substance in its own right."""
    theirs = names.by_name(typed)
    return bool(theirs and theirs != names.by_name(key) and key.rstrip("s") != typed.rstrip("s"))


def _without_kind(words: list[str], kinds: list[str]) -> list[str]:
    said = len(words) > 1 and re.sub("(?<!ga)s$|ing$", "", words[-1]) in kinds
    return words[:-1] if said else words


def _forms(text: str) -> list[list[str]]:
    """Split a phrase into its words as it stands, and with 2-propanol as propan-2-ol."""
    text = re.sub(
        "[\u03b1-\u03c9]", _letter_name, _ARTICLE.sub("", without_accents(text.casefold()))
    )
    text = re.sub(r"^not ", "non-", text).replace("&", " and ")
    text = re.sub(r"(?<=[a-z]{3}) ?\(([1-7])\)", lambda n: f" {ROMAN[int(n[1])].lower()} ", text)
    text = _NUMBERED_METAL.sub(lambda n: f"{n[1]} {ROMAN[int(n[2])].lower()}", text)
    text = re.sub(r"(?<=\d) to (?=\d)", ":", text)
    modern = modern_locants(re.sub(r"(?<=\d) (?=[a-z])", "-", text))
    return [_words(each) for each in dict.fromkeys((text, modern))]


def _words(text: str) -> list[str]:
    if not re.search(r"[/=*^]|\w ?\+ ?\w", re.sub(r"(?<=[a-z])\^", "", text)):
        text = re.sub(r"\((?![+-]\))|(?<!\([+-])\)|[\[\]]", " ", text)  # Not those of a sum.
    text = re.sub(r"(?<=\d)(?: ?[,-] ?| )(?=\d)", "\0", text)
    # A hyphen at either end is a sign or a charge, and so is that of "charge -1".
    text = re.sub(r"(?<=[\w)])(?! -\d++[^-\0]| -\d+$) ?- ?(?=\w)|(?<!\d)\^|[,;]", " ", text)
    words = re.findall(r"[^\W\d_]+|\S", re.sub(r"(?<!\d)'|[\"“”]", "", text))
    return [one_spelling(word) for word in words]


def _letter_name(letter: re.Match[str]) -> str:
    """Spell out a Greek letter that stands alone, as in "π bond", and not one in a Greek word."""
    around = letter.string[max(0, letter.start() - 1) : letter.end() + 1]
    if len(re.findall("[\u03b1-\u03c9]", around)) > 1:
        return letter[0]
    return f" {unicodedata.name(letter[0]).split()[-1].lower().replace('lamda', 'lambda')} "
