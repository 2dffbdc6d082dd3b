"""A seat learns nothing that is hidden from it, and a leak that is planted here is noticed."""

from itertools import islice

import pytest
from msgspec.structs import replace

import chemplay
from chemplay.games import GAMES
from chemplay.games.chemistry_set.moves import Mulligan
from tests.playing import KINDS, STUDY_KINDS, in_both_modes, positions
from tests.twins import shown, twin_of


def twins(kind, every=5):
    """Every one of the first decisions, where seeds and tickets are chosen, and some later ones."""
    for number, match in enumerate(islice(positions(kind, 1, "normal"), 240)):
        if number < 8 or number % every == 0:
            for seat in (*range(kind[2]), None):
                yield seat, match, twin_of(match, seat, number)


def check_views(kind):
    for seat, match, twin in twins(kind):
        assert shown(twin, seat) == shown(match, seat), "The view leaks."


def check_events(kind, tried=lambda move: True, every=5):
    """Where a move leaves the seat with the same view of both, it was told the same of both."""
    compared = 0
    for seat, match, twin in twins(kind, every):
        # By the rules, a mulligan shows the old hand.
        for move in set(match.legal_moves()) & set(twin.legal_moves()) - {Mulligan()}:
            if not tried(move):
                continue
            pair = match.copy(), twin.copy()
            for each in pair:
                each.play(move)
            if pair[0].observe(seat) == pair[1].observe(seat):
                told = [[e for e in each.steps[-1].events if e.seen_by(seat)] for each in pair]
                assert told[0] == told[1], "An event leaks."
                compared += 1
    assert compared > 20


def usual(game):
    return next(kind for kind in KINDS if kind[0] == game)


@in_both_modes
def test_a_twin_is_a_position_that_could_be_played(kind):
    for _, match, twin in twins(kind):
        assert twin.state != match.state
        assert match.game.count_cards(twin.state) == match.game.count_cards(match.state)
        assert not match.game.why_impossible(twin.state, *kind[1:])


@in_both_modes
def test_a_view_holds_nothing_hidden(kind):
    check_views(kind)


@pytest.mark.parametrize("game", chemplay.GAMES)
def test_an_event_tells_nothing_hidden(game):
    check_events(usual(game))


# Each is given the state, a player's seat and a rival's.
SECRETS = {
    "chemistry-set": {
        "the next card": lambda state, own, rival: state.pile[-1:],
        "the discards": lambda state, own, rival: sorted(state.discards),
        "a rival's hand": lambda state, own, rival: sorted(state.players[rival].hand),
    },
    "molecuwars": {
        "the order of one's own deck": lambda state, own, rival: state.secrets[own].deck,
        "a rival's hand": lambda state, own, rival: sorted(
            card.name for card in state.secrets[rival].hand
        ),
        "a rival's seed": lambda state, own, rival: state.secrets[rival].seed,
    },
    "valence": {
        "the order of one's own deck": lambda state, own, rival: state.decks[own],
        "a rival's hand": lambda state, own, rival: sorted(state.hands[rival]),
        "the next roll": lambda state, own, rival: state.chance.copy().below(6),
    },
    "exodus": {
        "the next card": lambda state, own, rival: state.deck[-1:],
        "the next ticket": lambda state, own, rival: state.tickets[-1:],
        "a rival's cards": lambda state, own, rival: state.hands[rival].cards,
        "a rival's ticket": lambda state, own, rival: state.hands[rival].ticket,
        "a rival's offer": lambda state, own, rival: state.hands[rival].offer,
        "the key": lambda state, own, rival: state.question and state.question.answers,
        "the explanation": lambda state, own, rival: state.question and state.question.explanation,
        "the next key": lambda state, own, rival: [q.answers for q in state.piles["red"][-1:]],
        "the next question": lambda state, own, rival: [q.prompt for q in state.piles["red"][-1:]],
    },
}


@pytest.mark.parametrize(("game", "secret"), [(g, s) for g in SECRETS for s in SECRETS[g]])
def test_a_leak_that_is_planted_in_a_view_is_noticed(game, secret, monkeypatch):
    def leaking(state, seat):
        told = None if seat is None else SECRETS[game][secret](state, seat, int(seat == 0))
        return honest(state, seat), told

    def choose(level, view, moves, chance):
        return honest_choice(level, view[0], moves, chance)

    honest, honest_choice = GAMES[game].view, GAMES[game].choose
    monkeypatch.setattr(GAMES[game], "view", leaking)
    monkeypatch.setattr(GAMES[game], "choose", choose)
    with pytest.raises(AssertionError, match="The view leaks"):
        check_views(usual(game))


@pytest.mark.parametrize("game", chemplay.GAMES)
def test_a_draw_that_is_told_to_everyone_is_noticed(game, monkeypatch):
    def leaking(state, seat, move):
        return [replace(event, only_for=None) for event in honest(state, seat, move)]

    honest = GAMES[game].apply
    monkeypatch.setattr(GAMES[game], "apply", leaking)
    with pytest.raises(AssertionError, match="An event leaks"):
        check_events(usual(game))


@pytest.mark.parametrize("kind", STUDY_KINDS, ids=str)
def test_an_event_in_study_mode_tells_nothing_hidden(kind):
    """The moves that set a task are tried. An answer makes its move, as the rulebook would."""
    check_events(kind, lambda move: isinstance(move, GAMES[kind[0]].asks_on), every=2)


@pytest.mark.parametrize("secret", ["answer", "facts", "subject"])
def test_a_key_that_is_planted_in_a_study_view_is_noticed(secret, monkeypatch):
    def leaking(state, seat):
        seen, key = honest(state, seat), state.study.key
        return replace(seen, next_id=key and getattr(key, secret)) if seat is None else seen

    honest = GAMES["molecuwars"].view
    monkeypatch.setattr(GAMES["molecuwars"], "view", leaking)
    with pytest.raises(AssertionError, match="The view leaks"):
        check_views(next(kind for kind in STUDY_KINDS if kind[0] == "molecuwars"))
