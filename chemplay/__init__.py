"""Chemistry card games for Jupyter. `__all__` is the public interface: see docs/python.md.

The widgets are imported on first use, so that a script which only plays matches does not load them.
"""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from chemplay import games
from chemplay.chem.enumeration import isomers
from chemplay.chem.molecule import Molecule
from chemplay.engine.bots import Bot
from chemplay.engine.match import Match, choose_variant
from chemplay.errors import BadOption, ChemplayError, IllegalMove
from chemplay.files.disk import read_file
from chemplay.packs.pack import Pack, cards_from

if TYPE_CHECKING:
    from IPython.display import HTML
    from ipywidgets import DOMWidget

    from chemplay.questions.importing import Bank
    from chemplay.ui.page import Blueprint

__all__ = [
    "GAMES",
    "ChemplayError",
    "IllegalMove",
    "Molecule",
    "ask",
    "bench",
    "bot",
    "figure",
    "hand_in",
    "home",
    "isomers",
    "join",
    "lesson",
    "load_match",
    "new_match",
    "play",
    "puzzle",
    "read_questions",
    "show",
    "teach",
]

GAMES = tuple(games.GAMES)


def play(
    game: str,
    *,
    opponents: Sequence[str] | None = None,
    variant: str | None = None,
    seed: int | None = None,
    pace: float = 0.9,
    decks: Sequence[str | None] | None = None,
    pack: str | os.PathLike[str] | None = None,
    **options: str,
) -> "DOMWidget":
    """A game table. It opens on the set-up screen unless it is told who plays.

    An opponent is a bot's level, "human" for a second person at the same screen, or "remote" for
    one who joins by the table's code. `pace` is the pause before each move of a bot, in seconds.
    `decks` names a ready deck for each seat, and `pack` is the path of a teacher's pack.
    docs/python.md lists each game's own options.
    """
    from chemplay.hosts.jupyter.environment import served_pack_file
    from chemplay.ui.table.page import game_page
    from chemplay.ui.table.request import TableRequest

    file = served_pack_file() if pack is None else pack
    request = TableRequest(
        game,
        opponents=opponents,
        variant=variant,
        seed=seed,
        pace=pace,
        options=options,
        decks=decks,
        pack=None if file is None else Pack.read(file),
    )
    return _widget(game_page(request))


def join(code: str | None = None, *, watch: bool = False) -> "DOMWidget":
    """Take a free seat at the table with this code, or join the class. With no code, it asks."""
    from chemplay.hosts.jupyter.environment import asked_in_link
    from chemplay.ui.classroom.join import join_page

    given = asked_in_link("code") if code is None else code
    return _widget(join_page(given, watch=watch, from_python=code is not None))


def teach() -> "DOMWidget":
    """The teacher's page. It asks for the key that `chemplay key` prints."""
    from chemplay.ui.classroom.teacher import teacher_page

    return _widget(teacher_page())


def show(molecule: str | Molecule | None = None) -> "DOMWidget":
    """The inspector, with its search box, opened on a name, a formula, a SMILES or a Molecule."""
    from chemplay.ui.inspector.page import inspector_page

    return _widget(inspector_page(molecule))


def bench(hunt: str | None = None, *, target: str | None = None) -> "DOMWidget":
    """Free building. It can open on the hunt for a formula's isomers, or on a target to build."""
    from chemplay.ui.bench.page import bench_page

    return _widget(bench_page(hunt, target))


def home() -> "HTML":
    """The app's home page, for a notebook in the `notebooks` folder."""
    from IPython.display import HTML

    from chemplay.hosts.jupyter.environment import notebook_link, published_lessons, this_site
    from chemplay.ui.home import home_page

    return HTML(str(home_page(this_site(), notebook_link, published_lessons())))


def lesson(name: str, *, pack: str | os.PathLike[str] | None = None) -> "DOMWidget":
    """A teacher's own lesson, by its name or its title, from this pack or else the served one."""
    from chemplay.hosts.jupyter.environment import served_pack_file
    from chemplay.ui.lessons.steps import steps_page

    if (file := served_pack_file() if pack is None else pack) is None:
        raise BadOption("Give the pack that holds the lesson, as in pack='week-3.json'.")
    return _widget(steps_page(Pack.read(file).checked().find_lesson(name)))


def ask(name: str) -> "DOMWidget":
    """One of a lesson's questions, such as "bond-counts/exit"."""
    from chemplay.ui.lessons.question import question_page

    return _widget(question_page(name))


def puzzle(name: str) -> "DOMWidget":
    """One of a lesson's puzzles, such as "bond-counts/from-names"."""
    from chemplay.ui.lessons.puzzle import puzzle_page

    return _widget(puzzle_page(name))


def figure(name: str) -> "HTML":
    """One of a lesson's figures, such as "bond-counts/hydrides"."""
    from IPython.display import HTML

    from chemplay.ui.lessons.figure import draw_figure

    return HTML(draw_figure(name))


def hand_in(lesson: str) -> "DOMWidget":
    """A student's progress in a lesson such as "bond-counts", and the button that hands it in."""
    from chemplay.ui.lessons.hand_in import hand_in_page

    return _widget(hand_in_page(lesson))


def new_match(
    game: str,
    *,
    players: int | None = None,
    variant: str | None = None,
    seed: int | None = None,
    decks: Sequence[str | None] | None = None,
    pack: str | os.PathLike[str] | None = None,
    **options: str,
) -> Match:
    """A freshly dealt game, with no widget. The same seed always gives the same deal."""
    rules = games.find_game(game)
    variant, players = choose_variant(rules, variant, players)
    opened = None if pack is None else Pack.read(pack)
    cards = cards_from(opened, rules, decks, players, options)
    table = {"pack": opened.name} if opened and game in opened.holds else {}
    return Match.new(rules, players=players, variant=variant, seed=seed, cards=cards, table=table)


def load_match(path: str | os.PathLike[str]) -> Match:
    """Open a file from `match.save`, or from the table's Save file button."""
    return Match.decode(read_file(path), games.GAMES)


def read_questions(
    path: str | os.PathLike[str],
    *,
    columns: str | Sequence[str] | None = None,
    first_row: int | None = None,
) -> "Bank":
    """The `questions` in a quiz file, and the `problems` that it skipped.

    For a sheet whose headings are not known, `columns` says what each one holds, as in
    "question,choice,choice,right", and `first_row` is the row of its first question.
    """
    from chemplay.questions.importing import Columns, read_bank

    return read_bank(read_file(path), Columns.named(columns, first_row))


def bot(level: str = "normal", *, seed: int | None = None) -> Bot:
    """A computer player for any game: "random", "easy", "normal" or "hard"."""
    return Bot(level, seed)


def _widget(blueprint: "Blueprint") -> "DOMWidget":
    from chemplay.hosts.jupyter.widget import PageWidget

    return PageWidget(blueprint)
