"""The LaTeX commands that `notation` knows, and how raised, lowered and stacked text is written."""

import re
import unicodedata


def _table(pairs: str) -> dict[str, str]:
    return dict(zip(pairs.split()[::2], pairs.split()[1::2], strict=True))


_GREEK = """alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho
    varsigma sigma tau upsilon phi chi psi omega""".split()
_LETTERS = {name: chr(0x3B1 + at) for at, name in enumerate(_GREEK)}

# These join on to what follows, as in ΔH.
SYMBOLS = {
    **_LETTERS,
    **{prefix + name: letter for name, letter in _LETTERS.items() for prefix in ("var", "up")},
    **{name.title(): letter.upper() for name, letter in _LETTERS.items()},
    **_table(
        """cdot · cdotp · bullet • circ ° degree ° textdegree ° celsius °C ominus ⦵ plimsoll ⦵
        standardstate ⦵ infty ∞ partial ∂ sum Σ AA Å angstrom Å triangle Δ varDelta Δ textmu μ
        ldots … dots … cdots … ddagger ‡ dagger † prime ' ast * hbar ħ ell l angle ∠ equiv ≡
        uparrow ↑ downarrow ↓ pm ± mp ∓ sim ~ lbrack [ rbrack ] lbrace { rbrace } vert | mid |
        % % $ $ & & # # _ _ { { } } | ‖ textendash – textminus −"""
    ),
}
# These stand between spaces.
OPERATORS = _table(
    """times × div ÷ approx ≈ neq ≠ ne ≠ le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ lt < gt >
    ll ≪ gg ≫ propto ∝ therefore ∴ to → rightarrow → longrightarrow → rarr → leftarrow ←
    longleftarrow ← gets ← leftrightarrow ↔ longleftrightarrow ↔ Rightarrow ⇒ Longrightarrow ⇒
    implies ⇒ Leftrightarrow ⇔ rightleftharpoons ⇌ leftrightharpoons ⇌ longrightleftharpoons ⇌
    rightleftarrows ⇄ leftrightarrows ⇄"""
)
LABELLED_ARROWS = _table("xrightarrow → xleftarrow ← xrightleftharpoons ⇌ xleftrightarrow ↔")
MHCHEM_ARROWS = _table("<--> ⇄ <=>> ⇌ <<=> ⇌ <=> ⇌ <-> ↔ -> → <- ←")
BONDS = _table("- - 1 - = = 2 = # ≡ 3 ≡ ... ⋯ .... ⋯ -> → <- ←")
FUNCTIONS = frozenset("log ln lg exp sin cos tan max min".split())
SPACES = frozenset([*",;:> \n\\", "quad", "qquad", "space", "enspace", "thinspace"])
# These change only how a thing looks.
IGNORED = frozenset("! left right big Big bigl bigr displaystyle textstyle rm it bf".split())
STYLES = frozenset("mathrm mathit mathbf mathsf mathtt boldsymbol operatorname ensuremath".split())
TEXTS = frozenset("text textrm textit textbf textsf texttt textnormal emph mbox underline".split())

_RAISED = dict(zip("0123456789+-−=()nxmabδIV°⦵‡•*'", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣᵐᵃᵇᵟᴵⱽ°⦵‡•*'", strict=True))
_LOWERED = dict(
    zip("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
_STANDARD = {"o": "°", "θ": "⦵", ".": "•", "·": "•"}
_FRACTIONS = {unicodedata.normalize("NFKC", one): one for one in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
_ONE_FACTOR = re.compile(r"(?:[0-9.]+|Δ?[^\W\d_]|[a-z]{4,}|\[[^\[\]]*\]|\([^()]*\))[⁰-₟²³¹]*")


def raised(text: str) -> str:
    """Write a superscript. One that Unicode has no letters for keeps a caret: e^(−E/RT)."""
    bare = text.replace(" ", "")
    if bare in _STANDARD:
        return _STANDARD[bare]
    if all(each in _RAISED for each in bare):
        return "".join(_RAISED[each] for each in bare)
    return f"^{bare}" if len(bare) == 1 else f"^({text.strip()})"


def lowered(text: str) -> str:
    """Write a subscript. One that Unicode has no letters for is as it is typed: Kc, n(NaOH)."""
    bare = text.replace(" ", "")
    if re.fullmatch(r"\(\w+\)", bare) and not bare[1].isdigit():  # A state symbol.
        return bare
    if all(each in _LOWERED for each in bare):
        return "".join(_LOWERED[each] for each in bare)
    if bare == "1/2":
        return "½"
    return bare if bare.isalpha() and (len(bare) == 1 or bare.islower()) else f"({text.strip()})"


def fraction(top: str, bottom: str, *, among_factors: bool) -> str:
    """Write a fraction on one line, with the brackets that keep its meaning."""
    top, bottom = top.strip(), bottom.strip()
    if single := _FRACTIONS.get(f"{top}\N{FRACTION SLASH}{bottom}"):
        return single
    top = f"({top})" if re.search(r".[-+−±/÷]", top) else top
    line = f"{top}/{as_factor(bottom)}"
    return f"({line})" if among_factors else line


def as_factor(text: str) -> str:
    return text if _ONE_FACTOR.fullmatch(text) else f"({text})"


def labelled(arrow: str, *labels: str) -> str:
    """Write an arrow with the conditions that stand above and below it."""
    said = ", ".join(label.strip() for label in labels if label.strip())
    if not said:
        return f" {arrow} "
    return f" —({said})→ " if arrow == "→" else f" {arrow}({said}) "
