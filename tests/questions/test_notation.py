import contextlib
import random
import time

import pytest

from chemplay.errors import ChemplayError
from chemplay.questions.notation import from_latex

READ = r"""
Name $\ce{CaCO3}$. ==> Name CaCO₃.
$NO_3^-$ ==> NO₃⁻
$SO^{2-}_4$, $SO_4^2-$ ==> SO₄²⁻, SO₄²⁻
H$_2$O and CO$_{2}$ ==> H₂O and CO₂
$ H_2 O_{(l)} $ ==> H₂O(l)
\(\mathrm{Na} \mathrm{Cl}\) ==> NaCl
$$C_12H_22O_11$$ ==> C₁₂H₂₂O₁₁
$C_nH_{2n+2}$ ==> CₙH₂ₙ₊₂
$1s^22s^22p^63d^104s^2$ ==> 1s²2s²2p⁶3d¹⁰4s²
\[6.02\times10^{23}\,\text{mol}^{-1}\] ==> 6.02 × 10²³ mol⁻¹
$10^-4$ and $x^2+1$ ==> 10⁻⁴ and x²+1
$\Delta H_f^\circ = -92 \text{ kJ}$ ==> ΔH°f = −92 kJ
$25^\circ C$ or $25\,^{\circ}\mathrm{C}$ ==> 25°C or 25 °C
$K_a$, $K_c$, $n_{NaOH}$, $t_{1/2}$ ==> Kₐ, Kc, n(NaOH), t½
${}^{14}_{6}\mathrm{C}$ and $_{6}^{14}C$ ==> ¹⁴₆C and ¹⁴₆C
$\frac{1}{2}O_2$, $\frac{7}{2}O_2$ ==> ½O₂, (7/2)O₂
$K = \frac{[NH_3]^2}{[N_2][H_2]^3}$ ==> K = [NH₃]²/([N₂][H₂]³)
$\frac{a+b}{RT}$ ==> (a+b)/(RT)
$k = Ae^{-E_a/RT}$ ==> k = Ae^(−Eₐ/RT)
$pH = -\log_{10}[H^+]$ ==> pH = −log₁₀[H⁺]
$CuSO_4 \cdot 5H_2O$ ==> CuSO₄·5H₂O
$A \xrightarrow[\text{slow}]{\Delta} B$ ==> A —(Δ, slow)→ B
$A\overset{Fe}{\rightleftharpoons}B$ ==> A ⇌(Fe) B
\ce{2H2 + O2 -> 2H2O} ==> 2H₂ + O₂ → 2H₂O
\ce{2H2+O2->2H2O} ==> 2H₂ + O₂ → 2H₂O
\ce{Ag+(aq) + Cl-(aq) -> AgCl v} ==> Ag⁺(aq) + Cl⁻(aq) → AgCl ↓
\ce{N2 + 3H2 <=>[Fe][450 ^\circ C] 2NH3} ==> N₂ + 3H₂ ⇌(Fe, 450 °C) 2NH₃
$\ce{CaCO3 ->[$\Delta$] CaO + CO2 ^}$ ==> CaCO₃ —(Δ)→ CaO + CO₂ ↑
\ce{NH4+}, \ce{Fe3+}, \ce{SO4^2-}, \ce{PO4^{3-}} ==> NH₄⁺, Fe³⁺, SO₄²⁻, PO₄³⁻
\ce{[Cu(H2O)6]2+ + 2e-} ==> [Cu(H₂O)₆]²⁺ + 2e⁻
\ce{CuSO4.5H2O}, \ce{Na2CO3 * 10H2O} ==> CuSO₄·5H₂O, Na₂CO₃·10H₂O
\ce{^{235}_{92}U -> ^4_2He + ^231_90Th} ==> ²³⁵₉₂U → ⁴₂He + ²³¹₉₀Th
\ce{H2 + 1/2 O2 + 0.5N2} ==> H₂ + ½ O₂ + 0.5N₂
\ce{CH3-CH=CH2}, \ce{HC#CH}, \ce{(C2H4)n} ==> CH₃-CH=CH₂, HC≡CH, (C₂H₄)ₙ
\pu{-1.2e3 kJ mol-1}, \pu{25 cm3}, \pu{8.3 J.K^-1} ==> −1.2 × 10³ kJ mol⁻¹, 25 cm³, 8.3 J K⁻¹
H\textsubscript{2}O has \Delta H < 0 ==> H₂O has ΔH < 0
It costs $5 for H$_2$O, or $10. ==> It costs $5 for H₂O, or $10.
Pay $5 for \ce{O2} and $10 for $x$. ==> Pay $5 for O₂ and $10 for x.
"""


@pytest.mark.parametrize("row", READ.strip().splitlines())
def test_latex_becomes_unicode(row):
    source, shown = row.split(" ==> ")
    assert from_latex(source) == shown


@pytest.mark.parametrize(
    "text",
    [
        *("$5 and $10", "$5-$10", "5$ or 10$", "$ 5 + $ 10", "US$3/kg, in $", "$/kg or $/t", "$$"),
        *(r"C/C=C\C", r"F/C=C\[N+]", r"C:\temp\new", r"yes\no", "x_1 ^ {2}  ~", "ends in \\"),
    ],
)
def test_plain_text_is_unchanged(text):
    assert from_latex(text) == text


@pytest.mark.parametrize(
    ("source", "named"),
    [
        (r"\chemfig{A-B}", r"\chemfig"),
        (r"$\begin{array}x\end{array}$", r"\begin"),
        (r"$\sqrt[3]{8}$", r"\sqrt"),
        (r"$\overset{+2}{Fe}$", r"\overset"),
        (r"\ce{H2O", r"\ce"),
        (r"Name \(H_2O", r"\("),
        (r"$\frac{1}$", r"\frac"),
        (r"\ce{SO42-}", "SO42-"),
        (r"\ce{O2-}", "O2-"),
        ("$CuSO_45H_2O$", "_45"),
        ("$" + "{" * 50 + "}" * 50 + "$", "20 deep"),
        ("$x$" * 2000, "5000"),
    ],
)
def test_what_is_not_certain_is_refused_by_name(source, named):
    with pytest.raises(ChemplayError) as refused:
        from_latex(source)
    assert named in str(refused.value)


def test_any_text_is_read_or_refused_quickly():
    chance = random.Random(1)
    pieces = [*"$${}{}^_\\[]()+-. 12HOx", r"\ce{", r"\pu{", r"\frac", r"\text{", "->", r"\("]
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 14))) for _ in range(4000)]
    texts += [piece * (4900 // len(piece)) for piece in (*pieces, "$1 ", r"a\(", r"$\ce{")]
    for text in texts:
        for source in (text, rf"\ce{{{text}}}", f"${text}$"):
            started = time.process_time()
            with contextlib.suppress(ChemplayError):
                assert isinstance(from_latex(source), str)
            assert time.process_time() - started < 1, source[:40]
