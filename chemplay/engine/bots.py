"""Computer players. A bot is given an observation, so it cannot see a hidden card."""

from chemplay.engine.chance import Chance, choose_seed
from chemplay.engine.game import Move
from chemplay.engine.match import Observation, nothing_to_decide
from chemplay.engine.search import best_move
from chemplay.errors import BadOption, check_choice
from chemplay.locale import tr, tr_later

_NAMES = {
    "random": tr_later("Random bot"),
    "easy": tr_later("Easy bot"),
    "normal": tr_later("Normal bot"),
    "hard": tr_later("Hard bot"),
}
LEVELS = tuple(_NAMES)
# The share of study mode's chemistry that each gets right. The random bot guesses.
KNOWS = {"easy": 0.45, "normal": 0.7, "hard": 0.7}


def bot_name(level: str) -> str:
    """Name the bot of this level for the reader, as in "Easy bot"."""
    return tr(_NAMES[level])


class Bot:
    """A computer player. Make one with `chemplay.bot`."""

    def __init__(self, level: str, seed: int | None = None, knows: float | None = None) -> None:
        check_choice("A bot's level cannot be {value}.", level, LEVELS)
        is_a_number = isinstance(knows, int | float) and not isinstance(knows, bool)
        if knows is not None and not (is_a_number and 0 <= knows <= 1):
            raise BadOption(f"knows must be a share from 0 to 1, such as 0.9, not {knows!r:.60}.")
        self.level = level
        self.knows = KNOWS.get(level) if knows is None else knows
        self._chance = Chance(choose_seed(seed))

    def choose(self, observation: Observation) -> Move:
        if not isinstance(observation, Observation):
            raise BadOption("A bot chooses from match.observe(seat), and from nothing else.")
        if not observation.moves:
            raise nothing_to_decide()
        game, _, view, moves = observation
        if self.knows is not None:
            if reply := game.bot_reply(view, self.knows):
                return reply
            view = game.as_understood(view, self.knows)
        if self.level == "random":
            return self._chance.choice(moves)
        if self.level == "hard":
            return best_move(observation._replace(view=view), self._chance)
        return game.choose(self.level, view, moves, self._chance)

    def __repr__(self) -> str:
        return f"<{self.level} bot>"
