"""This gathers all that The Chemical Exodus brings to the screen."""

from collections.abc import Sequence

from markupsafe import Markup

from chemplay.games.exodus.subjects import by_colour
from chemplay.games.exodus.works import COLOURS
from chemplay.questions.banks import Subject
from chemplay.ui.exodus import printing
from chemplay.ui.exodus.coach import ExodusCoach
from chemplay.ui.exodus.cues import cues
from chemplay.ui.exodus.presenter import ExodusPresenter
from chemplay.ui.game_ui import GameUi
from chemplay.ui.templating import render


def _by_colour(subjects: Sequence[Subject]) -> Markup:
    """Show a teacher which colour each of their subjects gets."""
    piles = dict(zip(COLOURS, by_colour(subjects), strict=True))
    smallest = min(len(pile.questions) for pile in piles.values())
    return render("exodus/own_questions.html", "by_colour", piles, smallest)


UI = GameUi(ExodusPresenter(), ExodusCoach(), printer=printing, cues=cues, pack_dealing=_by_colour)
