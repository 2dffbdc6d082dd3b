"""Says which of a card's changes to the laboratory its player must predict, in study mode."""

from functools import lru_cache

from msgspec.structs import replace

from chemplay.games.valence.abilities import AnyAction, Set, Shift
from chemplay.games.valence.card_text import Unknown
from chemplay.games.valence.cards import Card
from chemplay.games.valence.lab import Factor
from chemplay.study.wording import study_data

_TABLES: dict[str, tuple[Factor, int]] = {
    "bases": ("pH", 1),
    "acids": ("pH", -1),
    "exothermic": ("Temp", 1),
    "endothermic": ("Temp", -1),
}


def real_changes(card: Card) -> dict[Factor, tuple[int, str]]:
    """Give the way that the card really moves pH and Temp, and a sentence on what happens."""
    data = study_data(__package__)
    return {
        factor: (sign, data[table][card.id])
        for table, (factor, sign) in _TABLES.items()
        if card.id in data[table]
    }


@lru_cache(maxsize=1024)
def veiled(card: Card) -> Card:
    """Give a card to show, and never to play, that does not say which way those changes go."""
    changes = real_changes(card)

    def veil(actions: tuple[AnyAction, ...]) -> tuple[AnyAction, ...]:
        return tuple(
            Unknown(action.factor, abs(action.by) if isinstance(action, Shift) else 0)
            if isinstance(action, Shift | Set) and action.factor in changes
            else action
            for action in actions
        )

    abilities = (replace(each, do=veil(each.do), then=veil(each.then)) for each in card.abilities)
    return replace(card, abilities=tuple(abilities))
