"""All that a game brings to the screen."""

from collections.abc import Callable
from typing import Any, NamedTuple

from markupsafe import Markup

from chemplay.chem.molecule import Molecule
from chemplay.ui.coach.coach import Coach
from chemplay.ui.decks.deck_look import DeckLook
from chemplay.ui.printing.printer import Printer
from chemplay.ui.table.cues import GameCues
from chemplay.ui.table.presenter import Presenter


class GameUi(NamedTuple):
    """A game's entry in the registry. Only the presenter is needed."""

    presenter: Presenter[Any]
    coach: Coach[Any] = Coach()  # This one's hints give a move and no reason.
    deck_look: DeckLook | None = None  # For a game in which players bring their own decks.
    printer: Printer | None = None
    molecule_as_cards: Callable[[Molecule], Markup] | None = None  # For a lesson's figure.
    cues: GameCues[Any] | None = None
    # For the page of packs: the face of a teacher's card, and how their part will be dealt.
    pack_card: Callable[[Any], Markup] | None = None
    pack_dealing: Callable[[Any], Markup] | None = None
