"""This rates a position for the search. scripts/fit_estimates.py gives the weights."""

import math
from typing import NamedTuple

from chemplay.games.valence.bots.move_values import card_value, suits
from chemplay.games.valence.bots.rollout import lacking
from chemplay.games.valence.state import State


class Traits(NamedTuple):
    to_move: float
    attack: float
    attack_to_move: float
    threat: float  # The share of the rival's HP that one attack would take, roughly.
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
    to_move=-0.217,
    attack=0.0422,
    attack_to_move=0.0893,
    threat=2.56,
    health=0.0671,
    molecules=-0.104,
    solid_health=0.0488,
    equipment=0.138,
    atoms=0.457,
    playable=0.0473,
    nearly_playable=0.0528,
    out_of_reach=0.0244,
    atoms_held=0.43,
    others_held=0.519,
    conditions_met=-0.00782,
)


def traits(state: State, seat: int) -> Traits:
    board, side, rival = state.board, state.board.sides[seat], state.board.sides[1 - seat]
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
                playable += card_value(card)
            elif not lacking(lack, held):
                nearly += card_value(card) / len(lack)
            else:
                out_of_reach += card_value(card) / len(lack)
        elif card.kind != "Atom":
            others += 1

    to_move = seat == board.turn.seat
    return Traits(
        to_move,
        attack,
        attack * to_move,
        min(1, (attack + 1) / max(1, rival.hp - rival.burn)),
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
