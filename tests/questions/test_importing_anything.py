"""Whatever a file holds, it gives questions that can be stored and got right, or a message."""

import unicodedata

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from chemplay.errors import ChemplayError
from chemplay.questions.importing import read_bank
from chemplay.questions.importing.template import template
from chemplay.questions.marking import is_right, why_unusable
from chemplay.questions.question import Question
from tests.workbooks import as_csv, unzipped, zipped

GIFT = b"$CATEGORY: a/b\n::t::[html]H<sub>2</sub>? {=a#b ~%50%c}\n\nMass? {#1..2}\n\nIs {=it}.\n"
AIKEN = b"Neon?\nA) Ne\nB) N\nANSWER: A\n\nIs it?\nA. True\nB. False\nANSWER: B\n"
HEADERS = [
    ["Question", "Right answer", "Right answer 2", "Wrong answer", "Level", "Subject"],
    ["Question", "Right answer", "Tolerance", "Unit", "Explanation", "Structure"],
    ["Question", "Answer 1", "Answer 2", "Answer 3", "Correct answer", "Type"],
]
PIECES = [
    *'{ } = ~ # #### % %50% :: : .. \\ -> [html] <sub> </sub> &#0; &#xD800; " , ; . ( )'.split(),
    *"1 2 1,3 0 - e 999 ² × 10 True typed number C O A) B) ANSWER:".split(),
    *("\n", "\n\n", " ", " or ", "\0", "\x1b", "\u0344" * 300, "x" * 499),
]
PARTS = unzipped(template("xlsx"))

texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)
cells = st.sampled_from(["", "1", "2", "Ne", "True"]) | texts


@st.composite
def mutated(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        at, cut = draw(st.integers(0, len(data))), draw(st.integers(0, 4))
        data = data[:at] + draw(texts.map(str.encode) | st.binary(max_size=3)) + data[at + cut :]
    return data


def check(data):
    try:
        bank = read_bank(data)
    except ChemplayError as error:
        told = [str(error)]
    else:
        told = [*bank.topics, *map(str, (*bank.problems, *bank.warnings))]
        assert len(bank.topics) == len(bank.questions)
        for question in bank.questions:
            assert msgspec.json.decode(msgspec.json.encode(question), type=Question) == question
            answer = question.answers if question.choices else question.answers[:1]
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


@given(st.sampled_from([GIFT, AIKEN, template("csv"), zipped(PARTS)]).flatmap(mutated))
def test_a_damaged_file(data):
    check(data)


@given(st.sampled_from(sorted(PARTS)), st.data())
def test_a_workbook_that_is_damaged_inside(name, data):
    check(zipped(PARTS | {name: data.draw(mutated(PARTS[name]))}))
