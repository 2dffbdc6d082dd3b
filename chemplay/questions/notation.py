"""Turning the LaTeX and mhchem in a prompt or a key into plain Unicode."""

import re
from collections.abc import Callable

from chemplay.chem.elements import is_metal
from chemplay.chem.periodic import periodic_table
from chemplay.errors import ChemplayError
from chemplay.locale import tr
from chemplay.questions import latex_symbols as known
from chemplay.questions.latex_symbols import labelled, lowered, raised

DEEPEST = 20
LONGEST = 5000

_NOTHING = "\N{WORD JOINER}"  # Something was read, and shows nothing.
_ARROWS = "|".join(map(re.escape, known.MHCHEM_ARROWS))
_STATE = r"\((?:aq|[slg])\)"
_ENDS_SPECIES = rf"(?=$|[\s,;:/|)\]+]|\.(?!\w)|\\|{_STATE}|{_ARROWS})"
_CLOSERS = {"$": "$", "$$": "$$", r"\(": r"\)", r"\[": r"\]"}
_TEX_SIGN = re.compile(r"\\[a-zA-Z,;% ]|[\^_{]")
_PROSE = re.compile(r"(?<![\w\\{])(?:[a-z]{4,}|and|or|to|for|per|is|of|at)(?![\w}])")


class BadNotation(ChemplayError):
    """LaTeX that cannot be turned into plain text with certainty."""


def from_latex(text: str) -> str:
    r"""Turn LaTeX and mhchem into real subscripts, charges and arrows: $\ce{SO4^2-}$ is SO₄²⁻.

    Other text, prices included, is unchanged. Raises BadNotation, which names the command.
    """
    if "$" not in text and "\\" not in text:
        return text
    if len(text) > LONGEST:
        raise BadNotation(tr("Text with LaTeX can have at most {limit} characters.", limit=LONGEST))
    return _Reader(text).prose()


class _Reader:
    """One stretch of source. `prose`, `maths`, `chemistry` and `quantity` each read all of it."""

    def __init__(self, source: str, depth: int = 0) -> None:
        if depth > DEEPEST:
            raise BadNotation(tr("The LaTeX has braces more than {limit} deep.", limit=DEEPEST))
        self.source, self.depth, self.at, self.out = source, depth, 0, ""

    def prose(self) -> str:
        while self._more():
            if self.depth and self._take(r"[{}]"):
                continue
            if opener := self._take(r"\$\$?|\\[(\[]"):
                self.out += self._delimited(opener[0])
            elif found := self._take(r"\\([a-zA-Z]+|.)"):
                self.out += self._command_in_prose(found[1])
            else:
                self.out += self._next().replace("~", " " if self.depth else "~")
        return self.out

    def maths(self) -> str:
        while self._more():
            if self._take(r"\s+"):
                # TeX ignores spaces. They are kept, but not inside a formula: H_2 O.
                before = self.source[: self.at].rstrip()[-1:]
                inside = re.search("[₀-₉]$", self.out) or (
                    before == "}" and self.out[-1:].isalpha()
                )
                joined = inside and self._sees(r"(\\(mathrm|text) ?\{)?[A-Z(]")
                self.out += "" if joined or self._sees(r"[\^_]") else " "
            elif self._sees(r"[\^_]"):
                self.out += self._scripts(self._script_in_maths)
            elif self._sees(r"\{"):
                self.out += self._inner(self._argument("{")).maths()
            elif found := self._take(r"\\([a-zA-Z]+|.)"):
                self.out += self._command(found[1])
            elif arrow := self._take("<=>|<->|->"):
                self.out += labelled(known.MHCHEM_ARROWS[arrow[0]])
            elif self._sees(r"[}&$\\]"):
                raise _unreadable(self._next())
            else:
                sign = self._next()
                self.out += {"-": "−", "~": " "}.get(sign, sign)
        return _tidy(self.out)

    def chemistry(self) -> str:
        while self._more():
            self.out += self._between_species() or self._in_species()
        return _tidy(self.out)

    def quantity(self) -> str:
        while self._more():
            after_unit = self.out[-1:].isalpha()
            if found := self._take(r"(?<=[\d.])[eE]\+?(-?\d+)"):
                self.out += f" × 10{raised(found[1])}"
            elif after_unit and (found := self._take(r"\^?(-?\d+)")):
                self.out += raised(found[1])
            elif self._sees(r"[\^_]"):
                self.out += self._scripts(self._script_in_maths)
            elif self._take(r"(?<=\d) ?[*x] ?(?=10\^)"):
                self.out += " × "
            elif self._take(r"[.*](?=[^\W\d])|~"):
                self.out += " "
            elif self._take("//"):
                self.out += "/"
            else:
                self.out += self._nested() or self._next().replace("-", "−")
        return _tidy(self.out)

    def _delimited(self, opener: str) -> str:
        """Read the maths that this opens, or give it back if it is a price or a stray sign."""
        closer = re.escape(_CLOSERS[opener])
        body = re.compile(rf"((?:\\[^(\[]|[^\\])*?){closer}", re.S).match(self.source, self.at)
        if opener[0] == "$":
            # \ce{} may hold maths of its own.
            nested = re.compile(rf"\s*\\ce\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}}\s*(?={closer})")
            if whole := nested.match(self.source, self.at):
                self.at = whole.end() + len(opener)
                return self._inner(whole[0]).maths()
            if not body or not self._is_maths(opener, body):
                return opener
        elif not body:
            if self.source[: self.at - 2][-1:].isalnum():  # A SMILES: C/C=C\[N+].
                return opener
            raise _unclosed(opener)
        self.at = body.end()
        return self._inner(body[1]).maths()

    def _is_maths(self, opener: str, body: re.Match[str]) -> bool:
        inside, digit_next = body[1], self.source[body.end() :][:1].isdigit()
        price_first = re.match(r" ?\d", inside)
        if _TEX_SIGN.search(inside):
            return not (price_first and inside[-1].isspace() and digit_next)
        price_last = re.search(r"\d ?$", self.source[: self.at - len(opener)][-2:])
        if not inside.strip() or (price_last and not inside[0].isalpha()):
            return False
        if opener == "$$" or inside.isalpha():
            return True
        spaced = inside != inside.strip() and not inside.strip()[0].isalpha()
        return not (digit_next or spaced or _PROSE.search(inside))

    def _command_in_prose(self, name: str) -> str:
        """Outside maths, a backslash may be a path's or a SMILES's, or stand for "or"."""
        listed = name in known.SYMBOLS or name in known.OPERATORS
        if self.depth or (name.isalpha() and self._sees(r"\{")):
            return self._command(name)
        if listed and (len(name) > 2 or name in "$%&" or not self.out[-1:].isalnum()):
            if name in known.OPERATORS:
                return known.OPERATORS[name]
            return self._command(name)
        return "\\" + name

    def _command(self, name: str) -> str:
        if name in known.SYMBOLS:
            if name.isalpha():
                self._take(r"\{\}| (?=[A-Z\\\d]|[a-z]\b)")
            return known.SYMBOLS[name]
        if name in known.OPERATORS:
            return f" {known.OPERATORS[name]} "
        if name in known.FUNCTIONS:
            return " " * self.out[-1:].isalnum() + name + " " * self._sees(r"\\(?!left)")
        if name in known.SPACES:
            return " "
        if name in known.IGNORED:
            self._take(r"\.| ")
            return ""
        return self._command_with_arguments(name)

    def _command_with_arguments(self, name: str) -> str:
        def argument() -> _Reader:
            return self._inner(self._argument("\\" + name))

        if name in known.STYLES:
            return argument().maths()
        if name in known.TEXTS:
            return argument().prose()
        if name in known.LABELLED_ARROWS:
            below = self._inner(self._bracketed("\\" + name)).maths()
            return labelled(known.LABELLED_ARROWS[name], argument().maths(), below)
        match name:
            case "ce":
                return argument().chemistry()
            case "pu" | "si" | "num" | "unit":
                return argument().quantity()
            case "SI" | "qty":
                return f"{argument().quantity()} {argument().quantity()}"
            case "textsubscript":
                return lowered(argument().prose())
            case "textsuperscript":
                return raised(argument().prose())
            case "frac" | "dfrac" | "tfrac":
                top, bottom = argument().maths(), argument().maths()
                touches = re.search(r"[\w)\]/]$", self.out.rstrip()) or self._sees(
                    r"\s*([\w(\[^/]|\\(ce|math|[dt]?frac|left))"
                )
                return known.fraction(top, bottom, among_factors=bool(touches))
            case "sqrt" if not self._sees(r"\["):
                return "√" + known.as_factor(argument().maths())
            case "overset" | "underset" | "stackrel":
                label, arrow = argument().maths(), argument().maths()
                if arrow in known.MHCHEM_ARROWS.values():
                    return labelled(arrow, label)
            case "bond":
                if bond := known.BONDS.get(argument().source):
                    return bond
        raise _unreadable("\\" + name)

    def _scripts(self, read: Callable[[str], str]) -> str:
        """Read a superscript, a subscript or both: ¹⁴₆C before a symbol, and SO₄²⁻ after one."""
        scripts: dict[str, str] = {}
        while sign := self._take(r"\s*([\^_])"):
            if sign[1] in scripts:
                raise _unclear(sign[1] + scripts[sign[1]])
            scripts[sign[1]] = read(sign[1])
        high, low = raised(scripts.get("^", "")), lowered(scripts.get("_", ""))
        if high == "°":
            self._take(r" (?=(\\\w+\{)?[CF]\b)")
        follows = self.out[-1:].isalnum() or self.out.endswith((")", "]"))
        return low + high if follows and high not in ("°", "⦵") and low[:1] != "(" else high + low

    def _script_in_maths(self, sign: str) -> str:
        # TeX takes one character, where people mean 10^23, but also write 1s^22s^1.
        if self.out.endswith(tuple("spdf")) and (found := self._take(r"\d{1,2}(?=\d[spdf])")):
            return found[0]
        if self._sees(r"\d\d+H_\{?2\}?O"):
            raise _unclear(sign + self.source[self.at :][:2])
        charge = rf"\d[+-](?=\s*$|\s*{_STATE}|\s+\+|\s*\\(?:\w*arrow|to)|\])"
        if found := self._take(rf"{charge}|[+-]?\d+" if sign == "^" else r"\d+"):
            return found[0]
        return self._inner(self._argument(sign)).maths()

    def _script_in_chemistry(self, sign: str) -> str:
        charge = rf"\d*\.?[+-]{_ENDS_SPECIES}|[IV]+|" if sign == "^" else ""
        if found := self._take(charge + r"[+-]?\d+"):
            return found[0]
        return self._inner(self._argument(sign).replace("$", "")).maths()

    def _between_species(self) -> str:
        if arrow := self._take(_ARROWS):
            labels = [self._inner(self._bracketed(arrow[0])).chemistry() for _ in range(2)]
            return labelled(known.MHCHEM_ARROWS[arrow[0]], *labels)
        if found := self._take(r"(?<!\S)(?:([v^])|\(([v^])\))(?!\S)"):
            return "↓" if "v" in found[0] else "↑"
        if self._take(r"\s+|~"):
            return " "
        if self._take(rf"(?<!\S)\+(?!\d+(?!\S))|\+(?!{_STATE})(?=[\w(\[^])"):
            return " + "
        if self.out[-1:] in ("", " ", "·") and (found := self._take(r"(\d+)/(\d+)")):
            return known.fraction(found[1], found[2], among_factors=True)
        if self.out[-1:] in ("", " ", "·") and (found := self._take(r"[+-]?\d+(\.\d+)?")):
            return found[0].replace("-", "−")
        return ""

    def _in_species(self) -> str:
        counts = self.out[-1:].isalpha() or self.out.endswith((")", "]"))
        if counts and (found := self._take(rf"(\d+)([+-]){_ENDS_SPECIES}")):
            return self._count_or_charge(found[1], found[2])
        if counts and (found := self._take(r"\d+|(?<=[)\]])n\b")):
            return lowered(found[0])
        if self.out[-1:].strip() and (found := self._take(rf"[+-]{_ENDS_SPECIES}")):
            return raised(found[0])
        if self._sees(r"[\^_]"):
            return self._scripts(self._script_in_chemistry)
        if self._take(r"\s*[.*·](?=\s*\S)\s*"):
            return "·"
        return self._nested() or self._next().replace("#", "≡")

    def _count_or_charge(self, digits: str, sign: str) -> str:
        """Tell NH4+ from Fe3+. Without its caret, SO42- or O2- could be read in two ways."""
        before = re.split(r"[^A-Za-z₀-₉)\]]", self.out)[-1]
        alone = before in periodic_table()
        if len(digits) > 1 or (alone and before + digits + sign in ("O2-", "S2-", "N3-", "P3-")):
            raise _unclear(before + digits + sign)
        if before.endswith("]") or (alone and is_metal(before)):
            return raised(digits + sign)
        return lowered(digits) + raised(sign)

    def _nested(self) -> str:
        """Read a command, some maths or some text that stands inside a formula or a quantity."""
        if found := self._take(r"\\([a-zA-Z]+|.)"):
            read = self._command(found[1])
        elif found := self._take(r"\$([^$]*)\$"):
            read = self._inner(found[1]).maths()
        elif self._sees(r"\{"):
            read = self._inner(self._argument("{")).prose()
        elif self._sees(r"[}$\\]"):
            raise _unreadable(self._next())
        else:
            return ""
        return read or _NOTHING

    def _argument(self, command: str) -> str:
        if self._take(r"\s*\{"):
            return self._until("}", command)
        if single := self._take(r"\s*(\\[a-zA-Z]+(?:\{[^{}]*\})?|[^\s{}\\^_])"):
            return single[1]
        raise _unclosed(command)

    def _bracketed(self, command: str) -> str:
        return self._until("]", command) if self._take(r"\[") else ""

    def _until(self, closer: str, command: str) -> str:
        start, depth, opener = self.at, 1, {"}": "{", "]": "["}[closer]
        while found := self._take(r"\\.|."):
            depth += (found[0] == opener) - (found[0] == closer)
            if not depth:
                return self.source[start : self.at - 1]
        raise _unclosed(command)

    def _inner(self, source: str) -> "_Reader":
        return _Reader(source, self.depth + 1)

    def _more(self) -> bool:
        return self.at < len(self.source)

    def _sees(self, pattern: str) -> bool:
        return bool(re.compile(pattern, re.S).match(self.source, self.at))

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern, re.S).match(self.source, self.at):
            self.at = found.end()
        return found

    def _next(self) -> str:
        self.at += 1
        return self.source[self.at - 1 : self.at]


def _tidy(text: str) -> str:
    return " ".join(text.replace(_NOTHING, "").split()).replace(" ·", "·").replace("· ", "·")


def _unreadable(command: str) -> BadNotation:
    return BadNotation(
        tr("The LaTeX {command} cannot be shown. Write it as plain text.", command=command[:40])
    )


def _unclosed(command: str) -> BadNotation:
    return BadNotation(tr("The LaTeX {command} is not finished or closed.", command=command))


def _unclear(source: str) -> BadNotation:
    return BadNotation(
        tr(
            "The LaTeX {source} could be read in two ways. "
            "Put each charge after a ^, and each subscript or superscript in braces.",
            source=source[:40],
        )
    )
