"""Quick play for the search's playouts. Unlike the normal bot, it tries no move before making it."""

from functools import lru_cache

from chemplay.engine.game import Line, Move
from chemplay.games.valence import abilities as a
from chemplay.games.valence import combat, playing
from chemplay.games.valence.board import FULL_HP, LEADERS, Board, Piece
from chemplay.games.valence.cards import Card, Element
from chemplay.games.valence.effects import targets
from chemplay.games.valence.judging import liking
from chemplay.games.valence.lab import Lab
from chemplay.games.valence.moves import (
    Activate,
    Attack,
    Discard,
    EndTurn,
    Fuse,
    KeepHand,
    Play,
    Recycle,
    Redraw,
)
from chemplay.games.valence.state import State

# The unit is about one point of damage to a leader.
_A_CARD = 0.58
_A_DRAW = 2.37
_A_POINT_OF_LIFE = 0.24
_AN_ATTACK_SPENT = 0.2
_A_CONDITION_MET = 1.37
_FUSING = 3.16
_ENOUGH_ATOMS = 3.78
_SOFTEN = 1.37
_LETHAL = 1000


def quick_line(state: State) -> Line:
    phase = state.board.turn.phase
    if phase == "opening":
        atoms = sum(state.cards[name].kind == "Atom" for name in state.hand)
        return [KeepHand() if 2 <= atoms <= 5 else Redraw()]
    if phase == "discard":
        return [Discard(max(state.hand, key=lambda name: state.cards[name].cost))]
    if phase == "main" and (move := _main_move(state)):
        return [move]
    return max(attacks(state.board), key=lambda scored: scored[0])[1]


def _main_move(state: State) -> Move | None:
    board, side = state.board, state.board.side
    hand = [state.cards[name] for name in state.hand]
    atoms = [card for card in hand if card.kind == "Atom"]
    if atoms and not board.turn.atom_played:
        return Play(max(atoms, key=lambda atom: _need(atom, hand, side.atoms)).name)
    gain, move = max(plays(state), key=lambda scored: scored[0], default=(0, None))
    if gain > 0:
        return move
    spare = len(atoms) > 1 or (atoms and len(side.atoms) >= _ENOUGH_ATOMS)
    if spare and side.mana and len(state.decks[board.turn.seat]) > 5:
        return Recycle(min(atoms, key=lambda atom: _need(atom, hand, side.atoms)).name)
    return None


def _need(atom: Card, hand: list[Card], have: tuple[Element, ...]) -> float:
    need = -0.1 * have.count(atom.atoms[0])
    for card in hand:
        if card.kind == "Molecule" and atom.atoms[0] in (lack := lacking(card.atoms, have)):
            need += len(card.atoms) / len(lack) ** 2
    return need


@lru_cache(maxsize=16_384)
def lacking(cost: tuple[Element, ...], have: tuple[Element, ...]) -> tuple[Element, ...]:
    return tuple(atom for at, atom in enumerate(cost) if cost[:at].count(atom) >= have.count(atom))


def plays(state: State) -> list[tuple[float, Move]]:
    """Each way to play a card or use Equipment, with a guess at what it gains."""
    board, side = state.board, state.board.side
    found: list[tuple[float, Move]] = []
    for name in dict.fromkeys(state.hand):
        card = state.cards[name]
        if card.kind == "Atom" or not playing.may_play(board, side, card):
            continue
        body, ability = worth(card) - _A_CARD, card.ability("played", "synthesize")
        for target in playing.aims(board, card):
            found.append((body + _effect(state, ability, target), Play(name, target)))
        for host in playing.hosts(board, card):
            found.append((body + _FUSING, Fuse(name, host)))
    for piece in side.pieces:
        if piece.card.kind == "Equipment" and playing.may_activate(side, piece):
            ability = piece.card.ability("activated")
            for target in playing.activation_aims(board, piece):
                found.append((_effect(state, ability, target), Activate(piece.id, target)))
    return found


@lru_cache(maxsize=4096)
def worth(card: Card) -> float:
    """On the table."""
    if card.kind != "Molecule":
        return 2 + 1.2 * card.mana if card.kind == "Equipment" else 0
    return 1 + 2 * card.attack + 0.7 * card.health + 0.7 * len(card.keywords) + len(card.lasting)


def _effect(state: State, ability: a.Ability | None, chosen: int | None) -> float:
    if ability is None:
        return 0
    board, seat, gain = state.board, state.board.turn.seat, 0.0
    lab = board.lab
    for action in ability.actions(lab):
        if isinstance(action, a.Aimed):
            if action.target in a.CHOSEN:
                gain += 0 if chosen is None else _on_target(board, action, chosen)
            elif action.target != "this":
                hit = targets(board, seat, action.target)
                total = sum(_on_target(board, action, target) for target in hit)
                gain += total / len(hit) if action.target == "random enemy" else total
        elif isinstance(action, a.Draw):
            gain += _A_DRAW * action.amount if len(state.decks[seat]) > 5 else -_LETHAL
        elif isinstance(action, a.Heal):
            gain += _A_POINT_OF_LIFE * min(action.amount, FULL_HP - board.side.hp)
        else:
            lab = _changed(lab, action)
    if lab != board.lab:
        mine = [state.cards[name] for name in state.hand] + [p.card for p in board.side.pieces]
        gain += _A_CONDITION_MET * sum(suits(card, lab) - suits(card, board.lab) for card in mine)
    return gain


def _on_target(board: Board, action: a.Aimed, target: int) -> float:
    if target in LEADERS:
        assert isinstance(action, a.Damage)
        lethal = action.amount >= board.sides[target].hp
        harm, owner = _LETHAL if lethal else _A_POINT_OF_LIFE * action.amount, target
    else:
        found = board.find(target)
        assert found
        owner, piece = found
        if isinstance(action, a.Damage):
            dealt, left = action.amount - piece.card.keywords.count("Armor"), _left(piece)
            harm = worth(piece.card) * (1 if dealt >= left else _SOFTEN * dealt / left * 0.5)
        elif isinstance(action, a.Boost):
            harm = -(0.7 * action.attack if action.this_turn else 2 * action.attack + action.health)
            harm -= 0.1 * piece.card.health
        elif isinstance(action, a.Freeze):
            harm = 0 if piece.thaws else 0.9 * piece.card.attack
        else:
            harm = worth(piece.card)
    return -harm if owner == board.turn.seat else harm


def _left(piece: Piece) -> int:
    return max(1, piece.card.health - piece.damage)


@lru_cache(maxsize=4096)
def _changed(lab: Lab, action: a.Shift | a.Set | a.Toggle) -> Lab:
    if isinstance(action, a.Toggle):
        return lab.set("Light", "On" if lab.light == "Off" else "Off")
    if isinstance(action, a.Set):
        return lab.set(action.factor, action.value)
    return lab.set(action.factor, int(lab.read(action.factor)) + action.by)


@lru_cache(maxsize=16_384)
def suits(card: Card, lab: Lab) -> float:
    return liking([card], lab)


def attacks(board: Board) -> list[tuple[float, Line]]:
    """To send all at the leader and end the turn, and then the least force for each kill."""
    seat, leader = board.turn.seat, 1 - board.turn.seat
    ready = combat.attackers(board)
    if not ready:
        return [(0, [EndTurn()])]
    _, by_land = combat.reach(board)
    everyone = sorted([(board.stats_of(seat, piece).attack, piece.id) for piece in ready])
    flying = {piece.id for piece in ready if "Gas" in piece.card.keywords}
    gases = [attacker for attacker in everyone if attacker[1] in flying]
    raiders = everyone if leader in by_land else gases
    lethal = sum([power for power, _ in raiders]) >= board.rival.hp
    raid = [*(Attack(piece, leader) for _, piece in raiders), EndTurn()]
    found: list[tuple[float, Line]] = [(_LETHAL * lethal, raid)]
    for target in board.rival.pieces:
        left = board.stats_of(leader, target).health - target.damage
        armor = target.card.keywords.count("Armor")
        if gang := _gang(everyone if target.id in by_land else gases, left, armor):
            gain = worth(target.card) - _AN_ATTACK_SPENT * sum([power for power, _ in gang])
            found.append((gain, [Attack(piece, target.id) for _, piece in gang]))
    return found


def _gang(able: list[tuple[int, int]], left: int, armor: int) -> list[tuple[int, int]]:
    """Of attackers in order of power, the strongest until a weaker one can finish the job."""
    gang, able = [], able[:]
    while able:
        for attacker in able:
            if attacker[0] - armor >= left:
                return [*gang, attacker]
        gang.append(able.pop())
        left -= max(0, gang[-1][0] - armor)
    return []
