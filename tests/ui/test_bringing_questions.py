"""Pasting a quiz, naming a sheet's columns, and a question's picture wherever it is shown."""

from base64 import b64encode

import msgspec
import pytest

import chemplay
from chemplay.cli import main
from chemplay.errors import BadFile
from chemplay.packs.pack import Pack
from chemplay.questions.importing import read_bank
from chemplay.teaching.own_lessons import decode_lesson, encode_lesson, items_of, quiz_lesson
from chemplay.ui.screen import LONGEST_TEXT
from tests.documents import as_moodle_xml, picture, pictured
from tests.ui.classes import Teacher
from tests.ui.pages import Page
from tests.ui.test_packs import downloaded, upload

PASTED = "1. Which is a halogen?\na) argon\n*b) bromine\n2. Why?"
DUTCH = b"Vraag;Een;Twee;Goed\nHalogeen?;argon;broom;B\n"
ROLES = {f"column:{at}": role for at, role in enumerate(["question", "choice", "choice", "right"])}
FLASK = picture((200, 200), noisy=True)
ENCODED = b64encode(FLASK).decode()
XML = as_moodle_xml(pictured(FLASK))


@pytest.fixture
def teacher():
    page = Teacher()
    page.press("Your own questions")
    return page


@pytest.fixture
def pack_file(tmp_path):
    bank = read_bank(XML)
    (path := tmp_path / "pack.json").write_bytes(
        Pack("Flasks").with_questions(bank.topics, bank.questions).encode()
    )
    return path


def pictures(page):
    return [(each["src"], each["alt"]) for each in page.select("img.cp-question-picture")]


def start_a_block(teacher, kind):
    teacher.send("pack", value="lessons")
    teacher.send("lesson", value="new", form={"title": "Glass"})
    teacher.send("lesson", value=f"add:{kind}")


def only_question(teacher):
    (item,) = items_of(downloaded(teacher).lessons[0])
    return item.content


SHOWN = [(f"data:image/png;base64,{ENCODED}", "A flask")]


def test_pasted_questions_are_previewed_and_can_be_mended(teacher):
    teacher.send("pack", value="paste", form={"pasted": PASTED})
    assert "One question in your text (numbered text)" in teacher.text("part")
    assert "Line 4" in teacher.select(".cp-remarks li")[0].get_text()
    assert teacher.select("textarea")[0].get_text() == PASTED
    teacher.send("pack", value="paste", form={"pasted": f"{PASTED}\nAnswer: heat"})
    teacher.press("Add to the pack")
    assert [q.answers for q in downloaded(teacher).questions] == [("bromine",), ("heat",)]


def test_a_paste_that_the_box_has_cut_is_refused(teacher):
    teacher.send("pack", value="paste", form={"pasted": PASTED.ljust(LONGEST_TEXT, "x")})
    assert "the end may be missing" in teacher.text("notice")


def test_the_teacher_says_which_column_is_which(teacher):
    upload(teacher, "toets.csv", DUTCH)
    assert "The columns of toets.csv" in teacher.text("part")
    assert len(teacher.select("div.cp-quiz-box select")) == 4
    assert "Add to the pack" not in teacher.text("part")
    teacher.send("pack", value="columns", form=ROLES | {"column:3": "skip"})
    assert "which the right answer" in teacher.text("notice")
    teacher.send("pack", value="columns", form=ROLES | {"first_row": "2"})
    assert [each["value"] for each in teacher.select(".cp-quiz-box [selected]")] == [
        *ROLES.values()
    ]
    teacher.press("Add to the pack")
    assert [q.answers for q in downloaded(teacher).questions] == [("broom",)]


@pytest.mark.parametrize("way", ["paste", "columns"])
def test_a_lesson_takes_questions_in_the_same_ways(teacher, way):
    start_a_block(teacher, "quiz")
    upload(teacher, "toets.csv", DUTCH)
    teacher.send("lesson", value=way, form=ROLES | {"first_row": "2", "pasted": PASTED})
    teacher.send("lesson", value="save", form={"take:0": "on"})
    assert only_question(teacher).key.text == {"paste": "bromine", "columns": "broom"}[way]


def test_a_picture_is_previewed_and_kept_in_the_pack(teacher):
    upload(teacher, "quiz.xml", XML)
    assert pictures(teacher) == SHOWN
    teacher.press("Add to the pack")
    assert pictures(teacher) == SHOWN
    assert downloaded(teacher).questions[0].picture.data == FLASK


def test_a_picture_outlives_editing_its_question_in_a_lesson(teacher):
    start_a_block(teacher, "question")
    upload(teacher, "flask.png", FLASK)
    form = {"kind": "typed", "prompt": "What?", "wordings": "flask", "description": "A flask"}
    teacher.send("lesson", value="save", form=form)
    teacher.press("Edit")
    teacher.send("lesson", value="save", form=form | {"prompt": "Name it."})
    assert only_question(teacher).prompt == "Name it."
    teacher.send("lesson", value="preview")
    assert pictures(teacher) == SHOWN


def test_the_table_shows_a_picture_that_its_state_only_names(pack_file):
    match, bot = chemplay.new_match("exodus", pack=pack_file, seed=1), chemplay.bot(seed=1)
    while not (match.state.question and match.to_act == 0):
        match.play(bot.choose(match.observe(match.to_act)))
    assert ENCODED.encode() not in msgspec.json.encode(match.state)
    page = Page.at(match)
    assert pictures(page) == SHOWN
    page.press("beaker", "card")
    assert pictures(page) == SHOWN


def test_printouts_show_it(pack_file, tmp_path):
    pack = Pack.read(pack_file)
    lesson = quiz_lesson("own-0123456789ab", "Glass", pack.questions)
    assert decode_lesson(encode_lesson(lesson)) == lesson
    pack_file.write_bytes(pack.with_lesson(lesson).encode())
    for what in ("exodus", "Glass"):
        assert (
            main(["print", what, "--pack", str(pack_file), "--out", str(tmp_path / "a.html")]) == 0
        )
        assert ENCODED in (tmp_path / "a.html").read_text("utf-8")


def test_a_pack_that_was_given_a_script_by_hand_is_refused(pack_file):
    script = b64encode(b"<svg><script>x()</script></svg>").decode()
    with pytest.raises(BadFile, match="no script"):
        Pack.decode(pack_file.read_text("utf-8").replace(ENCODED, script))


def test_any_one_right_choice_will_do_in_a_quiz():
    bank = read_bank(b"A noble gas? {=Ne =Ar ~Fe}")
    (question,) = quiz_lesson("own-0123456789ab", "Gases", bank.questions).questions.values()
    marks = {c.text: question.read(str(at)).right for at, c in enumerate(question.choices)}
    assert marks == {"Ne": True, "Ar": True, "Fe": False}
