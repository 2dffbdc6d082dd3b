"""Whether a player who knows no chemistry can win Valence's study mode by hitting the leader.

Run from the top of the checkout: uv run python -m tests.benchmarks.guessing

The player plays every card that it can, and then attacks. It meets the easy bot, in either seat.
"""

import chemplay
from chemplay.engine.chance import Chance
from chemplay.games.valence.moves import Attack, KeepHand, Play
from chemplay.study.moves import BotReply, Reply

GAMES, SEED = 500, 2026


def rush(moves, seat, chance, knows):
    """With `knows` of None it guesses among the choices, and types nothing."""
    if Reply() in moves:
        return chance.choice(moves[:-1] or moves) if knows is None else BotReply(knows)
    plays = [move for move in moves if isinstance(move, KeepHand | Play)]
    attacks = [move for move in moves if isinstance(move, Attack)]
    for wanted in (plays, attacks):
        if wanted:
            return next((m for m in wanted if getattr(m, "target", None) == 1 - seat), wanted[0])
    return moves[-1]


def share_won(games, knows=None, level="2", seed=SEED):
    wins, chance = 0, Chance(seed)
    for number in range(games):
        match = chemplay.new_match("valence", mode="study", level=level, seed=chance.next())
        seat, bot = number % 2, chemplay.bot("easy", seed=chance.next())
        while not match.over:
            if match.to_act == seat:
                match.play(rush(match.legal_moves(), seat, chance, knows))
            else:
                match.play(bot.choose(match.observe(match.to_act)))
        wins += match.outcome.winners == (seat,)
    return wins / games


def main():
    for level in "123":
        print(f"Guessing at level {level} wins {share_won(GAMES, None, level):.1%} of {GAMES}")
    print(f"Knowing 70% wins {share_won(GAMES, 70):.1%} of {GAMES}")


if __name__ == "__main__":
    main()
