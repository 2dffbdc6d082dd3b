"""What makes a position strong, as a turn begins. scripts/fit_estimates.py gives the weights."""

import math
from typing import NamedTuple

from chemplay.games.valence.habits import lacking, suits, worth
from chemplay.games.valence.state import State


class Traits(NamedTuple):
    to_move: float
    root_of_hp: float
    attack: float
    attack_to_move: float
    threat: float  # The share of the rival's HP that one attack would take.
    health: float
    molecules: float
    solid_health: float
    equipment: float
    atoms: float
    playable: float  # The worth of the Molecules that the Atoms on the table pay for.
    nearly_playable: float  # Of those that also take Atoms from the hand.
    out_of_reach: float
    atoms_held: float
    others_held: float
    conditions_met: float


WEIGHTS = Traits(
    to_move=-0.0474,
    root_of_hp=-0.0636,
    attack=0.172,
    attack_to_move=0.151,
    threat=3.57,
    health=0.276,
    molecules=-0.697,
    solid_health=0.0532,
    equipment=0.21,
    atoms=0.763,
    playable=0.0802,
    nearly_playable=0.0917,
    out_of_reach=0.0299,
    atoms_held=0.428,
    others_held=0.393,
    conditions_met=0.127,
)


def traits(state: State, seat: int) -> Traits:
    board, side = state.board, state.board.sides[seat]
    attack = health = molecules = solid_health = equipment = 0
    conditions = 0.0
    for piece in side.pieces:
        conditions += suits(piece.card, board.lab)
        if piece.card.kind == "Equipment":
            equipment += 1 + piece.card.mana
            continue
        stats = board.stats_of(seat, piece)
        attack += 0 if piece.thaws else stats.attack
        health += stats.health
        molecules += 1
        solid_health += stats.health * ("Solid" in piece.card.keywords)

    hand = [state.cards[name] for name in state.hands[seat]]
    held = tuple(sorted(card.atoms[0] for card in hand if card.kind == "Atom"))
    playable = nearly = out_of_reach = others = 0.0
    for card in hand:
        conditions += suits(card, board.lab)
        if card.kind == "Molecule":
            lack = lacking(card.atoms, side.atoms)
            if not lack:
                playable += worth(card)
            elif not lacking(lack, held):
                nearly += worth(card) / len(lack)
            else:
                out_of_reach += worth(card) / len(lack)
        elif card.kind != "Atom":
            others += 1

    to_move = seat == board.turn.seat
    return Traits(
        to_move,
        math.sqrt(max(0, side.hp - side.burn)),
        attack,
        attack * to_move,
        min(1, attack / max(1, board.sides[1 - seat].hp)),
        health,
        molecules,
        solid_health,
        equipment,
        math.sqrt(len(side.atoms)),
        playable,
        nearly,
        out_of_reach,
        min(len(held), max(0, 5 - len(side.atoms))),
        others,
        conditions,
    )
