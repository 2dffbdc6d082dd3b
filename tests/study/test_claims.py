"""Chemistry Set's claims and bonus questions."""

from collections import Counter

import pytest

import chemplay
from chemplay.games.chemistry_set.moves import Discard, EndTurn
from chemplay.study.moves import CarryOn, Reply
from chemplay.study.wording import study_data
from tests.study.playing import asking, both_ways, record, right_reply, tasks_of, with_finished


def end_turn(match):
    match.play(Discard())
    match.play(EndTurn())
    return match


def about(match):
    return asking(match).task.stake, asking(match).task.facts["molecule"]


@pytest.mark.rule("CS-S2", "CS-S3")
def test_each_finished_molecule_needs_its_own_answer():
    match = end_turn(with_finished("water", "ethane"))
    assert about(match) == ("claim", "molecule A")
    right, missed = both_ways(match)
    assert (right.state.player.score, missed.state.player.score) == (1 + 1, 0)
    assert about(right) == about(missed) == ("claim", "molecule B")
    missed.play(right_reply(missed))
    assert about(missed) == ("bonus", "ethane")
    for each, score in zip(both_ways(missed), (3 + 2, 3 + 1), strict=True):
        assert (each.to_act, each.state.players[0].score) == (1, score)
        assert [bool(build) for build in each.state.players[0].molecules] == [True, False]


@pytest.mark.rule("CS-S6")
def test_the_rival_has_one_bonus_question_on_a_molecule_too():
    match = end_turn(with_finished("ethane"))
    for _ in range(2):
        match.play(right_reply(match))
    assert about(end_turn(match)) == ("bonus", "ethane")
    match.play(right_reply(match))
    assert match.state.players[1].score == 1
    assert not asking(end_turn(match))
    assert not asking(end_turn(match))


@pytest.mark.rule("CS-S3")
@pytest.mark.parametrize("level", "123")
@pytest.mark.parametrize("name", ["water", "ethanol"])
def test_a_retry_earns_no_bonus_and_never_asks_what_has_been_shown(name, level):
    match, kinds = end_turn(with_finished(name, level=level)), []
    while asking(match):
        if kinds:
            assert asking(match).task.kind not in ("name", "formula", *kinds)
            assert both_ways(match)[0].state.players[0].bonus == 0
        kinds.append(asking(match).task.kind)
        match.play(Reply())
        match.play(CarryOn())
        end_turn(end_turn(match))
    assert len(kinds) > 1
    for shows, hidden in (("name", "family"), ("angle", "lone-pairs"), ("moles", "formula-mass")):
        assert shows not in kinds or hidden not in kinds[kinds.index(shows) :]


@pytest.mark.parametrize("level", [2, 3])
def test_a_player_who_is_right_gets_many_tasks_and_most_are_at_the_level(level):
    games = [list(tasks_of("chemistry-set", seed, knows=1, level=level)) for seed in range(5)]
    levels = Counter(asking(m).task.level for game in games for m in game if record(m).verdicts)
    assert levels[level] > 0.7 * levels.total()
    assert sum(map(len, games)) >= 6 * len(games)


@pytest.mark.rule("CS-S1")
def test_level_1_deals_molecules_that_a_beginner_has_met():
    def dealt(**options):
        matches = (chemplay.new_match("chemistry-set", seed=n, **options) for n in range(20))
        return [{card.id for card in match.state.experiments} for match in matches]

    easy = dealt(mode="study", level="1")
    assert all(len(cards) == 10 and "ammonia" in cards for cards in easy)
    assert set().union(*easy) == set(study_data("chemplay.games.chemistry_set")["familiar"])
    assert dealt(mode="study", level="2") == dealt()
