"""This gathers all that Valence brings to the screen."""

from chemplay.ui.game_ui import GameUi
from chemplay.ui.valence import printing
from chemplay.ui.valence.coach import ValenceCoach
from chemplay.ui.valence.cues import cues
from chemplay.ui.valence.deck_look import ValenceLook
from chemplay.ui.valence.faces import face
from chemplay.ui.valence.presenter import ValencePresenter

UI = GameUi(ValencePresenter(), ValenceCoach(), ValenceLook(), printing, cues=cues, pack_card=face)
