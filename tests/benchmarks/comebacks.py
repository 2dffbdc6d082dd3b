"""How often a duel of Valence is won by whoever is behind once both have had five turns.

Run from the top of the checkout: uv run python -m tests.benchmarks.comebacks

Both players are the normal bot. A duel that is level then, or already over, is left out.
"""

import chemplay

GAMES, SEED, TURNS_EACH = 1000, 2026, 5
MEASURES = {
    "HP": lambda side: side.hp,
    "HP, Attack and Health together": lambda side: (
        side.hp + sum(piece.card.attack + piece.card.health for piece in side.molecules)
    ),
}


def duel(mode, seed):
    """The two sides after five turns each, and the winners."""
    match, sides = chemplay.new_match("valence", mode=mode, seed=seed), ()
    bot = chemplay.bot("normal", seed=seed)
    while not match.over:
        if not sides and match.state.board.turn.number > 2 * TURNS_EACH:
            sides = match.state.board.sides
        match.play(bot.choose(match.observe(match.to_act)))
    return sides, match.outcome.winners


def main():
    for mode in ("rulebook", "study"):
        duels = [duel(mode, SEED + number) for number in range(GAMES)]
        for name, measure in MEASURES.items():
            standings = [([*map(measure, sides)], winners) for sides, winners in duels]
            won = [w == (each.index(min(each)),) for each, w in standings if len(set(each)) > 1]
            print(f"{mode}, behind on {name}: wins {sum(won) / (len(won) or 1):.1%} of {len(won)}")


if __name__ == "__main__":
    main()
