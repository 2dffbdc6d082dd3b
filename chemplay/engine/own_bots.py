"""Letting a bot that a student wrote make its move, and saying clearly when it cannot."""

import traceback
from collections.abc import Callable
from typing import Protocol

from chemplay.engine.bots import Bot, bot_name
from chemplay.engine.game import Move
from chemplay.engine.match import Observation
from chemplay.errors import BadOption, BotFailed, IllegalMove
from chemplay.locale import tr

_LONGEST_NAME = 24
_DEEPEST_TRACEBACK = 12
_MOVES_QUOTED = 3


class AnyBot(Protocol):
    """One of chemplay's bots, or a student's own."""

    def choose(self, observation: Observation) -> Move: ...


def check_is_a_bot(bot: AnyBot) -> AnyBot:
    if isinstance(bot, type):
        raise BadOption(f"{bot.__name__} is a class. Make a bot from it, as in {bot.__name__}().")
    if not callable(getattr(bot, "choose", None)):
        raise BadOption(
            "A bot is a level, such as 'normal', or an object that has a method "
            f"choose(observation). {bot!r:.60} is neither."
        )
    return bot


def name_of(bot: AnyBot) -> str:
    """Call a bot by its `name`, or else by that of its class."""
    if type(bot) is Bot:
        return bot_name(bot.level)
    return str(getattr(bot, "name", "") or type(bot).__name__)[:_LONGEST_NAME]


def let_move(bot: AnyBot, seen: Observation, play: Callable[[Move], None]) -> None:
    """Have a bot choose, and `play` its choice. If it fails, this raises BotFailed."""
    legal = seen.moves[:_MOVES_QUOTED]  # The bot may change its list.
    try:
        move = bot.choose(seen)
    except (Exception, SystemExit) as error:  # noqa: BLE001
        its_own = error.__traceback__ and error.__traceback__.tb_next
        lines = traceback.format_exception(type(error), error, its_own, -_DEEPEST_TRACEBACK)
        why = tr("{bot} stopped with an error, so it has not moved.", bot=name_of(bot))
        raise BotFailed(why, "".join(lines)) from None
    try:
        play(move)
    except IllegalMove as refusal:
        why = tr("{bot} chose a move that is not allowed. {why}", bot=name_of(bot), why=refusal)
        shown = [_where_it_chooses(bot), f"returned {move!r:.200}", "observation.moves began:"]
        raise BotFailed(why, "\n".join([*shown, *(f"  {each!r:.200}" for each in legal)])) from None


def _where_it_chooses(bot: AnyBot) -> str:
    code = getattr(bot.choose, "__code__", None)
    return f"{type(bot).__name__}.choose" + (f", from line {code.co_firstlineno}," if code else "")
