"""This says which moves are legal, and what each one does."""

from chemplay.engine.events import Event
from chemplay.engine.game import Move
from chemplay.games.exodus import asking, refusals, tickets, turns
from chemplay.games.exodus.board import Board
from chemplay.games.exodus.moves import (
    Answer,
    Attempt,
    Build,
    DrawCards,
    DrawTickets,
    EndTurn,
    ExchangeTicket,
    KeepTicket,
    Pass,
    Skip,
)
from chemplay.games.exodus.state import Hand, State
from chemplay.games.exodus.works import COLOURS, Colour
from chemplay.refusals import Refusal

CARDS_A_DRAW = 2

_WHAT_COMES_FIRST = {
    "ticket": refusals.choose_ticket_first,
    "main": refusals.draw_or_build,
    "question": refusals.answer_first,
    "answered": refusals.already_built,
}


def legal_moves(state: State) -> list[Move]:
    board, seat = state.board, state.board.turn.seat
    if board.turn.phase == "ticket":
        return [KeepTicket(product) for product in state.hands[seat].offer]
    if state.question:
        return [*asking.listed_answers(state.question), Skip()]
    moves: list[Move] = [] if tickets.why_not_draw(state, seat) else [DrawTickets()]
    if board.turn.phase == "answered":
        return [*moves, EndTurn()]
    moves += affordable(board, state.hands[seat], seat)
    moves.append(DrawCards() if state.deck or board.discards else Pass())
    if board.may_exchange and not tickets.why_not_exchange(state, seat):
        moves.append(ExchangeTicket())
    return moves


def apply(state: State, seat: int, move: Move) -> list[Event]:
    phase = state.board.turn.phase
    match phase, move:
        case "ticket", KeepTicket(product):
            return tickets.keep(state, seat, product)
        case "main" | "answered", DrawTickets():
            return tickets.draw(state, seat)
        case "main", ExchangeTicket():
            return tickets.exchange(state, seat)
        case "main", DrawCards():
            return _draw_cards(state, seat) + turns.end_turn(state)
        case "main", Pass():
            if state.deck or state.board.discards:
                raise refusals.cannot_pass()
            return [Event("pass", seat), *turns.end_turn(state, passed=True)]
        case "main", Build() as build:
            return lay_pipe(state, seat, build)
        case "question", Answer() | Attempt() | Skip() as reply:
            return asking.answer(state, seat, reply)
        case "answered", EndTurn():
            return turns.end_turn(state)
    raise _WHAT_COMES_FIRST[phase]()


def affordable(board: Board, hand: Hand, seat: int) -> list[Build]:
    sticks, routes, owners = board.players[seat].sticks, board.works.routes, board.owners
    held = {colour: hand.cards.count(colour) for colour in COLOURS}
    return [
        Build(routes[at].start, routes[at].end, colour)
        for at, lane, colour, length in board.works.lanes
        if length <= held[colour]
        and length <= sticks
        and owners[at][lane] is None
        and seat not in owners[at]
        and lane == _free_lane(routes[at].lanes, owners[at], colour)
    ]


def why_not_build(board: Board, hand: Hand, seat: int, move: Build) -> Refusal | None:
    at = board.works.route_number(move.start, move.end)
    if at is None:
        return refusals.no_such_route()
    route, owners, colour = board.works.routes[at], board.owners[at], move.colour
    if colour not in route.lanes:
        return refusals.wrong_colour(lanes=list(route.lanes))
    if seat in owners:
        return refusals.both_lanes() if len(owners) > 1 else refusals.own_route()
    if _free_lane(route.lanes, owners, colour) is None:
        return refusals.lane_taken()
    if (sticks := board.players[seat].sticks) < route.length:
        return refusals.too_few_sticks(length=route.length, left=sticks)
    if (held := hand.cards.count(colour)) < route.length:
        return refusals.too_few_cards(length=route.length, colour=colour, held=held)
    return None


def _free_lane(
    lanes: tuple[Colour, ...], owners: tuple[int | None, ...], colour: Colour
) -> int | None:
    for at, lane in enumerate(lanes):
        if lane == colour and owners[at] is None:
            return at
    return None


def lay_pipe(state: State, seat: int, move: Build) -> list[Event]:
    board, hand, colour = state.board, state.hands[seat], move.colour
    if why := why_not_build(board, hand, seat, move):
        raise why
    at = move.number_in(board.works)
    route, owners = board.works.routes[at], board.owners[at]
    lane = _free_lane(route.lanes, owners, colour)
    board.owners[at] = tuple(seat if each == lane else owner for each, owner in enumerate(owners))
    first = hand.cards.index(colour)
    state.change_hand(seat, cards=hand.cards[:first] + hand.cards[first + route.length :])
    board.discards += [colour] * route.length
    board.change_player(seat, sticks=board.players[seat].sticks - route.length)
    board.advance(acted=True)
    asking.ask(state, colour)
    facts = {
        "route": at,
        "lane": lane,
        "ends": [route.start, route.end],
        "colour": colour,
        "length": route.length,
        "points": route.points,
    }
    built = Event("build", seat, facts=facts, reveals=True)
    return [built, *tickets.score_if_finished(state, seat)]


def _draw_cards(state: State, seat: int) -> list[Event]:
    board, drawn = state.board, list[Colour]()
    while len(drawn) < CARDS_A_DRAW and (state.deck or board.discards):
        if not state.deck:
            state.deck, board.discards = state.chance.shuffled(board.discards), []
        drawn.append(state.deck.pop())
    if not drawn:
        raise refusals.no_cards_left()
    state.change_hand(seat, cards=tuple(sorted((*state.hands[seat].cards, *drawn))))
    return [
        Event("draw", seat, facts={"count": len(drawn)}, reveals=True),
        Event("drawn", seat, facts={"cards": drawn}, only_for=seat),
    ]
