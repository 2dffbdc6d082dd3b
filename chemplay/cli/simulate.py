"""`chemplay simulate`."""

import argparse
from collections.abc import Iterator

import msgspec
from tqdm import tqdm

from chemplay.engine import simulation
from chemplay.engine.match import choose_variant
from chemplay.games import GAMES
from chemplay.packs.pack import Pack, cards_from


def run(options: argparse.Namespace) -> None:
    game = GAMES[options.game]
    variant, players = choose_variant(game, options.variant, options.bots and len(options.bots))
    levels = options.bots or ["normal"] * players
    pack = Pack.read(options.pack) if options.pack else None
    rules = dict(options.options) | ({"mode": options.mode} if options.mode else {})
    cards = cards_from(pack, game, options.decks, players, rules)
    played = simulation.play_games(game, variant, levels, options.games, options.seed, cards)
    report = simulation.report(levels, tqdm(played, total=options.games, unit="game", leave=False))
    if options.json:
        about = {"game": game.id, "variant": variant, "seed": options.seed}
        print(
            msgspec.json.format(msgspec.json.encode(about | msgspec.to_builtins(report))).decode()
        )
    else:
        print(f"{game.title}, {variant}, seed {options.seed}", *_in_words(report), sep="\n")


def _in_words(report: simulation.SimulationReport) -> Iterator[str]:
    def share(count: int, total: int) -> str:
        return f"{count} of {total} ({count / total:.1%})" if total else "none"

    yield f"Games with one winner: {share(report.decided, report.games)}"
    for bot in report.bots:
        wins = share(bot.wins, report.games)
        yield f"The {bot.level} bot won {wins}, with a mean score of {bot.mean_score}"
    if len(report.bots) > 1:
        for seat, count in enumerate(report.wins_by_seat):
            yield f"Seat {seat} won {share(count, report.decided)}"
        yield f"The first player won {share(report.first_player_wins, report.decided)}"
    turns = report.turns_each
    yield f"Turns each: median {turns.median:g}, from {turns.shortest:g} to {turns.longest:g}"
    for ending, count in report.endings.items():
        yield f"Games in which {ending}: {share(count, report.games)}"
    for goal, met in report.goals.items():
        yield f"{goal}: {share(met, report.games * len(report.bots))}"
    for deck, records in report.decks.items():
        won = sum(record.wins for record in records.values())
        yield f"{deck} won {share(won, sum(record.decided for record in records.values()))}"
        for other, record in records.items():
            yield f"  against {other}: {share(record.wins, record.decided)}"
    yield "\nCards scored, of the times that they were dealt"
    for name, card in report.cards.items():
        yield f"  {name:<24} {share(card.scored, card.dealt)}"
