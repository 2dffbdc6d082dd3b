"""Quick play for the search's playouts. Unlike the normal bot, it tries no card before using it."""

from chemplay.engine.game import Line, Move
from chemplay.games.molecuwars import combat, rules, tools
from chemplay.games.molecuwars.bot import card_worth, line_worth, seed_worth
from chemplay.games.molecuwars.cards import Atomical, Tool
from chemplay.games.molecuwars.foresight import best_share
from chemplay.games.molecuwars.moves import (
    Absorb,
    Attack,
    Block,
    DiscardCard,
    EndTurn,
    Install,
    Launch,
    Pass,
    Play,
    Seed,
    Stand,
    Use,
)
from chemplay.games.molecuwars.planning import Planner
from chemplay.games.molecuwars.state import Side, State
from chemplay.games.molecuwars.units import Unit, changes_state, mass

_A_CARD = 14  # What an Energy or Lab card is worth while it is still held.
_A_WIN = 1000
_A_SURPRISE = 15  # The attack that a rival's card may add.


def quick_line(state: State) -> Line:
    turn = state.turn
    match turn.phase:
        case "main":
            return _main_line(state)
        case "respond":
            return [_power(state, at_once=False) or _best_use(state) or Pass()]
        case "block":
            return blocks(state, _A_SURPRISE)
        case "share":
            return [Absorb(best_share(combat.fight(state.sides, turn)))]
        case "muster":
            return next(iter(attacks(state)), [Launch()])
        case "discard":
            return [DiscardCard(min(state.mine.hand, key=card_worth).name)]
    seeds = [move for move in rules.legal_moves(state) if isinstance(move, Seed)]
    return [max(seeds, key=lambda s: seed_worth(state.mine.held(s.card)) - 3 * abs(s.state))]


def _main_line(state: State) -> Line:
    if played := plays(state):
        return played
    if move := _power(state, at_once=True) or _best_use(state):
        return [move]
    return plans(state, 1)[0] or next(iter(attacks(state)), [EndTurn()])


def plays(state: State) -> list[Play]:
    if state.turn.step != "play":
        return []
    atomicals = [card for card in state.mine.hand if type(card) is Atomical]
    atomicals.sort(key=card_worth, reverse=True)
    return [Play(card.name) for card in atomicals[: rules.PLAYS_A_TURN - state.turn.played]]


def plans(state: State, count: int) -> list[Line]:
    if state.turn.step not in ("play", "bond") or not state.side.line:
        return [[]]
    return [*Planner(state.sides, state.turn, state.mine.hand, state.mine.deck).best(count)]


def attacks(state: State, *, sure: bool = True) -> list[Line]:
    """For each open end in reach, heaviest first, just enough force to get past any blockers."""
    turn, side, rival = state.turn, state.side, state.sides[1 - state.turn.seat]
    if turn.step == "draw":
        return []
    ready = sorted([(-unit.attack, unit.id) for unit in side.line if not unit.ionized])
    ready = [attacker for attacker in ready if attacker[0]]
    if not ready:
        return []
    dealt = combat.fight(state.sides, turn).damage if turn.combat else 0
    boosts = [c.amount for c in state.mine.hand if type(c) is Tool and c.action == "attack"]
    most = dealt - sum([power for power, _ in ready]) + max([0, *boosts])
    shield = sum([unit.defence - 1 for unit in rival.line if not unit.ionized])
    found: list[Line] = []
    for end in sorted(rival.ends, key=lambda end: -end.mass):
        needed = end.defence + shield
        in_reach = (needed if sure else end.defence) <= most
        if in_reach and (not turn.combat or end.id == turn.combat.target):
            line: list[Move] = []
            total = dealt
            for power, unit in ready:
                if total < needed:
                    line.append(Attack(unit, end.id))
                    total -= power
            found.append([*line, Launch()])
    return found


def blocks(state: State, spare: int) -> Line:
    """The next blocker, until the target would survive so much more damage."""
    now = combat.fight(state.sides, state.turn)
    assert now.target
    ready = [unit for unit in state.side.line if not unit.ionized]
    if not ready or now.damage + spare < sum(u.defence - 1 for u in (now.target, *now.blockers)):
        return [Stand()]
    return [Block(max(ready, key=lambda unit: unit.defence).id)]


def _power(state: State, *, at_once: bool) -> Install | None:
    """Energy for a triangle: as soon as one is played, or else to replace what was just lost."""
    side, window = state.side, state.turn.window
    if side.chamber or not (at_once or side.lost_energy) or (window and window.waiting):
        return None
    energy = [card for card in state.mine.hand if type(card) is Tool and card.kind == "Energy"]
    units = side.line + side.ring if at_once else side.ring
    if not energy or not any(unit.atomical.triangle for unit in units):
        return None
    return Install(min(energy, key=lambda card: card.action == "heat").name)


def _best_use(state: State) -> Use | None:
    gain, move = max(uses(state), key=lambda scored: scored[0], default=(0, None))
    return move if gain > _A_CARD else None


def uses(state: State) -> list[tuple[float, Use]]:
    """Each way to use an Energy or Lab card, with a guess at what it gains."""
    seat, window = state.turn.seat, state.turn.window
    if window and any(played.seat == seat for played in window.waiting):
        return []
    return [
        (_gain(state, card, target), Use(card.name, target))
        for card in state.mine.hand
        if type(card) is Tool and (state.turn.combat or card.action not in ("attack", "defence"))
        for target in tools.targets(state, seat, card)
    ]


def _gain(state: State, card: Tool, target: int | None) -> float:
    seat, window = state.turn.seat, state.turn.window
    mine, theirs = state.sides[seat], state.sides[1 - seat]
    match card.action:
        case "draw":
            return _A_CARD * card.amount
        case "drain":
            return 5 + 0.6 * mass(unit for unit in theirs.ring if unit.atomical.triangle)
        case "block":
            assert window and target is not None
            played = window.waiting[target]
            unit = mine.unit(played.target) if played.card.on_an_atomical else None
            return _harm(mine, unit, played.card) if unit else _A_CARD
    side = mine if mine.unit(target) else theirs
    unit = side.unit(target)
    assert unit
    harm = _harm(side, unit, card)
    if window and window.sixth and side is state.sides[state.turn.owner]:
        stops = unit.id == window.sixth.unit or unit in side.ring
        harm += _A_WIN * (stops and (harm > 0 or card.action == "ionize"))
    gain = -harm if side is mine else harm
    return gain + _swing(state, card, unit, harm) if state.turn.combat else gain


def _harm(side: Side, unit: Unit, card: Tool) -> float:
    in_ring = unit.state is not None and unit in side.ring
    if card.action == "heat":
        celsius = unit.temperature + card.amount
        if changes_state(unit.atomical, celsius):
            return unit.mass + 8 if in_ring else line_worth(unit)
        lost = sum([each.mass for each in unit.partners if changes_state(each, celsius)])
    elif card.action == "strip":
        lost = unit.mass - unit.atomical.mass
    else:
        return unit.mass + 8 - line_worth(unit) if card.action == "unbond" else 0
    return lost if in_ring else 0.45 * lost


def _swing(state: State, card: Tool, unit: Unit, harm: float) -> float:
    """What the card is worth by saving the target of an attack, or by dooming it."""
    now = combat.fight(state.sides, state.turn)
    if now.target is None:
        return 0
    defenders = [now.target, *now.blockers]
    before = after = now.damage - sum([each.defence - 1 for each in defenders])
    if unit in now.attackers and card.action == "attack":
        after += max(card.amount, -unit.attack)
    elif unit in now.attackers and card.action == "heat" and harm:
        after -= unit.attack
    elif unit in defenders and card.action == "defence":
        after -= card.amount
    elif unit in now.blockers and card.action == "heat" and harm:
        after += unit.defence - 1
    doomed = ((after > 0) - (before > 0)) * (now.target.mass + 8)
    return doomed if state.turn.seat == state.turn.owner else -doomed
