"""Moves a second in random play, beside OpenSpiel's block dominoes and RLCard's Uno.

Each plays whole games: list the legal moves, pick one, play it. Only a player's decision counts
as a move. The clock is CPU time, and runs from a game's first decision to its end, so nobody
pays for the deal. That favours dominoes, whose 14 chance nodes all come before its ten or so
moves. Our games pay for any later draw or shuffle within the move that causes it.
"""

import random
import time
from collections import Counter
from functools import partial

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 (This registers the game.)
from rlcard.games.uno.game import UnoGame

import chemplay

ROUNDS = 100
SECONDS_A_ROUND = 0.02
DOMINOES = "OpenSpiel's python_block_dominoes"
UNO = "RLCard's Uno"


def ours(game, rng):
    """One game's moves, and the seconds that they took."""
    match, moves = chemplay.new_match(game, seed=rng.getrandbits(32)), 0
    start = time.process_time()
    while not match.over:
        match.play(rng.choice(match.legal_moves()))
        moves += 1
    return moves, time.process_time() - start


def dominoes(game, rng):
    state, moves = game.new_initial_state(), 0
    while state.is_chance_node():
        state.apply_action(rng.choice(state.chance_outcomes())[0])
    start = time.process_time()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        moves += 1
    return moves, time.process_time() - start


def uno(game, rng):
    """The bare game, without the environment that encodes each state for learning."""
    game.np_random.seed(rng.getrandbits(32))
    game.init_game()
    moves, start = 0, time.process_time()
    while not game.is_over():
        game.step(rng.choice(game.get_legal_actions()))
        moves += 1
    return moves, time.process_time() - start


def one_round(play, rng):
    moves = seconds = 0
    while seconds < SECONDS_A_ROUND:
        more, longer = play(rng)
        moves, seconds = moves + more, seconds + longer
    return moves, seconds


def measure():
    """Rows of (what, figure, baseline, unit). Short rounds alternate, to share out any noise."""
    players = {game: partial(ours, game) for game in chemplay.GAMES}
    players[UNO] = partial(uno, UnoGame())
    players[DOMINOES] = partial(dominoes, pyspiel.load_game("python_block_dominoes"))
    rng = random.Random(1)
    moves, seconds = Counter(), Counter()
    for _ in range(ROUNDS):
        for what, play in players.items():
            more, longer = one_round(play, rng)
            moves[what] += more
            seconds[what] += longer
    rates = {what: moves[what] / seconds[what] for what in players}
    baseline = rates.pop(DOMINOES)
    return [(what, figure, baseline, "moves a second") for what, figure in rates.items()]
