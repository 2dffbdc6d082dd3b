"""What `chemplay.simulate` gives a notebook: a row for each game, and a picture of them all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from numbers import Integral
from statistics import NormalDist, median
from typing import Any, NamedTuple

from tqdm.auto import tqdm

from chemplay.engine.bots import Bot
from chemplay.engine.chance import choose_seed
from chemplay.engine.match import choose_variant
from chemplay.engine.own_bots import AnyBot, check_is_a_bot, name_of
from chemplay.engine.simulation import FinishedGame, play_games
from chemplay.errors import BadOption
from chemplay.games import find_game
from chemplay.locale import tr
from chemplay.packs.pack import Pack, cards_from
from chemplay.ui.templating import render

_Z = NormalDist().inv_cdf(0.975)
_MOST_BARS = 16
_MOST_GAMES = 1_000_000


class Share(NamedTuple):
    """How often something happened, with the range in which its true chance probably lies."""

    wins: int
    games: int

    @property
    def seen(self) -> float:
        return self.wins / self.games

    @property
    def likely(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sound for few games, and at none or all."""
        games, squared = self.games, _Z**2
        middle = (self.wins + squared / 2) / (games + squared)
        half = _Z * sqrt(self.wins * (1 - self.seen) + squared / 4) / (games + squared)
        return max(0, middle - half), min(1, middle + half)


class Results:
    """Many games between bots. `games` has a dict for each, and `wins` a count for each bot."""

    def __init__(self, title: str, names: Sequence[str], played: Sequence[FinishedGame]) -> None:
        twins = {name for name, count in Counter(names).items() if count > 1}
        names = [f"{name} {at}" if name in twins else name for at, name in enumerate(names, 1)]
        self._title = title
        self.games = [_row(number, game, names) for number, game in enumerate(played, 1)]
        won = Counter(game["winner"] for game in self.games)
        self.wins = {name: won[name] for name in names}

    def __repr__(self) -> str:
        wins = ", ".join(f"{name} won {count}" for name, count in self.wins.items())
        return f"<{len(self.games)} games of {self._title}: {wins}>"

    def _repr_html_(self) -> str:
        count = len(self.games)
        shares = [(name, Share(wins, count)) for name, wins in self.wins.items()]
        if undecided := count - sum(self.wins.values()):
            shares.append((tr("No one winner"), Share(undecided, count)))
        if len(self.wins) > 1:
            first = sum(game["winning_seat"] == game["first_seat"] for game in self.games)
            shares.append((tr("Whoever went first"), Share(first, count)))
        turns = [game["turns"] for game in self.games]
        facts = tr(self._title), count, shares, _bars(turns), median(turns)
        return str(render("templates/simulated.html", "results", *facts))


def simulated(
    game_id: str,
    bots: Sequence[str | AnyBot] | None,
    count: int,
    seed: int,
    variant: str | None,
    decks: Sequence[str | None] | None,
    pack: Pack | None,
    options: Mapping[str, str],
    progress: bool,
) -> Results:
    """Check the arguments of `chemplay.simulate`, and play the games."""
    game = find_game(game_id)
    if not isinstance(bots, list | tuple | None):
        raise BadOption(f"bots must be a list, such as ['easy', 'normal'], not {bots!r:.60}.")
    if isinstance(count, bool) or not isinstance(count, Integral) or not 0 < count <= _MOST_GAMES:
        raise BadOption(f"games must be from 1 to {_MOST_GAMES:,}, not {count!r:.60}.")
    variant, players = choose_variant(game, variant, None if bots is None else len(bots))
    bots = bots or ["normal"] * players
    names = [name_of(Bot(bot) if isinstance(bot, str) else check_is_a_bot(bot)) for bot in bots]
    cards = cards_from(pack, game, decks, players, options)
    played = play_games(game, variant, bots, count, choose_seed(seed), cards)
    with tqdm(played, total=count, unit="game", leave=False, disable=not progress) as counted:
        return Results(game.title, names, list(counted))


def _row(number: int, game: FinishedGame, names: Sequence[str]) -> dict[str, Any]:
    winners, summary = game.outcome.winners, game.summary
    seat = winners[0] if len(winners) == 1 else None
    row: dict[str, Any] = {
        "game": number,
        "winner": None if seat is None else names[game.bot_at[seat]],
        "winning_seat": seat,
        "first_seat": summary.first_seat,
        "turns": summary.turns_each,
    }
    for at, bot in enumerate(game.bot_at):
        row |= {f"bot_{at}": names[bot], f"score_{at}": game.outcome.scores[at]}
    return row | {f"deck_{at}": deck for at, deck in enumerate(summary.decks)}


def _bars(turns: Sequence[float]) -> list[tuple[int, int, int]]:
    """Group the lengths. Each bar has its fewest and most turns, and its number of games."""
    whole = [ceil(each) for each in turns]
    least, most = min(whole), max(whole)
    width = ceil((most - least + 1) / _MOST_BARS)
    counts = Counter((each - least) // width for each in whole)
    starts = range(least, most + 1, width)
    return [(start, start + width - 1, counts[at]) for at, start in enumerate(starts)]
