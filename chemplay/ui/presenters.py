"""The look of each game, by its id."""

from typing import Any

from chemplay.ui.chemistry_set.coach import ChemistrySetCoach
from chemplay.ui.chemistry_set.presenter import ChemistrySetPresenter
from chemplay.ui.coach.coach import Coach
from chemplay.ui.decks.catalogue import DeckLook
from chemplay.ui.exodus.coach import ExodusCoach
from chemplay.ui.exodus.presenter import ExodusPresenter
from chemplay.ui.molecuwars.coach import MolecuWarsCoach
from chemplay.ui.molecuwars.look import MolecuWarsLook
from chemplay.ui.molecuwars.presenter import MolecuWarsPresenter
from chemplay.ui.table.presenter import Presenter
from chemplay.ui.valence.coach import ValenceCoach
from chemplay.ui.valence.look import ValenceLook
from chemplay.ui.valence.presenter import ValencePresenter

PRESENTERS: dict[str, Presenter[Any]] = {
    "chemistry-set": ChemistrySetPresenter(),
    "molecuwars": MolecuWarsPresenter(),
    "exodus": ExodusPresenter(),
    "valence": ValencePresenter(),
}
DECK_LOOKS: dict[str, DeckLook] = {"molecuwars": MolecuWarsLook(), "valence": ValenceLook()}
COACHES: dict[str, Coach[Any]] = {
    "chemistry-set": ChemistrySetCoach(),
    "molecuwars": MolecuWarsCoach(),
    "exodus": ExodusCoach(),
    "valence": ValenceCoach(),
}
STYLESHEETS = [sheet for presenter in PRESENTERS.values() for sheet in presenter.stylesheets]
