import pytest

from chemplay.questions.importing import read_bank


def read(text):
    return read_bank(text.encode())


def gist(question):
    return question.kind, question.choices, question.answers


@pytest.mark.parametrize(
    ("braces", "expected"),
    [
        ("~Na #No. =Ne #Yes.", ("single", ("Na", "Ne"), ("Ne",))),
        ("~%50%Ne ~%-100%Na ~%50%Ar", ("several", ("Ne", "Na", "Ar"), ("Ne", "Ar"))),
        ("F#Think again.", ("true-false", ("True", "False"), ("False",))),
        ("=ethene =%100%ethylene =%0%*#No.", ("typed", (), ("ethene", "ethylene"))),
        (r"=C\=O ~C\#N ~\{\\ \}", ("single", ("C=O", "C#N", "{\\ }"), ("C=O",))),
        ("=CO#Correct ~Co", ("single", ("CO", "Co"), ("CO",))),
        ("=C -> CO ~CO -> C", ("single", ("C -> CO", "CO -> C"), ("C -> CO",))),
        ("#=%0%4 =18,5#Good", ("number", (), ("18.5",))),
    ],
)
def test_gift_answers(braces, expected):
    bank = read(f"// A comment\n::Title:: Which\none? {{{braces}}}")
    assert [(q.prompt, *gist(q)) for q in bank.questions] == [("Which one?", *expected)]
    assert (bank.layout, bank.problems, bank.warnings) == ("GIFT", (), ())


@pytest.mark.parametrize("number", ["-0.2:0.1", "-0.3..-0.1"])
def test_a_gift_number_has_its_tolerance(number):
    (question,) = read(f"How much? {{#{number}}}").questions
    assert (question.answers, question.tolerance) == (("-0.2",), 0.1)


def test_a_gap_a_category_and_general_feedback():
    bank = read(
        "Ice is {=solid ~liquid ####It keeps its shape.} water.\n\n"
        "$CATEGORY: $course$/top/Acids//bases\nHCl is an {=acid}."
    )
    assert [q.prompt for q in bank.questions] == ["Ice is _____ water.", "HCl is an _____."]
    assert bank.topics == ("", "Acids/bases")
    assert bank.questions[0].explanation == "It keeps its shape."


def test_html_is_converted_unless_the_text_is_plain():
    text = "<p>Is <b>CO<sub><i>2</i></sub></b></p><p>pH &lt; 7?<!-- x --></p>{=Na<sup>+</sup> ~K}"
    html, usual, plain = read(f"[html]{text}\n\n{text}\n\n[plain]{text}").questions
    assert usual == html
    assert (html.prompt, html.answers) == ("Is CO₂ pH < 7?", ("Na⁺",))
    assert plain.prompt == text.partition("{")[0]


@pytest.mark.parametrize(
    ("text", "answers", "doubt"),
    [
        ("Carbonyl? {=C=O ~C#N ~CH2=CHCl}", ("C=O",), "read as a bond"),
        ("Oxygen? {~C=O~N}", ("O",), "GIFT's own sign"),
        ("Moles? {\n=m/M #n = m/M\n~mM\n}", ("m/M",), "middle of a line"),
        ("Burn it. {=C + O2 -> CO2}", ("C + O2 -> CO2",), "matching"),
        ("Neon? {=Ne ~%50%NE ~N}", ("Ne",), "part of the marks"),
        ("Neon? {=Ne =neon ~N}", ("Ne", "neon"), "any one of its right choices"),
        ("Neon? {=neon =Ne or neon}", ("neon",), "cannot be typed"),
        ('[html]Name <img src\\="x.png"> {=neon}', ("neon",), "picture"),
    ],
)
def test_gift_warns(text, answers, doubt):
    bank = read(text)
    assert [question.answers for question in bank.questions] == [answers]
    assert [doubt in warning.reason for warning in bank.warnings] == [True]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Why? {}", "essay"),
        ("Match. {=Na -> sodium =K -> potassium}", "matching"),
        ("Read this first.", "description"),
        ("Neon? {=Ne ~N", "do not pair up"),
        ("A? {T}\nB? {F}", "more than one pair"),
        ("Neon? {N ~Na =Ne}", "neither = nor ~"),
        ("Neon? {1:REGEXP:=Ne}", "REGEXP"),
        ("Neon? {~N ~Na}", "no right answer"),
        ("Mass? {#heavy}", "not a number"),
        ("[html]Neon? {=<img> ~N}", "only a picture"),
        ("Many? {" + "=a " * 101 + "}", "more than 100 answers"),
    ],
)
def test_gift_skips_one_question_and_reads_on(text, reason):
    bank = read(f"First? {{T}}\n\n{text}\n\nLast? {{F}}")
    assert [question.prompt for question in bank.questions] == ["First?", "Last?"]
    assert [(p.place, reason in p.reason) for p in bank.problems] == [("Line 3", True)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Salt is {~covalent~=ionic}.", ("Salt is _____.", "ionic")),
        ("<b>Not</b> at 25&deg;C?<br>Pick. {=I ~Cl}", ("Not at 25°C? Pick.", "I")),
        ("Is a<b and c>d? {T}", ("Is a<b and c>d?", "True")),
        (r"[markdown]Is **all** $\ce{H2O}$ _wet_? {T}", ("Is all H₂O wet?", "True")),
        (r"Name \(\ce\{SO4^2-\}\) or $S^{2-}$. {=$\nu$ ~b}", ("Name SO₄²⁻ or S²⁻.", "ν")),  # noqa: RUF001
        ("::a:: Rust needs {1:MC:=oxygen~helium}.", ("Rust needs _____.", "oxygen")),
        ("::a::Read this.\n::b::Ice floats. {T}", ("Ice floats.", "True")),
    ],
)
def test_gift_as_people_write_it(text, expected):
    assert [(q.prompt, *q.answers) for q in read(text).questions] == [expected]


def test_aiken():
    bank = read(
        "E. coli is <i>alive</i> {sic}.\nA. false\nB. true\nANSWER: B\n"
        'Which, "if any, are ions?\n\na)Na<sup>+</sup>\nb) Ne\nc) F⁻\n Answer : a, c'
    )
    assert (bank.layout, bank.problems, bank.warnings) == ("Aiken", (), ())
    assert bank.questions[0].prompt == "E. coli is <i>alive</i> {sic}."
    assert list(map(gist, bank.questions)) == [
        ("true-false", ("True", "False"), ("True",)),
        ("several", ("Na⁺", "Ne", "F⁻"), ("Na⁺", "F⁻")),
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Neon?\nA) Ne\nB) N", "no line such as ANSWER"),
        ("Neon?\nA) Ne\nB) N\nANSWER: C", "not the letter"),
        ("Neon?\nA) Ne\nA) N\nANSWER: A", "not lettered"),
        ("Neon?\nA) Ne\nANSWER: A", "two different choices"),
        ("A) Ne\nB) N\nANSWER: A", "missing"),
        ("Year 10 quiz\n", "no options"),
    ],
)
def test_aiken_skips_one_question_and_reads_on(text, reason):
    bank = read(f"{text}\nArgon?\nA) Ag\nB) Ar\nANSWER: B) Ar")
    assert [(q.prompt, q.answers) for q in bank.questions] == [("Argon?", ("Ar",))]
    assert [(p.place, reason in p.reason) for p in bank.problems] == [("Line 1", True)]
