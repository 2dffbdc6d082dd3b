"""What the engine asks of every game. A new game is covered as soon as it is registered."""

from itertools import islice
from pathlib import Path

import msgspec
import pytest

import chemplay
from chemplay.engine import saves
from chemplay.engine.bots import LEVELS
from chemplay.engine.chance import Chance
from chemplay.engine.events import Reader
from chemplay.engine.game import told
from chemplay.engine.match import Match
from chemplay.games import GAMES
from tests.playing import InStudyMode, deal, finished, in_both_modes, positions

pytestmark = in_both_modes
SAMPLES = Path(__file__).parents[1] / "samples"
QUICK_LEVELS = [level for level in LEVELS if level != "hard"]  # test_search.py plays that one.


def some_positions(kind):
    for seed, level in enumerate(QUICK_LEVELS):
        yield from islice(positions(kind, seed, level), 0, 240, 7)


@pytest.mark.parametrize("level", QUICK_LEVELS)
def test_play_ends_and_cards_are_conserved(kind, level):
    for seed in range(3):
        start = deal(kind, seed)
        cards = start.game.count_cards(start.state)
        for match in islice(positions(kind, seed, level), 5000):
            assert match.game.count_cards(match.state) == cards
            assert not match.game.why_impossible(match.state, *kind[1:])
            assert (match.outcome is None) == bool(match.legal_moves())
        assert match.over
        assert len(match.outcome.scores) == kind[2]
        assert set(match.outcome.winners) <= set(range(kind[2]))


def test_listed_moves_apply_and_leave_the_original_alone(kind):
    for match in some_positions(kind):
        before, moves = match.encode(), match.legal_moves()
        assert len(set(moves)) == len({str(move) for move in moves}) == len(moves)
        for move in moves:
            match.copy().play(move)
        assert match.encode() == before


def test_a_move_that_is_not_listed_is_refused(kind):
    elsewhere = {move for match in some_positions(kind) for move in match.legal_moves()}
    elsewhere = {move for move in elsewhere if not move.open_ended}
    for match in islice(some_positions(kind), 0, None, 3):
        before = match.encode()
        for move in elsewhere - set(match.legal_moves()):
            with pytest.raises(chemplay.IllegalMove):
                match.play(move)
        assert match.encode() == before


def test_saves_round_trip(kind):
    for match in islice(some_positions(kind), 0, None, 4):
        loaded = Match.decode(match.encode(), GAMES)
        assert (loaded.state, loaded.steps) == (match.state, match.steps)
        assert loaded.encode() == match.encode()


def test_a_sample_agrees_with_the_view_that_it_was_invented_from(kind):
    """The hard bot needs this. It cannot show that a view is honest, which test_leaks.py does."""
    differed = 0
    for match in some_positions(kind):
        for seat in (*range(kind[2]), None):
            seen, twin = match.observe(seat), match.copy()
            twin.state = match.game.sample(seen.view, Chance(len(match.steps)))
            assert twin.observe(seat) == seen
            assert match.game.count_cards(twin.state) == match.game.count_cards(match.state)
            assert str(match.state.chance.state) not in msgspec.json.encode(seen.view).decode()
            differed += twin.state != match.state
    assert differed


def test_undo_restores_the_position_and_never_passes_a_reveal(kind):
    before, undone = None, 0
    for match in islice(positions(kind, 4, "normal"), 80):
        last = match.steps[-1] if match.steps else None
        if last and match.can_undo(last.seat):
            twin = match.copy()
            twin.undo(last.seat)
            assert twin.state == before
            assert match.state.chance == before.chance
            assert not any(event.reveals for event in last.events)
            undone += 1
        before = match.state
    assert undone


def test_one_seed_gives_one_game(kind):
    assert finished(kind, 5).encode() == finished(kind, 5).encode() != finished(kind, 6).encode()


def test_the_recorded_playthrough_holds(kind):
    """If this fails, a rule has changed: raise the game's rules_version, and record a new one."""
    game, variant, players = kind
    name = max(SAMPLES.glob(f"{game}-{variant}-{players}.rules-*.format-1.json")).name
    if isinstance(kind, InStudyMode):
        name = f"study/{max(SAMPLES.glob(f'study/{game}-{variant}-{players}.*')).name}"
    _, recorded = saves.decode((SAMPLES / name).read_bytes(), GAMES)
    replayed = chemplay.load_match(SAMPLES / name)
    assert replayed.over
    assert replayed.replayable

    def outline(step):
        """A move, whether it stops an undo, and who is told how many lines of it."""
        lines = [e.only_for for e in step.events if told(replayed.game, e, Reader("ABCD"))]
        return step.seat, step.move, any(event.reveals for event in step.events), lines

    assert list(map(outline, replayed.steps)) == list(map(outline, recorded.steps))
