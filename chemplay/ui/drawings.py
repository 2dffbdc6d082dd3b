"""Pictures that a notebook shows for a match and for a simulation. They are plain HTML."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from chemplay.engine.match import Match
from chemplay.ui import assets
from chemplay.ui.registry import GAME_UIS
from chemplay.ui.table.regions import onlookers_regions
from chemplay.ui.templating import render

_REGION = re.compile(r'(data-region="([\w-]+)"[^>]*>)')


def draw_match(match: Match) -> Markup:
    """Draw the table as an onlooker sees it, and so with no hidden card."""
    presenter = GAME_UIS[match.game.id].presenter
    regions, in_words = onlookers_regions(match, presenter)
    styles = assets.styles("inspector/*.css", "static/table.css", *presenter.stylesheets)
    table = Markup(_filled(regions["page"], regions))
    return render("templates/table.html", "picture", Markup(styles), table, in_words)


def _filled(html: str, regions: Mapping[str, str]) -> str:
    return _REGION.sub(lambda at: at[1] + _filled(regions.get(at[2], ""), regions), str(html))
