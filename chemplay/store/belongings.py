"""An owner's games, decks, cards and work: passing them to another, and erasing them."""

from collections import Counter
from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, delete, select, update

from chemplay.errors import BadFile
from chemplay.games import COLLECTION_RULES
from chemplay.store.ledger import Ledger
from chemplay.store.schema import (
    collection_history,
    collections,
    decks,
    devices,
    holdings,
    listings,
    matches,
    people,
    rewards,
    seats,
    skill_answers,
    students,
    trophies,
    works,
)
from chemplay.store.skill_answers import add_evidence, stored_evidence
from chemplay.store.trophies import SHELVES, add_trophies, stored_trophies
from chemplay.teaching.merging import merge
from chemplay.teaching.work import Work


def has_belongings(connection: Connection, owner: str) -> bool:
    """Whether they have a deck, a game under way, any practice or trophy, or a used collection."""
    kinds = (
        select(skill_answers.c.id).filter_by(owner=owner),
        select(trophies.c.name).filter_by(owner=owner),
        select(decks.c.id).filter_by(owner=owner),
        select(matches.c.id).filter_by(owner=owner, over=False).where(matches.c.revision > 0),
        select(collections.c.id).filter_by(owner=owner).where(collections.c.changed > 0),
    )
    return any(connection.scalar(kind.limit(1)) for kind in kinds)


def move_belongings(connection: Connection, giver: str, taker: str) -> None:
    """Give all that one owner has outside a class's marks to another, who loses nothing."""
    for table in (matches, decks, seats):
        connection.execute(update(table).filter_by(owner=giver).values(owner=taker))
    add_evidence(connection, taker, stored_evidence(connection, giver))
    for shelf in SHELVES:
        add_trophies(connection, taker, shelf, stored_trophies(connection, giver, shelf))
    for table in (skill_answers, trophies):
        connection.execute(delete(table).filter_by(owner=giver))
    for row in connection.execute(select(works).filter_by(owner=giver)).all():
        text, theirs = row.work, {"owner": taker, "lesson": row.lesson}
        if held := connection.scalar(select(works.c.work).filter_by(**theirs)):
            text = held
            with suppress(BadFile):  # It is for a lesson that is no longer here.
                text = merge(Work.decode(held), Work.decode(row.work)).encode()
        connection.execute(delete(works).filter_by(**theirs))
        given = update(works).filter_by(owner=giver, lesson=row.lesson)
        connection.execute(given.values(owner=taker, work=text))
    for row in connection.execute(select(collections).filter_by(owner=giver)).all():
        _move_collection(Ledger(connection, row.id), row.game, taker)


def join_people(connection: Connection, goes: str, stays: str) -> None:
    """Make one person of two. The code of the one who stays is then the only one."""
    if goes != stays:
        move_belongings(connection, goes, stays)
        connection.execute(update(students).filter_by(owner=goes).values(owner=stays, joined=0))
        connection.execute(update(devices).filter_by(person=goes).values(person=stays))
        connection.execute(delete(people).filter_by(id=goes))


def erase_students(connection: Connection, which: ColumnElement[bool]) -> None:
    """Delete students from a class. One who is in no other goes whole, with all that they own."""
    owners = connection.scalars(select(students.c.owner).where(which)).all()
    theirs = seats.c.student.in_(select(students.c.id).where(which))
    connection.execute(update(seats).where(theirs).values(owner=None, stand_in=True))
    connection.execute(delete(students).where(which))
    for owner in owners:
        if not connection.scalar(select(students.c.id).filter_by(owner=owner).limit(1)):
            erase_belongings(connection, owner)
            connection.execute(delete(people).filter_by(id=owner))


def erase_belongings(connection: Connection, owner: str) -> None:
    """Delete all that an owner has, finished games and collections included."""
    owned = select(collections.c.id).filter_by(owner=owner)
    connection.execute(delete(listings).where(listings.c.seller.in_(owned)))
    for part in (holdings, rewards, collection_history):
        connection.execute(delete(part).where(part.c.collection.in_(owned)))
    for table in (collections, decks, matches, works, skill_answers, trophies):
        connection.execute(delete(table).filter_by(owner=owner))
    connection.execute(update(seats).filter_by(owner=owner).values(owner=None, stand_in=True))


def _move_collection(given: Ledger, game: str, taker: str) -> None:
    """Add what one collection has gained to another. The first cards and gold count once."""
    connection, rules = given.connection, COLLECTION_RULES[game]
    held = connection.execute(select(collections).filter_by(game=game, owner=taker)).first()
    if not (held and held.changed):
        connection.execute(update(collections).filter_by(game=game, owner=taker).values(owner=None))
        connection.execute(update(collections).where(given.row).values(owner=taker))
        return
    kept = Ledger(connection, held.id)
    ours, theirs = kept.owned(), given.owned()
    # A deck of either's must still have its cards, even if the other has sold some of the first.
    wanted = (ours + theirs - Counter(rules.first_cards())) | (ours | theirs) + kept.listed()
    for card, copies in ((wanted & (ours + theirs)) - ours).items():
        kept.add_cards(card, copies)
    kept.add_gold(max(given.gold - rules.first_gold, -kept.gold))
    connection.execute(delete(listings).filter_by(seller=given.id))
    connection.execute(update(rewards).filter_by(collection=given.id).values(collection=kept.id))
    connection.execute(update(collections).where(given.row).values(owner=None))
