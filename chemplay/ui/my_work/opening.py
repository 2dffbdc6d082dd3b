"""Reading what a student opens under Your work: a work file, or one save, hand-in or collection."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from chemplay.engine import saves
from chemplay.engine.decks import Deck
from chemplay.engine.match import Match
from chemplay.errors import BadFile
from chemplay.files.json_files import damaged, declares, parse
from chemplay.files.limits import LARGEST_FILE
from chemplay.games import COLLECTION_RULES, DECK_RULES, GAMES
from chemplay.locale import tr
from chemplay.packs.pack import is_a_pack
from chemplay.store import collection_files
from chemplay.store.collection import Collection
from chemplay.store.own_work import game_piece
from chemplay.store.trophies import SHELVES, Won
from chemplay.store.work_files import Piece, Practice, WorkFile, as_tree
from chemplay.teaching import work
from chemplay.teaching.lessons import is_own
from chemplay.teaching.marks import mark
from chemplay.ui.bench.kept import read_kept
from chemplay.ui.table.seating import Seating
from chemplay.ui.visit import Visit


class Opened(NamedTuple):
    """This is a file with every piece checked. Those that failed are apart, each with its cause."""

    file: WorkFile
    left: list[tuple[Piece, str]]
    is_whole: bool  # It has all of a student's work, and not just one piece.


def open_file(data: bytes, visit: Visit) -> Opened:
    """Check a file, and change nothing. Raises BadFile if it cannot be used at all."""
    if is_a_pack(data):
        raise BadFile(tr("That is a teacher's pack. Go to a game, and press Open file there."))
    if single := _single(data, visit):
        return Opened(WorkFile.of("", [single], []), [], is_whole=False)
    file, pieces, left = WorkFile.decode(data), [], []
    for piece in file.pieces:
        try:
            pieces.append(_checked(piece, visit))
        except BadFile as error:
            left.append((piece, str(error)))
    return Opened(replace(file, pieces=pieces), left, is_whole=True)


def _single(data: bytes, visit: Visit) -> Piece | None:
    if declares(data, saves.FORMAT):
        return _game(data)
    if declares(data, work.FORMAT):
        return _lesson(data, visit)
    if declares(data, collection_files.FORMAT):
        return _collection(data, visit)
    return None


def _checked(piece: Piece, visit: Visit) -> Piece:
    """Read a piece as its own file would be read, which also brings its format up to date."""
    try:
        data = msgspec.json.encode(piece.content)
        match piece.kind:
            case "game":
                read = _game(data)
            case "lesson":
                read = _lesson(data, visit)
            case "collection":
                read = _collection(data, visit)
            case "bench":
                read = replace(piece, content=as_tree(read_kept(data)))
            case "practice":
                read = Piece.holding("practice", "", msgspec.json.decode(data, type=Practice))
            case "trophies" if piece.of in SHELVES:
                read = replace(piece, content=as_tree(msgspec.json.decode(data, type=Won)))
            case "deck" if piece.of in DECK_RULES.keys() - COLLECTION_RULES:
                read = replace(piece, content=as_tree(msgspec.json.decode(data, type=Deck)))
            case "deck":
                raise _no_such_game(piece.of)
            case _:
                raise BadFile(tr("Part of it needs a newer chemplay."))
    except msgspec.DecodeError as error:
        raise damaged("work", str(error)) from None
    return replace(read, tag=piece.tag, played=piece.played)


def _game(data: bytes) -> Piece:
    from chemplay.ui.registry import GAME_UIS  # Late, as it is most of what the dialog would load.

    match = Match.decode(data, GAMES)
    Seating.of(match, GAME_UIS[match.game.id].presenter.options)
    if match.over or not match.steps:
        raise BadFile(
            tr(
                "That game is over, or has not begun. To see it, go to {game} and press Open file.",
                game=tr(match.game.title),
            )
        )
    return game_piece(match)


def _lesson(data: bytes, visit: Visit) -> Piece:
    brought = replace(work.Work.decode(data), nickname="", saved="")
    pack = visit.served_pack()
    if lesson := pack and pack.lesson(brought.lesson):
        mark(brought := brought.carried_over(lesson), lesson)
    elif not is_own(brought.lesson):  # Work on a lesson that this site lacks is carried unread.
        mark(brought)
    return Piece.holding("lesson", brought.lesson, brought)


def _collection(data: bytes, visit: Visit) -> Piece:
    game = str(parse(data, collection_files.FORMAT, "collection", LARGEST_FILE).get("game"))
    if game not in COLLECTION_RULES:
        raise _no_such_game(game)
    file = collection_files.read(data, Collection(visit.database, visit.owner, game))
    return Piece.holding("collection", game, file)


def _no_such_game(game: str) -> BadFile:
    return BadFile(tr("It has cards for {game}, which cannot be used here.", game=f"{game!r:.60}"))
