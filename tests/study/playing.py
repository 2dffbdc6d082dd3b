"""Study games, played as far as a task."""

import chemplay
from chemplay.engine.chance import Chance
from chemplay.games.chemistry_set.arranging import diagram
from chemplay.games.chemistry_set.state import Turn
from chemplay.study.moves import CarryOn, Reply
from chemplay.study.setting import Setter


def asking(match):
    return match.state.study.progress.asking


def record(match, seat=0):
    return match.state.study.progress.records[seat]


def tasks_of(game, seed=1, knows=0.7, **options):
    """A copy of the match at each task that seat 0 is set."""
    match = chemplay.new_match(game, mode="study", seed=seed, **options)
    bot = chemplay.bot("normal", seed=seed, knows=knows)
    while not match.over:
        if match.to_act == 0 and asking(match) and not asking(match).missed:
            yield match.copy()
        match.play(bot.choose(match.observe(match.to_act)))


def at_task(game, wanted=lambda match: True, **options):
    matches = (match for seed in range(40) for match in tasks_of(game, seed, **options))
    return next(filter(wanted, matches))


def of_kind(kind):
    return lambda match: asking(match).task.kind == kind


def staking(stake, kind=object):
    return lambda m: asking(m).task.stake == stake and isinstance(asking(m).move, kind)


def both_ways(match):
    """The match after a right answer, and after a miss."""
    right, missed = match.copy(), match.copy()
    right.play(right_reply(match))
    missed.play(Reply())
    missed.play(CarryOn())
    return right, missed


def with_finished(*names, level="1"):
    """Chemistry Set at the start of seat 0's turn, with these finished in its trays."""
    for seed in range(200):
        match = chemplay.new_match("chemistry-set", mode="study", level=level, seed=seed)
        cards = {card.id: card for card in match.state.experiments}
        if set(names) <= set(cards):
            state = match.state = match.state.copy()
            state.turn = Turn("actions", 0, 3, 0, 2)
            state.player.molecules[: len(names)] = [diagram(cards[name]) for name in names]
            return match
    raise LookupError(names)


def right_reply(match):
    key = match.state.study.key
    return Reply(key.question.answers[:1] if key.question else key.answer)


def wrong_reply(match):
    task, right = asking(match).task, right_reply(match).given
    wrong = [choice for choice in task.choices if (choice,) != right]
    return Reply((wrong[0],) if wrong else ("9",) * len(right) if task.blanks else ("987",))


def setter_for(game, seed=0):
    package = f"chemplay.games.{game.replace('-', '_')}"
    return Setter(package, Chance(seed), "subject", "stake", molecule="molecule A")
