import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemplay.questions.marking import is_right, why_unusable
from chemplay.questions.question import Question


def number(key, tolerance=0, unit=""):
    return Question("number", 1, "?", unit=unit, answers=(key,), tolerance=tolerance)


@pytest.mark.parametrize(
    "typed",
    ["1500", " 1,500 ", "1 500", "1500.0", "1.5e3", "1,5×10³", "1.5 x 10^3", "1500 dm3", "+1510"],
)
def test_a_number_is_read_as_people_write_it(typed):
    assert is_right(number("1500", 10, "dm³"), [typed])


@pytest.mark.parametrize(
    ("key", "typed", "right"),
    [
        ("-0.5", "−0,5", True),
        ("-0.5", "-1/2", True),
        ("-0.5", "0.5", False),
        ("0.2", ".3", True),
        ("0.2", "0.31", False),
    ],
)
def test_a_number_must_be_within_its_tolerance(key, typed, right):
    assert is_right(number(key, 0.1), [typed]) == right


@pytest.mark.parametrize("typed", ["", "lots", "nan", "inf", "1/0", "12 cats", "1 or 2", "9" * 81])
def test_what_is_not_a_number_is_not_marked(typed):
    assert why_unusable(number("12", unit="g").front, [typed])


@pytest.mark.parametrize(
    ("key", "typed", "right"),
    [
        ("sulfuric acid", " Sulphuric  Acid.", True),
        ("propan-2-ol", "propan 2 ol", True),
        ("ester", "an ester", True),
        ("potassium nitrate", "potasium nitrate", True),
        ("fluorine", "flourine", True),
        ("ethene", "ethane", False),
        ("iron(III) oxide", "iron(II) oxide", False),
        ("CO₂", "CO2", True),
        ("CO", "Co", False),
        ("2−", "2-", True),
        ("2−", "2", False),
    ],
)
def test_words_may_be_written_another_way_but_may_not_mean_another_thing(key, typed, right):
    assert is_right(Question("typed", 1, "?", answers=(key,)), [typed]) == right


def test_a_remark_or_a_second_guess_is_turned_away_and_not_marked_wrong():
    front = Question("typed", 1, "?", answers=("propanone",)).front
    typed = ("propanone (a ketone)", "propanone or propanal", "iron (III) oxide")
    assert [bool(why_unusable(front, [each])) for each in typed] == [True, True, False]


def test_several_choices_must_be_all_the_right_ones_and_no_others():
    question = Question("several", 1, "?", tuple("abcd"), answers=("a", "c"))
    assert [is_right(question, list(given)) for given in ("ca", "a", "abc")] == [True, False, False]
    assert all(why_unusable(question.front, list(given)) for given in ("", "ax", "aa"))


@pytest.mark.parametrize(
    ("kind", "choices", "answers", "cause"),
    [
        ("single", "ab", "", "no right answer"),
        ("single", "ab", "c", "not among its choices"),
        ("single", "aa", "a", "all different"),
        ("true-false", "ab", "ab", "one right answer"),
        ("number", "", "x", "needs a number"),
    ],
)
def test_a_question_that_cannot_be_marked_is_refused(kind, choices, answers, cause):
    with pytest.raises(ValueError, match=cause):
        Question(kind, 1, "?", tuple(choices), answers=tuple(answers))


@given(st.text(max_size=20) | st.text("0123456789.,/e+-x^²٣ ", max_size=12))
def test_any_text_is_marked_or_turned_away(typed):
    assert is_right(number("7"), [typed]) in (True, False)
    assert not (is_right(number("7"), [typed]) and why_unusable(number("7").front, [typed]))
