"""Says what each experiment's card shows in study mode: a diagram, a formula, a name or a clue."""

from functools import cache, lru_cache
from typing import Literal
from zlib import crc32

import msgspec
from msgspec import Struct

from chemplay.engine.chance import Chance
from chemplay.games.chemistry_set.cards import Experiment, standard_deck
from chemplay.games.chemistry_set.view import View
from chemplay.study.wording import study_data

Face = Literal["diagram", "formula", "name", "clue"]

# How many of the ten cards show a clue, a name and a formula, at each level. The rest are drawn.
_WANTED: dict[int, dict[Face, int]] = {
    1: {"clue": 1, "name": 2, "formula": 4},
    2: {"clue": 2, "name": 3, "formula": 4},
    3: {"clue": 4, "name": 3, "formula": 3},
}


class Riddle(Struct, frozen=True, forbid_unknown_fields=True):
    """Holds the level from which each face is fair, or 0 if it never is."""

    formula: int = 1
    name: int = 0
    why: str = ""  # How the name fits the molecule.
    clue: str = ""  # It is fair from the same level as the name.
    family: str = ""
    centres: tuple[str, ...] = ()  # Elements whose atoms all have the one textbook shape.

    def is_fair(self, face: Face, level: int) -> bool:
        needs = {"formula": self.formula, "name": self.name, "clue": self.name * bool(self.clue)}
        return 0 < needs[face] <= level


_TEACHERS = Riddle(formula=0, name=2)  # Its formula may have isomers, and it has no clue.


def riddle_for(card: Experiment) -> Riddle:
    return _riddles().get((card.id, card.smiles), _TEACHERS)


@lru_cache(maxsize=256)
def faces(experiments: tuple[Experiment, ...], level: int) -> dict[Experiment, Face]:
    """Give each card its face, the hardest faces first."""
    shown: dict[Experiment, Face] = {}
    for face, count in _WANTED[level].items():
        fair = [c for c in experiments if c not in shown and riddle_for(c).is_fair(face, level)]
        # Every other one, so that the cards of one size do not all look alike.
        fair.sort(key=lambda card: card.points)
        shown |= dict.fromkeys([*fair[1::2], *fair[::2]][:count], face)
    return {card: shown.get(card, "diagram") for card in experiments}


def as_understood(view: View, knows: float) -> View:
    """Leave out the cards that a bot cannot read, unless there is nothing else to go for.

    It can copy any diagram. Whether it can read another card is settled by the deal.
    """
    assert view.study
    shown = faces(view.experiments, view.study.plan.level)
    deal = crc32(" ".join([str(view.seat), *(card.id for card in shown)]).encode())
    luck = Chance(deal)
    unread = {
        card for card, face in shown.items() if luck.below(100) >= 100 * knows and face != "diagram"
    }
    unread &= set(view.face_up)
    if len(unread) == len(view.face_up):
        return view
    return msgspec.structs.replace(
        view,
        experiments=tuple(card for card in view.experiments if card not in unread),
        face_up=tuple(card for card in view.face_up if card not in unread),
    )


@cache
def _riddles() -> dict[tuple[str, str], Riddle]:
    written = msgspec.convert(study_data(__package__)["cards"], dict[str, Riddle])
    return {(card.id, card.smiles): written[card.id] for card in standard_deck().experiments}
