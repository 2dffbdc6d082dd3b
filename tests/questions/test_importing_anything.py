"""Whatever a file holds, it gives questions that can be stored and got right, or a message."""

import unicodedata

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chemplay.errors import ChemplayError
from chemplay.packs.molecule_lists import read_molecules
from chemplay.questions.importing import ROLES, Columns, read_bank
from chemplay.questions.importing.template import template
from chemplay.questions.marking import is_right, why_unusable
from chemplay.questions.question import Question
from tests.documents import as_moodle_xml, moodle_question, picture, pictured
from tests.packs.test_molecule_lists import MOLFILE
from tests.questions.layouts import LAYOUTS
from tests.workbooks import as_csv, unzipped, zipped

GIFT = b"$CATEGORY: a/b\n::t::[html]H<sub>2</sub>? {=a#b ~%50%c}\n\nMass? {#1..2}\n\nIs {=it}.\n"
AIKEN = b"Neon?\nA) Ne\nB) N\nANSWER: A\n\nIs it?\nA. True\nB. False\nANSWER: B\n"
HEADERS = [
    ["Question", "Right answer", "Right answer 2", "Wrong answer", "Level", "Subject"],
    ["Question", "Right answer", "Tolerance", "Unit", "Explanation", "Structure"],
    ["Question", "Answer 1", "Answer 2", "Answer 3", "Correct answer", "Type"],
    ["Frage", "Optionen", "Lösung", "Bild", "?"],
]
PIECES = [
    *'{ } = ~ # #### % %50% :: : .. \\ -> [html] <sub> </sub> &#0; &#xD800; " , ; . ( )'.split(),
    *"1 2 1,3 0 - e 999 ² × 10 True typed number C O A) B) ANSWER:".split(),
    *r"* ** 1. a) ✓ | [ ] $ \ce \( ^ _ <img <ol> <li> & {1:MC: data:image/, Answers T F".split(),
    *("\n", "\n\n", " ", " or ", "\0", "\x1b", "\u0344" * 300, "x" * 499),
]
QUIZ = [("Which is noble?", ["Ne", "Na", "N", "Ni"], 0)]
CONTAINERS = [
    (unzipped(template("xlsx")), "xl/"),
    (unzipped(LAYOUTS["ods"](QUIZ)), "content"),
    (unzipped(LAYOUTS["docx"](QUIZ)), "word/document.xml"),
]
# Chemistry that looks like a label, a mark, a key or a separator.
TRICKY = [
    *"A B C a b 0 1 2 3 4 1.3 1,2-diol 2-butanol π* C=O C#N -OH +2 {x} [Ar] a<b>c R&D 2:1".split(),
    *(
        "vitamin A",
        "A and B",
        "Solution A",
        "x; y",
        "x|y",
        'the "pH"',
        "E. coli",
        "25 °C",
        "1. step",
    ),
]

texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)
cells = st.sampled_from(["", "1", "2", "Ne", "True"]) | texts


@st.composite
def mutated(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        at, cut = draw(st.integers(0, len(data))), draw(st.integers(0, 4))
        data = data[:at] + draw(texts.map(str.encode) | st.binary(max_size=3)) + data[at + cut :]
    return data


def check(data, columns=None):
    try:
        bank = read_bank(data, columns)
    except ChemplayError as error:
        told = [str(error)]
    else:
        told = [*bank.topics, *map(str, (*bank.problems, *bank.warnings))]
        assert len(bank.topics) == len(bank.questions)
        for question in bank.questions:
            assert msgspec.json.decode(msgspec.json.encode(question), type=Question) == question
            answer = question.answers if question.kind == "several" else question.answers[:1]
            assert not why_unusable(question, answer)
            assert is_right(question, answer)
            told += [question.prompt, question.explanation, *question.choices, *question.answers]
    assert not {"Cc", "Cs"} & set(map(unicodedata.category, "".join(told)))


@given(st.binary() | st.text().map(str.encode) | texts.map(lambda text: text.encode("utf-16")))
def test_any_bytes(data):
    check(data)


@given(st.sampled_from(HEADERS), st.lists(st.lists(cells, max_size=7), max_size=4))
def test_any_rows_under_a_header(header, rows):
    check(as_csv([header, *rows]))


@given(texts, st.sampled_from(["", "=", "#", "=a ~"]), texts)
def test_any_gift(prompt, opening, answers):
    check(f"::t::Q{prompt}{{{opening}{answers}}}".encode())


@given(st.lists(st.lists(cells, min_size=2, max_size=5), min_size=1, max_size=4), st.data())
def test_any_rows_with_any_columns(rows, data):
    roles = data.draw(st.permutations(["question", "right", data.draw(st.sampled_from([*ROLES]))]))
    check(as_csv(rows), Columns(tuple(roles), data.draw(st.none() | st.integers(1, 6))))


@given(
    st.lists(st.tuples(st.sampled_from(["", "1. ", "2) ", "a) ", "*b) ", "- ", "Answer: "]), texts))
)
def test_any_typed_lines(lines):
    check("\n".join(("1. Why?", *map("".join, lines), "Answer: a")).encode())


@given(
    st.sampled_from(["multichoice", "truefalse", "numerical", "shortanswer", "cloze"]), texts, texts
)
def test_any_moodle_xml(kind, prompt, answer):
    check(as_moodle_xml(moodle_question(kind, prompt, (100, answer), (0, "b"))))


FILES = [GIFT, AIKEN, template("csv"), template("xlsx"), LAYOUTS["xls"](QUIZ)]


@given(st.sampled_from([*FILES, as_moodle_xml(pictured(picture()))]).flatmap(mutated))
def test_a_damaged_file(data):
    check(data)


@given(st.sampled_from(CONTAINERS), st.data())
def test_a_file_that_is_damaged_inside(container, data):
    parts, start = container
    name = data.draw(st.sampled_from(sorted(each for each in parts if each.startswith(start))))
    check(zipped(parts | {name: data.draw(mutated(parts[name]))}, stored=["mimetype"]))


@given(st.sampled_from([MOLFILE.encode(), b"CCO ethanol\nCCC\tgas"]).flatmap(mutated))
def test_a_damaged_list_of_molecules(data):
    try:
        listed = read_molecules("chemistry-set", data)
    except ChemplayError:
        return
    assert listed.cards or listed.problems


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(TRICKY).map("Is {} it?".format),
            st.lists(st.sampled_from(TRICKY), min_size=4, max_size=4, unique=True),
            st.integers(0, 3),
        ),
        min_size=1,
        max_size=4,
    )
)
def test_a_question_is_read_as_it_was_written_or_else_is_skipped(layout, quiz):
    bank = read_bank(LAYOUTS[layout](quiz))
    written = [(text, tuple(choices), (choices[right],)) for text, choices, right in quiz]
    assert all((q.prompt, q.choices, q.answers) in written for q in bank.questions)
    assert len(bank.questions) + len(bank.problems) == len(quiz)
    # Only in a sheet can a key be one choice's letter and another's text.
    assert all("letter and another's text" in each.reason for each in bank.problems)
