"""Gathers all that MolecuWars brings to the screen."""

from chemplay.ui.game_ui import GameUi
from chemplay.ui.molecuwars import printing
from chemplay.ui.molecuwars.coach import MolecuWarsCoach
from chemplay.ui.molecuwars.cues import cues
from chemplay.ui.molecuwars.deck_look import MolecuWarsLook
from chemplay.ui.molecuwars.faces import face
from chemplay.ui.molecuwars.presenter import MolecuWarsPresenter

UI = GameUi(
    MolecuWarsPresenter(),
    MolecuWarsCoach(),
    MolecuWarsLook(),
    printing,
    cues=cues,
    pack_card=face,
)
