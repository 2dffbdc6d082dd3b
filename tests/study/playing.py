"""Study games, played as far as a task."""

import chemplay
from chemplay.engine.chance import Chance
from chemplay.study.moves import Reply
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


def right_reply(match):
    key = match.state.study.key
    return Reply(key.question.answers[:1] if key.question else key.answer)


def wrong_reply(match):
    task, right = asking(match).task, right_reply(match).given
    wrong = [choice for choice in task.choices if (choice,) != right]
    return Reply((wrong[0],) if wrong else ("9",) * len(right) if task.blanks else ("987",))


def setter_for(game, seed=0):
    return Setter(f"chemplay.games.{game.replace('-', '_')}", Chance(seed), "subject", "stake")
