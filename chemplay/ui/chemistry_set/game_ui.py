"""Gathers what Chemistry Set brings to the screen, for the registry."""

from markupsafe import Markup

from chemplay.chem.molecule import Molecule
from chemplay.games.chemistry_set.arranging import diagram
from chemplay.games.chemistry_set.cards import Experiment
from chemplay.ui.chemistry_set import own_cards, printing
from chemplay.ui.chemistry_set.boards import board
from chemplay.ui.chemistry_set.coach import ChemistrySetCoach
from chemplay.ui.chemistry_set.cues import cues
from chemplay.ui.chemistry_set.presenter import ChemistrySetPresenter
from chemplay.ui.game_ui import GameUi
from chemplay.ui.templating import render


def _as_cards(molecule: Molecule) -> Markup:
    """Lay a molecule out flat, as an experiment's card shows it."""
    card = Experiment(
        molecule.formula, "carbon", molecule.smiles, molecule.formula, 1, molecule.formula
    )
    return render("chemistry_set/cards.html", "diagram", board(diagram(card)))


UI = GameUi(
    ChemistrySetPresenter(),
    ChemistrySetCoach(),
    printer=printing,
    molecule_as_cards=_as_cards,
    cues=cues,
    pack_card=own_cards.face,
    pack_dealing=own_cards.dealing,
)
