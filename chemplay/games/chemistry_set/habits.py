"""Quick play for the search's playouts: aim each molecule at an experiment, and build towards it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from chemplay.engine.game import Line, Move
from chemplay.games.chemistry_set.building import build_on, cards_used, ways_to_build
from chemplay.games.chemistry_set.builds import Build
from chemplay.games.chemistry_set.cards import CARDS, CENTRES, HAND_SIZE, Card, Experiment
from chemplay.games.chemistry_set.matching import plan
from chemplay.games.chemistry_set.moves import (
    Building,
    Discard,
    Draw,
    EndTurn,
    KeepCard,
    KeepHand,
    Mulligan,
    Scrap,
    Start,
)
from chemplay.games.chemistry_set.state import State

_PATIENCE = 0.8  # What a point is worth if it comes one turn later.
_BEATEN_TO_IT = 0.35  # What a card is worth when the rival is likely to make it first.
# What a plan is worth for each card that it lacks.
_C = 0.85
_O = 0.78
_N = 0.75
_D = 0.72
_H = 0.95
_READY = 1.2
_KEEP_H = 3
_SWAP_FIRST = 1
_ANY_CARD: tuple[Card, ...] = (*CARDS, "H", "H", "H")


class Aim(NamedTuple):
    promise: float
    card: Experiment
    actions: int
    needs: tuple[int, ...]  # How many of each of CARDS.


class Step(NamedTuple):
    move: Start | Building
    cards: tuple[Card, ...]


def quick_line(state: State) -> Line:
    phase, hand = state.turn.phase, state.player.hand
    if phase == "mulligan":
        return [KeepHand() if set(hand) & set(CENTRES) else Mulligan()]
    if phase == "last action":
        return [*_finishing(state), EndTurn()]
    chosen = aims(state, state.turn.seat)
    if phase == "keep":
        wanted = _wanted(chosen)
        return [KeepCard(next((c for c in CARDS if c in hand and c in wanted), hand[0]))]
    if phase == "draw":
        wanted = _without(_wanted(chosen), hand)
        offered = [card for card in CARDS if card in state.research]
        blind = [None] if state.pile or state.discards else offered
        return [Draw(next((card for card in offered if card in wanted), blind[0]))]
    return _actions(state, chosen)


def _actions(state: State, chosen: list[Aim | None]) -> Line:
    turn, molecules, hand = state.turn, state.player.molecules, state.player.hand
    if not turn.actions_left:
        return [EndTurn()]
    line: list[Move] = []
    for molecule in sorted((0, 1), key=lambda at: -aim.promise if (aim := chosen[at]) else 0):
        build, aim = molecules[molecule], chosen[molecule]
        if build and not turn.acted and not options(build.plain, tuple(state.face_up)):
            return [Scrap(molecule)]
        if aim and molecule not in turn.built_on and len(line) < turn.actions_left:
            for step in steps(molecule, build, aim.card):
                if len(rest := _without(hand, step.cards)) + len(step.cards) == len(hand):
                    line.append(step.move)
                    hand = rest
                    break
    if len(line) == turn.actions_left or state.variant == "solitaire":
        return [*line, EndTurn()]
    spare = spare_cards(state, chosen)
    if spare and _SWAP_FIRST and len(line) < turn.actions_left and not turn.acted:
        return [Discard(spare)]
    if line:
        return line
    if turn.acted and not spare:
        return [EndTurn()]
    return [Discard(spare or in_order(hand)[-2:] * (len(hand) == HAND_SIZE))]


def _finishing(state: State) -> list[Move]:
    hand, face_up = state.player.hand, tuple(state.face_up)
    found = [
        (aim.card.points, step.move)
        for molecule, build in enumerate(state.player.molecules)
        if build and state.turn.actions_left
        for aim in options(build.plain, face_up)
        if aim.actions == 1
        for step in steps(molecule, build, aim.card)
        if not _without(step.cards, hand)
    ]
    return [max(found, key=lambda scored: scored[0])[1]] if found else []


def spare_cards(state: State, chosen: list[Aim | None]) -> tuple[Card, ...]:
    return in_order(_without(state.player.hand, _wanted(chosen)))


def in_order(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=CARDS.index))


def aims(state: State, seat: int) -> list[Aim | None]:
    """An experiment of its own for each of a seat's two places."""
    face_up, player = tuple(state.face_up), state.players[seat]
    held = tuple(map(player.hand.count, CARDS))
    rivals = [b for p in state.players if p is not player for b in p.molecules if b]
    race = _race(face_up, *[build.plain for build in rivals])
    most_actions = state.variant == "solitaire" and len(state.pile) / 4 + 2
    ranked = []
    for build in player.molecules:
        best: list[Aim] = []
        for aim in _ranked(build and build.plain, face_up, held):
            if len(best) > 1 and aim.promise <= best[1].promise:
                break
            if race.get(aim.card, aim.actions) < aim.actions:
                aim = Aim(aim.promise * _BEATEN_TO_IT, *aim[1:])
            if not most_actions or aim.actions <= most_actions:
                best.append(aim)
                best.sort(key=lambda aim: -aim.promise)
        ranked.append([*best, None, None])
    (a, other_a, *_), (b, other_b, *_) = ranked
    if a and b and a.card is b.card:
        keep_a = a.promise + _promise(other_b) >= b.promise + _promise(other_a)
        return [a, other_b] if keep_a else [other_a, b]
    return [a, b]


def _promise(aim: Aim | None) -> float:
    return aim.promise if aim else 0


@lru_cache(maxsize=8192)
def _ranked(
    build: Build | None, face_up: tuple[Experiment, ...], held: tuple[int, ...]
) -> list[Aim]:
    ranked = []
    for promise, card, actions, needs in options(build, face_up):
        for needed, have, factor in zip(needs, held, (_C, _O, _N, _D, _H), strict=True):
            if needed > have:
                promise *= factor ** (needed - have)
        ranked.append(Aim(promise, card, actions, needs))
    return sorted(ranked, key=lambda aim: -aim.promise)


@lru_cache(maxsize=4096)
def _race(face_up: tuple[Experiment, ...], *builds: Build) -> dict[Experiment, int]:
    """The fewest actions in which one of these builds makes each experiment."""
    ways = [aim for build in builds for aim in options(build, face_up)]
    return {aim.card: aim.actions for aim in sorted(ways, key=lambda aim: -aim.actions)}


@lru_cache(maxsize=8192)
def options(build: Build | None, face_up: tuple[Experiment, ...]) -> list[Aim]:
    return [
        Aim(
            card.points * _PATIENCE**way.actions,
            card,
            way.actions,
            tuple(map(way.cards.count, CARDS)),
        )
        for card in face_up
        if (way := plan(build, card))
    ]


@lru_cache(maxsize=8192)
def steps(molecule: int, build: Build | None, card: Experiment) -> list[Step]:
    """The moves that bring a place one action nearer to an experiment, heavy atoms first."""
    way = plan(build, card)
    assert way
    if build is None:
        return [Step(Start(e, molecule), (e,)) for e in reversed(CENTRES) if e in way.cards]
    found = [
        Step(move, tuple(cards_used(move)))
        for move in ways_to_build(molecule, build, way.cards)
        if (after := plan(build_on(build, move), card)) and after.actions < way.actions
    ]
    return sorted(found, key=lambda step: (step.cards[0] == "H", -len(step.cards)))


def _wanted(chosen: list[Aim | None]) -> list[Card]:
    wanted = [c for aim in chosen if aim for c, n in zip(CARDS, aim.needs) for _ in range(n)]
    return _without(wanted, ["H"] * (wanted.count("H") - _KEEP_H))


def _without(cards: Sequence[Card], taken: Sequence[Card]) -> list[Card]:
    left = list(cards)
    for card in taken:
        if card in left:
            left.remove(card)
    return left
