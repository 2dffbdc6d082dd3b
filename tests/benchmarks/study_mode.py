"""Whether knowing chemistry wins a study game, and whether its seats are fair.

Run from the top of the checkout: uv run python -m tests.benchmarks.study_mode [GAME]

Every bot is the normal one, and they move round one seat with each game. A tie is no win.
"""

import sys
from collections import Counter
from statistics import median

import chemplay
from chemplay.engine.chance import Chance

GAMES, SEED = 500, 2026
STRONG, WEAK, USUAL = 0.9, 0.4, 0.7


def games(name, shares, seed):
    """Each finished match, with the seat of the first bot."""
    seeds = Chance(seed)
    for number in range(GAMES):
        first = number % len(shares)
        seated = shares[-first:] + shares[:-first]
        bots = [chemplay.bot("normal", seed=seeds.next(), knows=share) for share in seated]
        match = chemplay.new_match(name, mode="study", players=len(shares), seed=seeds.next())
        while not match.over:
            match.play(bots[match.to_act].choose(match.observe(match.to_act)))
        yield match, first


def measure(name, seed=SEED):
    players = chemplay.new_match(name).setup.players
    uneven = games(name, [STRONG, *[WEAK] * (players - 1)], seed)
    wins = sum(match.outcome.winners == (seat,) for match, seat in uneven)
    seats, first, turns, asked = Counter(), 0, [], []
    for match, _ in games(name, [USUAL] * players, seed + 1):
        summary = match.game.summary(match.state)
        turns.append(summary.turns_each)
        asked += (len(record.verdicts) for record in match.state.study.progress.records)
        if len(winners := match.outcome.winners) == 1:
            seats[winners[0]] += 1
            first += winners[0] == summary.first_seat
    decided = seats.total() or 1
    print(
        f"{name:<14}{STRONG:.0%} beats {WEAK:.0%} in {wins / GAMES:.1%} of {GAMES}."
        f" At {USUAL:.0%} each, of {decided} decided, wins by seat are"
        f" {', '.join(f'{seats[seat] / decided:.1%}' for seat in range(players))}, and the first"
        f" player's {first / decided:.1%}. Medians: {median(turns):g} turns and"
        f" {median(asked):g} tasks each.",
        flush=True,
    )


def main(names):
    for name in names:
        measure(name)


if __name__ == "__main__":
    main(sys.argv[1:] or chemplay.GAMES)
