"""Putting a file's pieces together with a browser's, so that nothing is lost or doubled."""

from collections.abc import Container, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from chemplay.store.trophies import best_of
from chemplay.store.work_files import Piece, Practice, as_tree, new_tag
from chemplay.teaching import merging
from chemplay.teaching.lessons import OwnLessons, is_own
from chemplay.teaching.mastery import worth_keeping
from chemplay.teaching.work import Work


def merge(
    here: list[Piece], brought: list[Piece], superseded: Container[str], own: OwnLessons
) -> tuple[list[Piece], list[str]]:
    """Give the pieces that there are to be, and the tags that joining them has superseded."""
    pieces, joined = [piece for piece in here if piece.tag not in superseded], []
    known = {piece.tag for piece in here}
    for theirs in brought:
        if theirs.tag in superseded or theirs.tag in known:
            continue
        for at, mine in enumerate(pieces):
            if both := _combined(mine, theirs, own):
                pieces[at] = both
                joined += [] if both is theirs else [mine.tag, theirs.tag]
                break
        else:
            pieces.append(theirs)
    return [_with_every_find(piece, here + brought) for piece in pieces], joined


def not_among(pieces: Iterable[Piece], others: list[Piece], own: OwnLessons) -> list[Piece]:
    """Find the pieces that hold something which all of the others lack."""
    return [piece for piece in pieces if not any(_includes(each, piece, own) for each in others)]


def _includes(whole: Piece, part: Piece, own: OwnLessons) -> bool:
    if (whole.kind, whole.of) != (part.kind, part.of):
        return False
    if whole.content == part.content:
        return True
    much, little = whole.content, part.content
    match part.kind:
        case "game":
            return _course(much)[: len(_course(little))] == _course(little)
        case "lesson":
            return _join_work(little, much, own) == much == _join_work(much, little, own)
        case "bench":
            return not little["sketch"]["atoms"] and set(little["found"]) <= set(much["found"])
        case "practice":
            return _join_practice(much, little) == much
        case "trophies":
            return bool(best_of(much["won"], little["won"]) == much["won"])
        case "collection":
            return little["changed"] in (0, much["changed"], *much.get("earlier", ()))
    return False


def _combined(mine: Piece, theirs: Piece, own: OwnLessons) -> Piece | None:
    """Make one piece of two. It gives None if both are to be kept, as two decks are."""
    if (mine.kind, mine.of) != (theirs.kind, theirs.of):
        return None
    if _includes(theirs, mine, own):
        return theirs
    if mine.kind == "lesson":
        return replace(mine, tag=new_tag(), content=_join_work(mine.content, theirs.content, own))
    if mine.kind == "practice":
        return replace(mine, tag=new_tag(), content=_join_practice(mine.content, theirs.content))
    if mine.kind == "trophies":
        won = best_of(mine.content["won"], theirs.content["won"])
        return replace(mine, tag=new_tag(), content={"won": won})
    if mine.kind == "bench" and not mine.content["sketch"]["atoms"]:
        return replace(theirs, tag=new_tag())
    if mine.kind == "bench" or _includes(mine, theirs, own):
        return replace(mine, tag=new_tag())
    return None


def _course(save: dict[str, Any]) -> list[object]:
    """List a game's deal and then its moves, so that an earlier copy is the start of a later."""
    return [save["setup"] | {"table": None}, *((s["seat"], s["move"]) for s in save["steps"])]


def _join_work(first: dict[str, Any], second: dict[str, Any], own: OwnLessons) -> dict[str, Any]:
    one, other = msgspec.convert(first, Work), msgspec.convert(second, Work)
    if lesson := own.get(one.lesson):
        return as_tree(merging.merge(one.carried_over(lesson), other.carried_over(lesson), lesson))
    if is_own(one.lesson):  # With no lesson to join them by, the fuller copy stays.
        return first if one.effort >= other.effort else second
    return as_tree(merging.merge(one, other))


def _join_practice(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    ours, theirs = (msgspec.convert(each, Practice).answers for each in (first, second))
    known = {answer.id for answer in ours}
    return as_tree(Practice(worth_keeping(ours + [a for a in theirs if a.id not in known])))


def _with_every_find(piece: Piece, versions: list[Piece]) -> Piece:
    """A bench keeps even a superseded version's finds, as a browser may have lost them since."""
    if piece.kind != "bench":
        return piece
    same = [piece, *(each for each in versions if (each.kind, each.of) == ("bench", piece.of))]
    found = list(dict.fromkeys(find for each in same for find in each.content["found"]))
    return replace(piece, content=piece.content | {"found": found})
