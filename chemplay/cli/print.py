"""`chemplay print`."""

import argparse
import webbrowser
from pathlib import Path

from chemplay.engine.match import choose_variant
from chemplay.engine.saves import write_file
from chemplay.errors import BadOption
from chemplay.games import GAMES, cards_with
from chemplay.teaching.lessons import Lesson, lessons
from chemplay.ui.printing import PAPERS, printed_game, worksheet


def run(options: argparse.Namespace) -> None:
    if game := GAMES.get(options.what):
        _, players = choose_variant(game, None, None)
        cards = cards_with(game, None, players, dict(options.options))
        name, html = game.id, printed_game(game.id, cards, options.paper)
    else:
        name = _lesson(options.what).name
        if options.options:
            raise BadOption("A lesson takes no options.")
        html = worksheet(name, options.paper)
    path = (options.out or Path(f"{name}.html")).expanduser().absolute()
    if path.suffix.lower() not in (".html", ".htm"):
        raise BadOption("The file's name must end in .html. A browser can then save it as a PDF.")
    write_file(path, html.encode())
    print(f"Wrote {path}")
    print(f"Print it from a browser, on {PAPERS[options.paper].name} paper at 100% scale.")
    if not options.no_browser:
        webbrowser.open(path.as_uri())


def _lesson(what: str) -> Lesson:
    known = lessons()
    for lesson in known:
        if what.lstrip("0") in (lesson.name, str(lesson.number), f"{lesson.number}-{lesson.name}"):
            return lesson
    raise BadOption(
        f"There is no game or lesson called {what!r:.60}. The games are {', '.join(GAMES)}. "
        f"The lessons are 1 to {len(known)}, or {', '.join(lesson.name for lesson in known)}."
    )
