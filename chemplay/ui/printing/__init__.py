"""Games and lessons on paper, each as one HTML file that any browser prints."""

from chemplay.ui.printing.games import printed_game
from chemplay.ui.printing.paper import PAPERS
from chemplay.ui.printing.worksheets import worksheet

__all__ = ["PAPERS", "printed_game", "worksheet"]
