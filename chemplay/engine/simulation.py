"""Many games between bots, to measure balance."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from statistics import fmean, median
from typing import NamedTuple

from msgspec import Struct

from chemplay.engine.bots import Bot
from chemplay.engine.chance import Chance
from chemplay.engine.game import AnyGame, Outcome, Summary
from chemplay.engine.match import Match
from chemplay.engine.own_bots import AnyBot, let_move
from chemplay.errors import BotFailed

MOST_MOVES = 20_000  # Students' bots may never finish a game.


class FinishedGame(NamedTuple):
    bot_at: list[int]  # For each seat, an index into the list of bots.
    outcome: Outcome
    summary: Summary


class BotResult(Struct):
    level: str
    wins: int
    mean_score: float


class Length(Struct):
    shortest: float
    median: float
    longest: float


class CardResult(Struct):
    dealt: int
    scored: int


class DeckRecord(Struct):
    wins: int = 0
    decided: int = 0


class SimulationReport(Struct):
    """A game is decided when it has one winner. Ties and lost solitaires are undecided."""

    games: int
    decided: int
    bots: list[BotResult]
    wins_by_seat: list[int]
    first_player_wins: int
    turns_each: Length
    endings: dict[str, int]
    goals: dict[str, int]  # How many players met each.
    decks: dict[str, dict[str, DeckRecord]]  # Each deck against each other one.
    cards: dict[str, CardResult]


def play_games(
    game: AnyGame,
    variant: str,
    bots: Sequence[str | AnyBot],
    count: int,
    seed: int,
    cards: object = None,
) -> Iterator[FinishedGame]:
    """Play some games. The bots, which are levels or objects, move round one seat with each."""
    seeds = Chance(seed)
    for number in range(count):
        bot_at = [(seat + number) % len(bots) for seat in range(len(bots))]
        seated = [_seeded(bots[index], seeds.next()) for index in bot_at]
        match = Match.new(game, players=len(bots), variant=variant, seed=seeds.next(), cards=cards)
        try:
            _play_out(match, seated)
        except BotFailed as failure:
            where = f"This was in game {number + 1}, which was dealt with seed={match.setup.seed}."
            raise BotFailed(f"{failure.why} {where}", failure.detail) from None
        yield FinishedGame(bot_at, game.outcome(match.state), game.summary(match.state))


def _seeded(bot: str | AnyBot, seed: int) -> AnyBot:
    return Bot(bot, seed) if isinstance(bot, str) else bot


def _play_out(match: Match, bots: Sequence[AnyBot]) -> None:
    while (seat := match.to_act) is not None:
        if len(match.steps) >= MOST_MOVES:
            raise BotFailed(f"The game has not ended after {MOST_MOVES:,} moves.")
        let_move(bots[seat], match.observe(seat), match.play)


def report(levels: Sequence[str], played: Iterable[FinishedGame]) -> SimulationReport:
    games = list(played)
    won = [(game, game.outcome.winners[0]) for game in games if len(game.outcome.winners) == 1]
    turns = [game.summary.turns_each for game in games]
    dealt = Counter(card for game in games for card in game.summary.cards_dealt)
    scored = Counter(card for game in games for card in game.summary.cards_scored)
    return SimulationReport(
        games=len(games),
        decided=len(won),
        bots=[
            BotResult(
                level,
                sum(game.bot_at[winner] == index for game, winner in won),
                round(fmean(game.outcome.scores[game.bot_at.index(index)] for game in games), 2),
            )
            for index, level in enumerate(levels)
        ],
        wins_by_seat=[sum(winner == seat for _, winner in won) for seat in range(len(levels))],
        first_player_wins=sum(winner == game.summary.first_seat for game, winner in won),
        turns_each=Length(min(turns), median(turns), max(turns)),
        endings=Counter(game.summary.ending for game in games if game.summary.ending),
        goals={
            goal: sum(sum(game.summary.goals[goal]) for game in games)
            for goal in games[0].summary.goals
        },
        decks=_deck_records(won),
        cards={card: CardResult(dealt[card], scored[card]) for card in sorted(dealt)},
    )


def _deck_records(won: Iterable[tuple[FinishedGame, int]]) -> dict[str, dict[str, DeckRecord]]:
    records: dict[str, dict[str, DeckRecord]] = {}
    for game, winner in won:
        for (seat, deck), (_, other) in permutations(enumerate(game.summary.decks), 2):
            if deck != other:
                record = records.setdefault(deck, {}).setdefault(other, DeckRecord())
                record.wins += seat == winner
                record.decided += 1
    return {deck: dict(sorted(records[deck].items())) for deck in sorted(records)}
