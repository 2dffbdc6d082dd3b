"""Quizzes that were typed out, as plain text or in Word."""

import pytest
from docx.enum.text import WD_COLOR_INDEX

from chemplay.errors import BadFile
from chemplay.questions.importing import read_bank
from tests.documents import Word, as_docx, picture
from tests.workbooks import unzipped, zipped

HALOGEN = ("Which is a halogen?", ("argon", "bromine", "calcium"), ("bromine",))
METAL = ("Which is a metal?", ("zinc", "neon"), ("zinc",))
ASKED = "1. Which is a halogen?\n"
ABC = "a) argon\nb) bromine\nc) calcium\n"
BOLD, LOW, HIGH = {"bold": True}, {"subscript": True}, {"superscript": True}
LOWERED = '<w:r><w:rPr><w:position w:val="-4"/></w:rPr><w:t>4</w:t></w:r>'


def read(text):
    return read_bank(text.encode())


def gists(bank):
    return [(question.prompt, question.choices, question.answers) for question in bank.questions]


@pytest.mark.parametrize("save", [str.encode, as_docx])
@pytest.mark.parametrize(
    "text",
    [
        f"{ASKED}a) argon\n*b) bromine\nc) calcium",
        f"{ASKED}A. argon\nB. bromine *\nC. calcium",
        f"{ASKED}\n(a) argon\n\n(b) bromine (correct)\n\n(c) calcium",
        f"{ASKED}A - argon ❌\nB - bromine ✅\nC - calcium ❌",
        f"{ASKED}a) argon  *b) bromine  c) calcium",
        f"{ASKED}a) argon\tc) calcium\nb) bromine\nANS: B PTS: 1 DIF: Easy",
        f"{ASKED}1) argon\n2) bromine\n3) calcium\nAnswer: 2",
        f"{ASKED}- [ ] argon\n- [x] bromine\n- [ ] calcium",
        f"{ASKED}• argon\n• bromine\n• calcium\nAnswer: Bromine",
        f"{ASKED}argon\nbromine\ncalcium\nAnswer: bromine",
        f"{ASKED}A argon\nB bromine\nC calcium\nAnswer: B [1]",
        f"{ASKED}{ABC}Solution: It is in group 7.\nAnswer: B",
        f"{ASKED}{ABC}Solución: B",
        "1.\tWhich is a halogen?\na)\targon\nb)\tbromine*\nc)\tcalcium",
        f"{ASKED}Options:\n{ABC}Correct answer: b) bromine",
        f"{ASKED}{ABC}\nThe answer is B.",
        f"{ASKED}{ABC}Answer:\nB",
        f"{ASKED}{ABC}Answer - Option B",
        f"{ASKED}{ABC}Respuesta correcta: B",
        f"{ASKED}{ABC}Bonne réponse : b",
        f"{ASKED}{ABC}Lösung: (b)",
        f"{ASKED}{ABC}Gabarito: B",
        f"{ASKED}{ABC}Ateb / Answer: B",
        f"Q1: Which is a halogen?\n{ABC}Ans. B",
        f"Question 1\nWhich is a halogen?\n{ABC}Key = B",
        "1) Which is a halogen? A) argon B) bromine C) calcium (Answer: B)",
    ],
)
def test_ways_to_mark_the_answer(text, save):
    bank = read_bank(save(f"{text}\n2. Which is a metal?\n*a) zinc\nb) neon"))
    assert (gists(bank), bank.problems, bank.warnings) == ([HALOGEN, METAL], (), ())


@pytest.mark.parametrize(
    "keys",
    [
        "Answers\n1. B\n2. A",
        "Answer key: 1-B, 2-A",
        "Soluciones:\n1b 2a",
        "1. b\n2. a",
        "Mark scheme\n2) zinc\n1) Answer: B) bromine",
    ],
)
def test_keys_that_are_listed_at_the_end(keys):
    bank = read(f"Year 10 test\n{ASKED}{ABC}2. Which is a metal?\na) zinc\nb) neon\n\n{keys}")
    assert (gists(bank), bank.problems) == ([HALOGEN, METAL], ())
    assert [str(each) for each in bank.warnings] == [
        "Line 1: “Year 10 test” is not part of a question, so it is left out."
    ]


def test_text_from_a_chat():
    bank = read(
        "### 1. Which is a **halogen**?\n- A) argon\n- B) bromine\n- C) calcium\n\n"
        "*Answer: B*\n**Explanation:** It is in\ngroup 7.\nDifficulty: hard\n\n---\n\n"
        "**2. Which is a metal?**\n**A) zinc**\nB) neon"
    )
    assert (gists(bank), bank.problems) == ([HALOGEN, METAL], ())
    assert (bank.questions[0].explanation, bank.questions[0].level) == ("It is in group 7.", 3)


def test_answers_that_are_written_out():
    bank = read(
        "1. Molar mass of water?\nAnswer: 18 g/mol\n2. Name HCHO.\nAnswer: methanal\n"
        "3. Ice floats. (True)\n4. Gold rusts.\nAnswer: F\nQ: The symbol of tin?\nA: Sn"
    )
    assert [(q.kind, *q.answers) for q in bank.questions] == [
        ("number", "18"),
        ("typed", "methanal"),
        ("true-false", "True"),
        ("true-false", "False"),
        ("typed", "Sn"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Boron?\nA) B\nB) Be\nAnswer: B", ("Boron?", ("B", "Be"), ("Be",))),
        ("Bonds?\na) 2\nb) 1\nAnswer: 2", ("Bonds?", ("2", "1"), ("2",))),
        ("Empty?\na) π*\n*b) π", ("Empty?", ("π*", "π"), ("π",))),
        (
            "Mass?\na) 1.5 g\nb) very\nlittle\nAnswer: b",
            ("Mass?", ("1.5 g", "very little"), ("very little",)),
        ),
        ("Name\n2-butanol.\n*a) x\nb) y", ("Name 2-butanol.", ("x", "y"), ("x",))),
        (
            "True?\n1. x\n2. y\n*a) 1 only\nb) none",
            ("True? 1. x 2. y", ("1 only", "none"), ("1 only",)),
        ),
        (
            "Why?\nThe solution is blue.\n*a) Cu\nb) Zn",
            ("Why? The solution is blue.", ("Cu", "Zn"), ("Cu",)),
        ),
    ],
)
def test_chemistry_is_not_taken_for_a_label(text, expected):
    assert gists(read(f"7. {text}")) == [expected]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (ABC, "none of them has a *"),
        (f"*{ABC}Answer: B", "do not agree"),
        (f"{ABC}Answer: A) bromine", "not the letter"),
        (f"{ABC}Answer: (a) 5 g (b) 3 g", "not the letter"),
        (f"{ABC}Answer: 2", "not the letter"),
        ("a) argon\n*c) calcium", "not lettered"),
        ("Answer: B", "seems to name a choice"),
        ("Answer: _____", "no options"),
    ],
)
def test_a_question_that_is_not_understood_is_skipped(text, reason):
    bank = read(f"{ASKED}{text}\n2. Which is a metal?\n*a) zinc\nb) neon")
    assert gists(bank) == [METAL]
    assert [(each.place, reason in each.reason) for each in bank.problems] == [("Line 1", True)]


def test_a_listed_key_is_not_given_to_the_wrong_section():
    bank = read(f"{ASKED}{ABC}\nPart two\n1. Which is a metal?\na) zinc\nb) neon\nAnswers\n1. A")
    assert (len(bank.questions), len(bank.problems)) == (0, 2)


@pytest.mark.parametrize(
    "look", [BOLD, {"underline": True}, {"highlight_color": WD_COLOR_INDEX.YELLOW}]
)
def test_words_own_numbers_and_a_stressed_answer(look):
    word = Word()
    for prompt, choices, right in (HALOGEN, METAL):
        word.add((prompt, BOLD), depth=0)
        for choice in choices:
            word.add((choice, look if choice in right else {}), depth=1)
    bank = read_bank(word.saved())
    assert gists(bank) == [HALOGEN, METAL]
    assert ["taken as right" in each.reason for each in bank.warnings] == [True]


def test_words_subscripts_symbols_equations_and_pictures():
    ion = "".join(
        f"<m:{p}><m:r><m:t>{t}</m:t></m:r></m:{p}>"
        for p, t in (("e", "SO"), ("sub", "4"), ("sup", "2-"))
    )
    word = (
        Word()
        .add(("D", {"name": "Symbol"}), "H of N", ("2", LOW), "O", LOWERED, "?", depth=0)
        .add(picture())
    )
    word.add("10", ("-", HIGH), ("3", HIGH), "<w:del><w:r><w:t>x</w:t></w:r></w:del>", depth=1)
    word.add(f"<m:oMath><m:sSubSup>{ion}</m:sSubSup></m:oMath>", depth=1)
    word.add("C ", '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', " CO", depth=1)
    bank = read_bank(word.add("Answer: b").saved())
    assert gists(bank) == [("ΔH of N₂O₄?", ("10⁻³", "SO₄²⁻", "C → CO"), ("SO₄²⁻",))]
    assert (bank.questions[0].picture.data, bank.warnings) == (picture(), ())


@pytest.mark.parametrize(
    ("run", "reason"),
    [
        ("<m:oMath><m:nary/></m:oMath>", "cannot be read"),
        ("<w:r><w:object/></w:r>", "cannot be read"),
        (picture(), "picture"),
    ],
    ids=["equation", "object", "picture"],
)
def test_a_choice_that_word_keeps_as_no_text(run, reason):
    bank = read_bank(Word().add("1. Which?").add("*a) ", run, " x").add("b) y").saved())
    assert not bank.questions
    assert reason in bank.problems[0].reason


def test_words_tables():
    sheet = Word().add("Quiz").table([["Question", "A", "B", "Answer"], [METAL[0], *METAL[1], "A"]])
    laid_out = (
        Word().add(ASKED).table([["a.", "argon", "c.", "calcium"], ["b.", "bromine", "", ""]])
    )
    laid_out.table([["Question", "Answer"], ["1", "B"]])
    assert gists(read_bank(sheet.saved())) == [METAL]
    assert gists(read_bank(laid_out.saved())) == [HALOGEN]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"<w:p/>" * 150_001, "150,000 paragraphs"),
        (b"<w:sdt>" * 300 + b"</w:sdt>" * 300, "256 deep"),
        (b" " * 40_000_000, "40 MB"),
        (b"<w:p>", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_document_past_a_limit_is_refused(body, cause):
    parts = unzipped(as_docx("x"))
    parts["word/document.xml"] = parts["word/document.xml"].replace(
        b"</w:body>", body + b"</w:body>"
    )
    with pytest.raises(BadFile, match=cause):
        read_bank(zipped(parts))
