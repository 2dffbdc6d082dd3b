"""A calculated answer may be rounded, in study mode and in practice, but a wrong method fails."""

from decimal import ROUND_HALF_UP, Context, Decimal

import pytest

from chemplay.games import GAMES
from chemplay.games.exodus import study as exodus
from chemplay.teaching.practice import make_task
from tests.study.playing import setter_for
from tests.study.test_chemistry import STEPS, every_candidate


def rounded(key, figures=3):
    return f"{Context(figures, ROUND_HALF_UP).plus(Decimal(key)):f}"


def batches():
    for seed in range(8):
        for written, step in STEPS.items():
            yield from exodus.about(setter_for("exodus", seed), step, written)


@pytest.mark.parametrize("game", ["chemistry-set", "exodus", "valence"])
def test_a_game_takes_three_or_four_figures_and_nothing_further_out(game):
    for task, key, _ in batches() if game == "exodus" else every_candidate(game):
        question = GAMES[game].wording.question(task, key)
        if question.kind == "number":
            (answer,) = key.answer
            assert all(question.accepts(rounded(answer, n)) for n in (3, 4)), question
            if "nearest" not in question.prompt:
                assert not any(question.accepts(float(answer) * by) for by in (0.994, 1.006))


def test_no_wrong_way_to_a_reacting_mass_is_near_enough():
    keys = set()
    for task, key, _ in batches():
        if task.kind == "reacting-mass":
            question, facts = GAMES["exodus"].wording.question(task, key), task.facts | key.facts
            grams, moles, parts, gives, mass = (
                float(facts[name]) for name in ("grams", "moles", "parts", "gives", "product_mass")
            )
            ways = {grams, moles, moles * mass, moles * mass * parts / gives, grams * gives / parts}
            assert not any(map(question.accepts, ways - {float(key.answer[0])})), question
            keys.add(key.answer[0])
    assert any(rounded(key) != key for key in keys)


@pytest.mark.parametrize("skill", ["moles", "atom-economy", "judging-models", "ph"])
def test_practice_takes_three_figures_and_none_of_the_usual_slips(skill):
    for task in (make_task(skill, level, str(n)) for level in (1, 2, 3) for n in range(150)):
        if task.question.kind == "number":
            key = task.question.answers[0]
            assert task.mark([rounded(key)]).right or "decimal" in task.question.prompt, task
            # With some figures, a wrong method happens to give the very answer.
            slips = [s for s in task.slips if key not in (s, f"{round(float(s), 1):g}")]
            assert not any(task.mark([slip]).right for slip in slips), task
