"""A hint: the hard bot's move from the player's own view, with the coach's reason for it."""

from typing import Any

from chemplay.engine.bots import Bot
from chemplay.engine.game import AnyGame, Move
from chemplay.engine.match import Observation
from chemplay.ui.presenters import COACHES, PRESENTERS
from chemplay.ui.table.presenter import Scene, Tip

_ON_YOUR_OWN = "This one is up to you. A wrong answer costs nothing, so make your best guess."


def hint_for(observation: Observation, scene: Scene[Any], seed: int) -> Tip:
    move = Bot("hard", seed).choose(observation)
    return Tip(_ON_YOUR_OWN) if move.bots_only else advice(observation.game, scene, move)


def advice(game: AnyGame, scene: Scene[Any], move: Move) -> Tip:
    coach = COACHES[game.id]
    text = f"{named(game, scene, move)}. {coach.reason(scene, move)}"
    return Tip(text, coach.pointers(scene, move), move)


def named(game: AnyGame, scene: Scene[Any], move: Move) -> str:
    """As the list of moves has it, less the figures that follow."""
    described = PRESENTERS[game.id].describe(scene, move)
    return described.partition(": ")[0].partition(". ")[0].rstrip(".")
