"""Making puzzles from a saved game: the start of one of the player's turns, and what they then did.

Each is proved before it is offered, by replaying those moves against a rival who stands by.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from chemplay.engine.events import Reader
from chemplay.engine.game import Move, told
from chemplay.engine.match import Match
from chemplay.errors import BadFile, IllegalMove
from chemplay.locale import tr, trn
from chemplay.study.plans import plan_of
from chemplay.teaching.puzzles import STUDENT, Puzzle, idle_move, own_moves
from chemplay.teaching.work import MOST_MOVES

MOST_TURNS = 3
MOST_OFFERS = 80

_LONGEST_SOLUTION = 2000


class Offer(NamedTuple):
    turn: int  # Which of the player's own turns it starts at, from 1.
    puzzle: Puzzle


def puzzles_in(match: Match, options: Mapping[str, str]) -> list[Offer]:
    """List the puzzles that a game gives, in its order. Raises BadFile if there is none.

    `options` say how its table looks.
    """
    if not match.replayable:
        raise BadFile(tr("That game was played by older rules, so its turns cannot be replayed."))
    if plan_of(match.setup.cards):
        raise BadFile(
            tr("That game was played in study mode. Puzzles come from the rulebook's game.")
        )
    offers: list[Offer] = []
    for turn, (start, moves) in enumerate(_turns(match), 1):
        offers += (Offer(turn, replace(p, options=dict(options))) for p in _from(start, moves))
        if len(offers) >= MOST_OFFERS:
            break
    if not offers:
        raise BadFile(
            tr(
                "The first player did nothing in that game that could be a puzzle's goal. "
                "Play on until you have made, built or defeated something, and save it again."
            )
        )
    return offers[:MOST_OFFERS]


def _turns(match: Match) -> Iterator[tuple[Match, list[Move]]]:
    """Give the game as each of seat 0's turns began, with all the moves that it made from then."""
    now, turn_of, last = match.after(0), match.game.tactics.turn, None
    for at, step in enumerate(match.steps):
        if (turn := turn_of(now.state)) != last and turn > 0 and now.to_act == STUDENT:
            later = (each.move for each in match.steps[at:] if each.seat == STUDENT)
            yield now.copy(), list(later)[:MOST_MOVES]
        last = turn
        now.play(step.move, step.seat)


def _from(start: Match, moves: Sequence[Move]) -> Iterator[Puzzle]:
    game, setup = start.game, start.setup
    state = msgspec.json.decode(msgspec.json.encode(start.state))
    blank = Puzzle(game.id, "", "", {}, [], "", "", "", {}, variant=setup.variant)
    blank = replace(blank, state=state, players=setup.players)
    # A goal that is reached by doing nothing is no puzzle.
    idling = [blank.start().state, *(match.state for match, _ in _played(blank, None))]
    seen = []
    for count, played in enumerate(_played(blank, moves), 1):
        for done, words in game.achievements(played[0].state):
            if done not in seen and not any(game.reached(each, done) for each in idling):
                solved, turns = _shortest(blank, done, list(moves[:count]), played)
                if _solves(puzzle := replace(blank, done=done, turns=turns), solved):
                    yield _worded(puzzle, words, solved)
            seen += [] if done in seen else [done]


def _shortest(
    blank: Puzzle, done: dict[str, Any], moves: list[Move], best: tuple[Match, int]
) -> tuple[Match, int]:
    """Leave out each move that the goal does not need, so that the key and the hint are to it."""
    for at in reversed(range(len(moves))):
        fewer = moves[:at] + moves[at + 1 :]
        reaching = (e for e in _played(blank, fewer) if blank.rules.reached(e[0].state, done))
        if shorter := next(reaching, None):
            moves, best = fewer, shorter
    return best


def _played(puzzle: Puzzle, moves: Sequence[Move] | None) -> Iterator[tuple[Match, int]]:
    """Give the match after each move, with the turn that it is in. With no moves, stand by."""
    match, turns = puzzle.start(), 1
    # With a rival who stands by, later cards may differ, and a move then no longer fits.
    with suppress(IllegalMove):
        for at in range(MOST_MOVES if moves is None else len(moves)):
            if match.over or turns > MOST_TURNS:
                return
            match.play(move := idle_move(match) if moves is None else moves[at], STUDENT)
            yield match.copy(), turns
            turns += move.ends_turn
            for _ in range(MOST_MOVES):
                if match.to_act in (STUDENT, None):
                    break
                match.play(idle_move(match))


def _solves(puzzle: Puzzle, match: Match) -> bool:
    """Mark the moves just as a student's would be."""
    with suppress(IllegalMove):
        return bool((verdict := puzzle.judge(own_moves(match))) and verdict.solved)
    return False


def _worded(puzzle: Puzzle, asks: str, solved: Match) -> Puzzle:
    reader = Reader([tr("You"), *[tr("your rival")] * (solved.setup.players - 1)], STUDENT)
    events = (event for step in solved.steps if step.seat == STUDENT for event in step.events)
    log = [
        told(solved.game, event, reader)
        for event in events
        if event.seat == STUDENT and event.seen_by(STUDENT)
    ]
    log = [line for line in log if line]
    limit = trn("You have {number} turn.", "You have {number} turns.", puzzle.turns or 1)
    return replace(
        puzzle,
        title=asks.rstrip("."),
        goal=asks,
        goal_on_paper=f"{asks} {limit}",
        hints=[tr("One way starts like this: {move}", move=line) for line in log[:1]],
        solution=" ".join(log)[:_LONGEST_SOLUTION],
    )
