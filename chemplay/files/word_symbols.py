"""What Word keeps apart from its text: the letters of its symbol fonts, and its equations."""

import re
from string import ascii_lowercase, ascii_uppercase

from chemplay.files.tidying import UNREADABLE, as_script
from chemplay.files.xml_files import Element

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_FONTS = {
    "Symbol": dict(
        zip(
            f"{ascii_uppercase}{ascii_lowercase}£¥«¬®°±³´·¸¹ºÖ×»ÛÞ",  # noqa: RUF001
            "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖαβχδεφγηιϕκλμνοπθρστυϖωξψζ≤∞↔←→°±≥×•÷≠≡√·≈⇔⇒",
            strict=True,
        )
    )
    | {same: same for same in " !#%&()+,-./0123456789:;<=>?[]_{|}"},
    "Wingdings": {" ": " ", "ß": "←", "à": "→", "è": "→", "ó": "⇔", "ü": "✓", "þ": "✓", "û": "✗"},
}
_PRIVATE = re.compile("[\uf020-\uf0ff]")  # Where Word puts the letters of a symbol font.
# The parts of each form that can be written on one line.
_FORMS = {
    "sSub": ("e", "sub"),
    "sSup": ("e", "sup"),
    "sSubSup": ("e", "sub", "sup"),
    "sPre": ("sup", "sub", "e"),
    "func": ("fName", "e"),
    "box": ("e",),
}


def in_font(text: str, font: str) -> str:
    """Give the letters that a font shows: in Symbol, DH is ΔΗ."""
    if font not in _FONTS and not font.startswith(("Wingdings", "Webdings")):
        return _PRIVATE.sub(UNREADABLE, text)
    letters = _FONTS.get(font, {" ": " "})
    plain = _PRIVATE.sub(lambda private: chr(ord(private[0]) - 0xF000), text)
    return "".join(letters.get(each, each if each > "ÿ" else UNREADABLE) for each in plain)


def equation(element: Element | None) -> str:
    """Write an equation on one line. What cannot be is marked as unreadable."""
    return "" if element is None else "".join(map(_term, element))


def _term(term: Element) -> str:
    def part(name: str) -> str:
        return equation(term.find(_MATH + name))

    def setting(name: str, usual: str) -> str:
        found = term.find(f"{term.tag}Pr/{_MATH}{name}")
        return usual if found is None else found.get(f"{_MATH}val", usual)

    name = term.tag.removeprefix(_MATH)
    if name == "r":
        return term.findtext(f"{_MATH}t") or ""
    if name in _FORMS:
        return "".join(as_script(part(p), p if p in ("sub", "sup") else "") for p in _FORMS[name])
    if name == "f":
        return f"{_bracketed(part('num'))}/{_bracketed(part('den'))}"
    if name == "d":
        inside = setting("sepChr", "|").join(map(equation, term.findall(f"{_MATH}e")))
        return setting("begChr", "(") + inside + setting("endChr", ")")
    if name == "rad" and not part("deg"):
        return f"√{_bracketed(part('e'))}"
    return "" if name.endswith(("Pr", "Start", "End", "proofErr")) else UNREADABLE


def _bracketed(text: str) -> str:
    return text if re.fullmatch(r"[\d.]+|\w", text) else f"({text})"
