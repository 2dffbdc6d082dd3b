"""The main step: playing, fusing and recycling cards, and activating Equipment."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from chemplay.errors import IllegalMove
from chemplay.games.valence.abilities import Ability
from chemplay.games.valence.board import Board, Piece, Side
from chemplay.games.valence.cards import Card, Element
from chemplay.games.valence.effects import Effects, targets
from chemplay.games.valence.text import TARGETS
from chemplay.words import listed, sentence_case

MOST_EQUIPMENT = 4
RECYCLE_MANA = 1


def may_play(board: Board, side: Side, card: Card) -> bool:
    """Whether the side can pay for a card and has room for it. It may still lack a target."""
    match card.kind:
        case "Atom":
            return not board.turn.atom_played
        case "Molecule":
            return units_left(side.units, card.atoms) is not None
        case "Reaction":
            return card.mana <= side.mana
    return card.mana <= side.mana and len(side.equipment) < MOST_EQUIPMENT


def why_not_play(board: Board, card: Card) -> str:
    side = board.side
    if may_play(board, side, card):
        return "" if aims(board, card) else f"{sentence_case(card.name)} has nothing to aim at."
    name = sentence_case(card.name)
    if card.kind == "Atom":
        return "You can play only one Atom a turn."
    if card.kind == "Molecule":
        cost = Counter(card.atoms)
        needs = listed(f"{count} {atom}" for atom, count in cost.items())
        has = listed(f"{side.units.count(atom)} {atom}" for atom in cost)
        return f"{name} takes {needs}, and you have {has} ready."
    if card.mana > side.mana:
        return f"{name} costs {card.mana} mana, and you have {side.mana}."
    return "You already have four Equipment, which is the limit."


def aims(board: Board, card: Card) -> list[int | None]:
    """The targets that it can be played with. With none in sight, a Molecule goes without."""
    if not card.is_aimed:
        return [None]
    found = _aims(board, card.ability("played", "synthesize"))
    return found or ([None] if card.kind == "Molecule" else [])


def play(effects: Effects, card: Card, target: int | None) -> None:
    board, seat, side = effects.board, effects.board.turn.seat, effects.board.side
    legal = aims(board, card)
    if not (legal and may_play(board, side, card)):
        raise IllegalMove(why_not_play(board, card))
    ability = card.ability("played", "synthesize")
    _check_aim(board, card, ability, target, legal)
    _pay(effects, card)
    this = None
    if card.kind == "Atom":
        side.atoms, side.units = side.atoms + card.atoms, side.units + card.atoms
        side.mana += 1
        board.turn = replace(board.turn, atom_played=True)
    elif card.kind == "Reaction":
        side.discards.append(card.name)
    else:
        this, board.next_id = board.next_id, board.next_id + 1
        side.pieces.append(Piece(this, card, board.turn.number))
    effects.tell("play", seat, f"played {card.name}", card=card.name, piece=this)
    if ability:
        effects.resolve(seat, card, ability, this, target)


def hosts(board: Board, card: Card) -> list[int]:
    """The pieces that a card can fuse with."""
    if "Magnetize" not in card.keywords:
        return []
    return [piece.id for piece in board.side.molecules if "Magnetize" in piece.card.keywords]


def fuse(effects: Effects, card: Card, target: int) -> None:
    board, found = effects.board, effects.board.find(target)
    if why := why_not_play(board, card):
        raise IllegalMove(why)
    if not found or target not in hosts(board, card):
        raise IllegalMove("Two of your own Molecules can fuse only if both have Magnetize.")
    _pay(effects, card)
    seat, host = found
    # The host keeps its own state of matter.
    gained = tuple(keyword for keyword in card.keywords if keyword not in ("Solid", "Gas"))
    merged = replace(
        host.card,
        attack=host.card.attack + card.attack,
        health=host.card.health + card.health,
        keywords=host.card.keywords + gained,
    )
    board.change(host, card=merged, fused=(*host.fused, card.name))
    effects.tell(
        "play", seat, f"fused {card.name} with {host.card.name}", card=card.name, piece=host.id
    )
    if ability := card.ability("synthesize"):
        effects.resolve(seat, card, ability, host.id)


def why_not_recycle(board: Board, card: Card) -> str:
    if card.kind != "Atom":
        return "Only an Atom can be recycled."
    return "" if board.side.mana >= RECYCLE_MANA else "Recycle costs 1 mana, and you have none."


def recycle(effects: Effects, card: Card) -> None:
    board = effects.board
    if why := why_not_recycle(board, card):
        raise IllegalMove(why)
    board.side.mana -= RECYCLE_MANA
    effects.state.hand.remove(card.name)
    board.side.discards.append(card.name)
    effects.tell("recycle", board.turn.seat, f"recycled {card.name}", card=card.name)
    effects.draw(board.turn.seat, 1)
    effects.settle()


def may_activate(side: Side, piece: Piece) -> bool:
    """It may still lack a target."""
    ability = None if piece.thaws or piece.tapped else piece.card.ability("activated")
    return ability is not None and ability.mana <= side.mana


def why_not_activate(board: Board, piece: Piece) -> str:
    ability, name = piece.card.ability("activated"), sentence_case(piece.card.name)
    if may_activate(board.side, piece):
        return "" if activation_aims(board, piece) else f"{name} has nothing to aim at."
    if ability is None:
        return f"{name} works by itself, and cannot be activated."
    if piece.thaws:
        return f"{name} is frozen."
    if piece.tapped:
        return f"{name} has been used this turn."
    return f"Activating it costs {ability.mana} mana, and you have {board.side.mana}."


def activation_aims(board: Board, piece: Piece) -> list[int | None]:
    return _aims(board, piece.card.ability("activated"))


def activate(effects: Effects, piece: Piece, target: int | None) -> None:
    board, ability = effects.board, piece.card.ability("activated")
    if why := why_not_activate(board, piece):
        raise IllegalMove(why)
    assert ability
    _check_aim(board, piece.card, ability, target, activation_aims(board, piece))
    board.side.mana -= ability.mana
    board.change(piece, tapped=True)
    effects.tell("activate", board.turn.seat, f"used {piece.card.name}", piece=piece.id)
    effects.resolve(board.turn.seat, piece.card, ability, piece.id, target)


def _aims(board: Board, ability: Ability | None) -> list[int | None]:
    kind = ability.choice(board.lab) if ability else None
    return [*targets(board, board.turn.seat, kind)] if kind else [None]


def _check_aim(
    board: Board, card: Card, ability: Ability | None, target: int | None, legal: list[int | None]
) -> None:
    if target in legal:
        return
    name, kind = sentence_case(card.name), ability.choice(board.lab) if ability else None
    if kind is None or legal == [None]:
        raise IllegalMove(f"{name} takes no target just now. Put it on your side of the table.")
    raise IllegalMove(f"Aim {card.name} at {TARGETS[kind] or 'a Molecule, Equipment or leader'}.")


def _pay(effects: Effects, card: Card) -> None:
    side = effects.board.side
    effects.state.hand.remove(card.name)
    side.mana -= card.mana
    if card.kind == "Molecule":
        side.units = units_left(side.units, card.atoms) or ()


@lru_cache(maxsize=16_384)
def units_left(units: tuple[Element, ...], cost: tuple[Element, ...]) -> tuple[Element, ...] | None:
    """None if there are too few."""
    left = list(units)
    for atom in cost:
        if atom not in left:
            return None
        left.remove(atom)
    return tuple(sorted(left, key=units.index))
