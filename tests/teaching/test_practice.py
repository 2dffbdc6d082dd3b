"""Practice's tasks, and the estimate of mastery."""

import random
from itertools import count

import pytest

from chemplay.errors import BadOption
from chemplay.questions.skills import SKILLS, skill_of
from chemplay.teaching.lessons import find_lesson, lessons
from chemplay.teaching.mastery import (
    KEPT_FOR_EACH_LEVEL,
    Evidence,
    estimate,
    masteries,
    next_skill,
    worth_keeping,
)
from chemplay.teaching.practice import PRACTISED, deal, make_task
from tests.teaching.second_opinion import disagreement
from tests.teaching.simulated import tasks_to_master

_clock = count(1)


def answers(marks, skill="moles", level=1, guess=0.3, source="practice"):
    return [
        Evidence(f"{now:016x}", skill, level, mark == "+", guess, source, now)
        for mark, now in zip(marks, _clock, strict=False)
    ]


def task_about(skill, level, text):
    tasks = (make_task(skill, level, str(n)) for n in range(2000))
    return next(task for task in tasks if text in (task.subject, *task.question.answers))


@pytest.mark.parametrize("skill", PRACTISED)
def test_tasks_agree_with_an_independent_calculation(skill):
    found = (disagreement(skill, level, str(n)) for level in (1, 2, 3) for n in range(15))
    assert [fault for fault in found if fault] == []


def test_every_lesson_has_a_skill_to_practise_and_every_skill_names_real_parts():
    assert {skill_of(lesson.name, "") for lesson in lessons()} <= set(PRACTISED)
    for place in (place for skill in SKILLS.values() for place in skill.taught_in):
        name, _, part = place.partition("/")
        assert part in ("", *find_lesson(name).parts)


@pytest.mark.parametrize(
    ("skill", "level", "about", "given", "reason"),
    [
        ("oxidation-states", 2, "Cr₂O₇²⁻", ["12"], "total for all"),
        ("oxidation-states", 2, "Cr₂O₇²⁻", ["7"], "its charge"),
        ("ionic-formulas", 2, "calcium hydroxide", ["CaOH2"], "brackets"),
        ("ionic-formulas", 2, "calcium hydroxide", ["ca(oh)2"], "Capitals"),
        ("naming", 2, "butan-2-ol", ["butan-3-ol"], "lowest numbers"),
        ("naming", 2, "butan-2-ol", ["pentan-2-ol"], "five carbons"),
        ("naming", 2, "butan-2-ol", ["butanol"], "numbers"),
        ("building", 2, "butan-2-ol", ["CCCCO"], "wrong place"),
        ("isomers", 1, "C₄H₁₀", ["CCC"], "C₃H₈"),
        ("balancing", 1, "H2 + O2 -> H2O", ["1", "1", "2"], "2 H on the left, but 4"),
        ("shapes", 1, "NH₃", ["Trigonal planar"], "no lone pair"),
    ],
)
def test_a_wrong_answer_is_told_what_is_wrong_with_it(skill, level, about, given, reason):
    outcome = task_about(skill, level, about).mark(given)
    assert not outcome.right
    assert reason in outcome.reason


def test_a_name_is_right_in_either_style_and_a_molecule_is_no_isomer_of_itself():
    task = task_about("naming", 2, "butan-2-ol")
    assert all(task.mark([name]).right for name in ("2-butanol", "Butan 2 ol"))
    task = task_about("isomers", 1, "C₄H₁₀")
    assert "same molecule" in task.mark([task.question.structure]).reason


def test_an_oxidation_state_with_its_sign_last_is_right_and_is_shown_the_usual_way():
    task = task_about("oxidation-states", 2, "Cr₂O₇²⁻")
    assert task.mark(["6+"]).right
    assert "Write it as +6" in task.mark(["6+"]).reason
    assert task.mark(["+6"]) == (True, "")
    assert not task.mark(["6-"]).right


def test_the_size_of_an_error_is_asked_for_as_a_difference():
    assert "difference between" in make_task("judging-models", 1, "0").question.prompt


def test_a_multiple_of_a_balanced_equation_is_sent_back():
    with pytest.raises(BadOption, match="smaller"):
        task_about("balancing", 1, "H2 + O2 -> H2O").mark(["4", "2", "4"])


def test_a_task_is_not_dealt_again_soon():
    done, fronts = [], []
    for now in range(40):
        task_id, task = deal("someone", "periodic-trends", 1, done)
        assert task.front not in fronts[-4:]
        done.append(Evidence(task_id, "periodic-trends", 1, True, 0.3, "practice", now))
        fronts.append(task.front)
    assert len({each.id for each in done}) == 40


@pytest.mark.parametrize("skill", ["functional-groups", "oxidation-states", "periodic-trends"])
def test_a_guesser_does_not_reach_mastery_and_one_who_knows_soon_does(skill):
    chance = random.Random(1)
    assert not any(tasks_to_master(skill, chance, 100) for _ in range(20))
    assert 6 <= tasks_to_master(skill, chance, 100, knows=1) <= 12


def test_easy_answers_and_answers_that_could_be_guessed_count_for_less():
    assert estimate(answers("+" * 30)).level == 1
    assert [estimate(answers("++++", guess=guess)).level for guess in (0.3, 0.5)] == [1, 0]


def test_a_level_outlasts_a_slip_but_not_a_run_of_misses():
    assert [estimate(answers("++++" + more)).level for more in ("-", "----")] == [1, 0]


def test_three_misses_bring_one_easier_task():
    levels = [estimate(answers("+" * 8) + answers("-" * n, level=2)).next_level for n in range(5)]
    assert levels == [2, 2, 2, 1, 2]


def test_only_first_answers_are_kept_and_easy_ones_never_push_out_hard_ones():
    hard, easy = answers("+++", level=3), answers("-" * 50)
    kept = worth_keeping(easy + hard + hard)
    assert kept == hard + easy[-KEPT_FOR_EACH_LEVEL:]


def test_the_next_skill_follows_a_lesson_and_a_miss_and_otherwise_moves_on():
    def after(*done):
        return next_skill(masteries(each for some in done for each in some), PRACTISED)

    assert after() == PRACTISED[0]
    assert after(answers("+", "moles"), answers("+", "ph", source="lesson")) == "ph"
    assert after(answers("+", "ph"), answers("-", "moles")) == "moles"
    assert after(answers("+", "ph"), answers("--", "moles")) != "moles"
    assert after(*(answers("----", skill) for skill in PRACTISED[:3])) == PRACTISED[0]
    stuck = (answers("+" * 8, skill) + answers("---", skill, 2) for skill in PRACTISED[:3])
    assert after(*stuck) == PRACTISED[3]
    assert after(*(answers("++++", PRACTISED[0], level) for level in (1, 2, 3))) == PRACTISED[1]
