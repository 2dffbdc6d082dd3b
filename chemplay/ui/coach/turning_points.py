"""Finding the decisions that cost a player most. Each is judged on what they could see then."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chemplay.engine.bots import Bot
from chemplay.engine.chance import Chance
from chemplay.engine.game import Move
from chemplay.engine.match import Observation
from chemplay.engine.search import weigh
from chemplay.ui.coach.hints import WORTH_TELLING
from chemplay.ui.visit import Compute, compute_here

MOST = 3

_GLANCE, _STUDY = 0.15, 2.0  # Efforts, where 1 is a decision of the hard bot's.
_MOST_GLANCED_AT, _MOST_STUDIED = 60, 5


class Decision(NamedTuple):
    """A choice that the player made, with all that they could see then."""

    at: int  # How many moves came before it.
    turn: int
    observation: Observation
    played: Move


class MissedChance(NamedTuple):
    """A decision at which another move would have been likelier to win."""

    decision: Decision
    better: Move
    chances: tuple[float, float]  # To win, after the move played and after the better one.

    @property
    def cost(self) -> float:
        return self.chances[1] - self.chances[0]


class TurningPointSearch:
    """Looks for missed chances, a little at a time, so that the page can answer in between."""

    def __init__(self, decisions: Sequence[Decision], compute: Compute = compute_here) -> None:
        self.found: list[MissedChance] = []
        self.progress = 0.0
        self._compute = compute
        self._work = self._look_through(decisions)

    @property
    def done(self) -> bool:
        return self.progress == 1

    def advance(self) -> None:
        self.progress = next(self._work, 1)

    def _look_through(self, decisions: Sequence[Decision]) -> Iterator[float]:
        rivals = ((each, Bot("normal", each.at, 1).choose(each.observation)) for each in decisions)
        doubtful = [(each, move) for each, move in rivals if _differs(each, move)]
        doubtful = doubtful[:: len(doubtful) // _MOST_GLANCED_AT + 1]
        glanced = []
        for decision, move in doubtful:
            glanced.append(self._compute(_compare, decision, [move], _GLANCE))
            if len(glanced) % 5 == 0:
                yield 0.5 * len(glanced) / len(doubtful)
        # A second look, at fresh deals, since the worst of many glances is partly bad luck.
        suspects, studied = _worst(glanced, _MOST_STUDIED), []
        for done, (decision, move, _) in enumerate(suspects):
            yield 0.5 + 0.5 * done / len(suspects)
            best = self._compute(Bot("hard", decision.at, 1).choose, decision.observation)
            yield 0.5 + 0.5 * (done + 0.3) / len(suspects)
            if best != decision.played:  # A hint may have suggested it.
                studied.append(self._compute(_compare, decision, [best, move], _STUDY))
        self.found = _worst([miss for miss in studied if miss.cost >= WORTH_TELLING], MOST)


def _differs(decision: Decision, move: Move) -> bool:
    """Whether a bot's move is another that a person could have made."""
    return move != decision.played and not move.bots_only


def _compare(decision: Decision, others: Sequence[Move], effort: float) -> MissedChance:
    moves = list(dict.fromkeys([decision.played, *others]))
    chance = Chance(round(1000 * effort) + 10_000 * decision.at)
    chances = weigh(decision.observation, moves, chance, effort)
    better = max(moves, key=chances.__getitem__)
    return MissedChance(decision, better, (chances[decision.played], chances[better]))


def _worst(misses: Sequence[MissedChance], most: int) -> list[MissedChance]:
    """Pick the costliest. A turn gives at most one, as its moves tend to share a mistake."""
    by_turn = {miss.decision.turn: miss for miss in sorted(misses, key=lambda miss: miss.cost)}
    return sorted(by_turn.values(), key=lambda miss: -miss.cost)[:most]
