"""What makes a position strong, as a turn begins. scripts/fit_estimates.py gives the weights."""

from typing import NamedTuple

from chemplay.games.chemistry_set.habits import aims
from chemplay.games.chemistry_set.state import State


class Traits(NamedTuple):
    to_move: float
    points: float
    points_squared: float
    promise: float  # The points of the experiments that it aims at, less the wait for them.
    promise_late: float  # In proportion to the leader's points.
    winning_promise: float  # How near it is to those, if they would be enough to win.
    centres_placed: float
    centres_held: float
    hydrogens_held: float
    pile: float  # It matters only in solitaire.


WEIGHTS = Traits(
    to_move=0.334,
    points=4.89,
    points_squared=0.116,
    promise=5.39,
    promise_late=-0.417,
    winning_promise=3.11,
    centres_placed=0.243,
    centres_held=0.217,
    hydrogens_held=0.066,
    pile=0.0,
)
ALONE = Traits(*[0.0] * 10)


def traits(state: State, seat: int) -> Traits:
    player, goal = state.players[seat], state.points_to_win
    chosen = [aim for aim in aims(state, seat) if aim]
    points, promise = player.score / goal, sum([aim.promise for aim in chosen]) / goal
    alone = [a.promise / a.card.points for a in chosen if player.score + a.card.points >= goal]
    both = sum([aim.card.points for aim in chosen])
    together = (
        [min(a.promise / a.card.points for a in chosen)]
        if chosen and player.score + both >= goal
        else []
    )
    hydrogens = player.hand.count("H")
    return Traits(
        seat == state.turn.seat,
        points,
        points**2,
        promise,
        promise * max([each.score for each in state.players]) / goal,
        max([0, *alone, *together]),
        sum([len(b.atoms) - b.atoms.count("H") for b in player.molecules if b]),
        len(player.hand) - hydrogens - player.hand.count("="),
        min(hydrogens, 3),
        len(state.pile) * (state.variant == "solitaire"),
    )
