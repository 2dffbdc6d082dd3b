"""This runs the course of a game: the deal, passing the turn on, and the end."""

import math
from typing import Literal

from msgspec.structs import replace

from chemplay.engine.chance import Chance
from chemplay.engine.events import Event
from chemplay.games.exodus.board import Board, Player, Turn
from chemplay.games.exodus.box import Box
from chemplay.games.exodus.scoring import LONGEST_LINE_POINTS, line_lengths
from chemplay.games.exodus.state import CARDS_OF_EACH_COLOUR, Hand, State
from chemplay.games.exodus.works import COLOURS, Colour
from chemplay.questions.banks import Subject
from chemplay.questions.question import Question

Ending = Literal["sticks", "passes", "turns", "full"]

STICKS = {"standard": 22, "short": 10}
FIRST_CARDS = 3
NEARLY_OUT = 2
MOST_TURNS_EACH = 100


def deal(box: Box, variant: str, players: int, chance: Chance) -> tuple[State, list[Event]]:
    works, first = box.works, chance.below(players)
    deck = chance.shuffled(COLOURS * CARDS_OF_EACH_COLOUR)
    tickets = chance.shuffled(list(works.directory))
    hands = [
        Hand(
            tuple(sorted(deck.pop() for _ in range(FIRST_CARDS))),
            offer=(tickets.pop(), tickets.pop()),
        )
        for _ in range(players)
    ]
    piles: dict[Colour, tuple[Question, ...]] = dict.fromkeys(COLOURS, ())
    for colours, subject in box.piles().items():
        subject = _up_to(box.study.level, subject) if box.study else subject
        piles[colours[0]] = _pile(subject, sum(map(works.lanes_in, colours)), chance)
    board = Board(
        works,
        tuple(subject.id for subject in box.subjects),
        box.may_exchange,
        [(None,) * len(route.lanes) for route in works.routes],
        [Player(STICKS[variant])] * players,
        [],
        Turn("ticket", first, first),
        box.shared_piles,
        box.asks_works,
    )
    state = State(board, hands, deck, tickets, piles, None, chance)
    return state, [Event("first", first)]


def end_turn(state: State, *, passed: bool = False) -> list[Event]:
    board, turn, events = state.board, state.board.turn, []
    seats, last = len(board.players), turn.last_number
    sticks = board.players[turn.seat].sticks
    if last is None and sticks <= NEARLY_OUT:
        last = (math.ceil(turn.number / seats) + 1) * seats
        events.append(Event("last round", turn.seat, facts={"sticks": sticks}))
    seat = (turn.seat + 1) % seats
    choosing = turn.number == 0 and seat != turn.first_seat
    board.turn = Turn(
        "ticket" if choosing else "main",
        seat,
        turn.first_seat,
        turn.number + (not choosing),
        last,
        turn.passes + 1 if passed else 0,
    )
    if why := why_over(board):
        return events + _end_game(board, why)
    return events


def why_over(board: Board) -> Ending | None:
    turn, seats = board.turn, len(board.players)
    if turn.last_number is not None and turn.number > turn.last_number:
        return "sticks"
    if turn.passes == seats:
        return "passes"
    if turn.number > MOST_TURNS_EACH * seats:
        return "turns"
    return None if _has_room(board) else "full"


def _has_room(board: Board) -> bool:
    for route, owners in zip(board.works.routes, board.owners, strict=True):
        if None in owners:
            for seat, player in enumerate(board.players):
                if route.length <= player.sticks and seat not in owners:
                    return True
    return False


def _end_game(board: Board, why: Ending) -> list[Event]:
    board.advance(phase="over")
    lines = line_lengths(board)
    facts = {"line": max(lines), "points": LONGEST_LINE_POINTS}
    paid = [
        Event("score", seat, facts=facts) for seat, n in enumerate(lines) if 0 < n == max(lines)
    ]
    return [*paid, Event("over", None, facts={"ending": why})]


def _up_to(level: int, subject: Subject) -> Subject:
    """Leave out the questions above a level, but keep the easiest where all of them are."""
    most = max(level, min(question.level for question in subject.questions))
    return replace(subject, questions=tuple(q for q in subject.questions if q.level <= most))


def _pile(subject: Subject, size: int, chance: Chance) -> tuple[Question, ...]:
    """No more than the map can call for. A question comes again only once all have been asked."""
    drawn: list[Question] = []
    while len(drawn) < size:
        drawn += chance.shuffled(subject.questions)
    return tuple(
        q if q.kind == "true-false" else replace(q, choices=tuple(chance.shuffled(q.choices)))
        for q in map(Question.as_dealt, reversed(drawn[:size]))
    )
