"""The games and lessons that this server has pages for."""

from chemplay.engine.game import AnyGame
from chemplay.games import GAMES
from chemplay.packs.site import this_site
from chemplay.teaching.lessons import Lesson, lessons


def on_offer() -> tuple[list[AnyGame], list[Lesson]]:
    site = this_site()
    games = [game for game in GAMES.values() if site.has_game(game.id)]
    return games, [lesson for lesson in lessons() if site.has_lesson(lesson.name)]
