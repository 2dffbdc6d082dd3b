"""Saying in a few lines what some pieces of work are."""

from collections import defaultdict
from collections.abc import Iterable

from chemplay.games import GAMES
from chemplay.locale import tr, trn
from chemplay.packs.site import Site
from chemplay.store.ledger import gold_in_words
from chemplay.store.work_files import Piece
from chemplay.teaching.lessons import OwnLessons, find_lesson, is_own

_ORDER = ("lesson", "practice", "trophies", "game", "deck", "collection", "bench")


def lines_for(pieces: Iterable[Piece], own: OwnLessons) -> list[str]:
    """Give a line for each lesson, for each kind of work in a game, and for all the benches."""
    groups = defaultdict(list)
    for piece in sorted(pieces, key=_place):
        groups[piece.kind, "" if piece.kind == "bench" else piece.of].append(piece)
    return [_line(alike, own) for alike in groups.values()]


def is_offered(piece: Piece, site: Site, own: OwnLessons) -> bool:
    """Say whether this site has a page that shows a piece."""
    if piece.kind == "lesson":
        return piece.of in own if is_own(piece.of) else site.has_lesson(piece.of)
    return (
        piece.kind in ("bench", "practice", "trophies") or GAMES[piece.of] in site.offered_games()
    )


def _place(piece: Piece) -> tuple[int, int, str]:
    number = find_lesson(piece.of).number if piece.kind == "lesson" and not is_own(piece.of) else 0
    return _ORDER.index(piece.kind), number, piece.of


def _line(alike: list[Piece], own: OwnLessons) -> str:
    first, count = alike[0], len(alike)
    if first.kind == "lesson" and is_own(first.of):
        return own[first.of].heading if first.of in own else tr("A teacher's own lesson")
    if first.kind == "lesson":
        return find_lesson(first.of).heading
    if first.kind == "bench":
        if finds := len({find for bench in alike for find in bench.content["found"]}):
            return trn(
                "{count} isomer found on the bench", "{count} isomers found on the bench", finds
            )
        return tr("What was built on the bench")
    if first.kind == "practice":
        skills = len({answer["skill"] for answer in first.content["answers"]})
        return trn("Practice in {count} skill", "Practice in {count} skills", skills)
    if first.kind == "trophies":
        total = sum(first.content["won"].values())
        if first.of == "album":
            return trn("An album of {count} molecule", "An album of {count} molecules", total)
        return trn("{count} star for challenges", "{count} stars for challenges", total)
    game = tr(GAMES[first.of].title)
    if first.kind == "game":
        return trn(
            "{count} unfinished game of {game}",
            "{count} unfinished games of {game}",
            count,
            game=game,
        )
    if first.kind == "deck":
        return trn("{count} deck for {game}", "{count} decks for {game}", count, game=game)
    gold = gold_in_words(first.content["gold"])
    return tr("A collection for {game}, with its decks and {gold}", game=game, gold=gold)
