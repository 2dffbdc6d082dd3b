"""A collection as a file, for a server that keeps nothing or a browser that forgets its secret."""

from collections import Counter
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from sqlalchemy import delete, insert, select, update

from chemplay.engine.decks import Deck
from chemplay.errors import BadFile, BadOption
from chemplay.files.json_files import convert, damaged, parse
from chemplay.store.collection import Collection, Reward, checked_nickname
from chemplay.store.decks import MOST_DECKS
from chemplay.store.ledger import Ledger
from chemplay.store.schema import collections, decks, holdings, listings, rewards

FORMAT = "chemplay-collection"
VERSION = 1

Name = Annotated[str, Meta(min_length=1, max_length=60)]


class WouldReplace(BadOption):
    """This browser has a collection of its own, which has been used."""


class CollectionFile(Struct, frozen=True):
    """Listed copies count as owned. Listings stay behind on their server."""

    format: str
    version: int
    game: Name
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
    changed: Annotated[float, Meta(ge=0)]
    nickname: str
    gold: Annotated[int, Meta(ge=0, le=10**9)]
    cards: Annotated[dict[Name, Annotated[int, Meta(ge=0, le=10**6)]], Meta(max_length=2000)]
    decks: Annotated[list[Deck], Meta(max_length=MOST_DECKS)]
    rewarded: Annotated[list[Name], Meta(max_length=20_000)]  # The games that have been paid for.


def export(collection: Collection) -> bytes:
    with collection.opened() as mine:
        row = mine.connection.execute(select(collections).where(mine.row)).one()
        paid = mine.connection.scalars(
            select(rewards.c.deal).where(rewards.c.collection == mine.id)
        )
        file = CollectionFile(
            FORMAT, VERSION, row.game, row.id, row.changed, row.nickname, row.gold,
            dict(+mine.owned()), list(collection.read(mine.connection).values()), sorted(paid),
        )  # fmt: skip
    return msgspec.json.format(msgspec.json.encode(file))


def read(data: bytes, collection: Collection) -> CollectionFile:
    file = convert(parse(data, FORMAT, "collection"), CollectionFile, VERSION, "collection")
    try:
        checked_nickname(file.nickname)
    except BadOption as error:
        raise damaged("collection", str(error)) from None
    if file.game != collection.game:
        raise BadFile(f"That collection is for {file.game!r:.60}, and not for this game.")
    for deck in file.decks:
        if (Counter(deck.cards) - Counter(file.cards)).keys() & collection.rules.prices().keys():
            raise damaged("collection", f"{deck.name} has cards that it does not own")
    return file


def bring_in(file: CollectionFile, collection: Collection, *, replace: bool = False) -> bool:
    """Make it this browser's. False if the server has it as it stood later, and that was kept.

    So an old file cannot bring back a card that has since been sold.
    """
    with collection.opened() as mine:
        connection, theirs = mine.connection, Ledger(mine.connection, file.id)
        known = connection.execute(select(collections).where(theirs.row)).first()
        if file.id != mine.id:
            _set_aside(collection, mine, replace=replace)
            if known:
                held_by = (decks.c.game == file.game) & (decks.c.owner == (known.owner or file.id))
                connection.execute(update(decks).where(held_by).values(owner=collection.owner))
                theirs.set(owner=collection.owner, changed=known.changed)
            else:
                row = {"id": file.id, "game": file.game, "owner": collection.owner}
                connection.execute(
                    insert(collections), row | {"nickname": "", "gold": 0, "changed": 0}
                )
        if known and known.changed >= file.changed:
            return bool(known.changed == file.changed)
        _overwrite(collection, theirs, file)
        return True


def _set_aside(collection: Collection, mine: Ledger, *, replace: bool) -> None:
    """It stays on the server, where its own file can claim it again."""
    connection = mine.connection
    row = connection.execute(select(collections).where(mine.row)).one()
    if row.changed and not replace:
        raise WouldReplace(
            f"This browser already has {row.nickname}'s collection, with {row.gold} gold. "
            "Export it first if you want to keep it."
        )
    connection.execute(delete(listings).where(listings.c.seller == mine.id))
    connection.execute(update(decks).where(collection.mine).values(owner=mine.id))
    mine.set(owner=None, changed=row.changed)


def _overwrite(collection: Collection, ledger: Ledger, file: CollectionFile) -> None:
    connection = ledger.connection
    connection.execute(delete(listings).where(listings.c.seller == ledger.id))
    connection.execute(delete(holdings).where(holdings.c.collection == ledger.id))
    connection.execute(delete(decks).where(collection.mine))
    ledger.set(nickname=checked_nickname(file.nickname), gold=file.gold, changed=file.changed)
    for card, copies in file.cards.items():
        ledger.add_cards(card, copies)
    for deck in file.decks:
        collection.write(connection, deck)
    nothing = msgspec.json.encode(Reward()).decode()
    paid = set(connection.scalars(select(rewards.c.deal).where(rewards.c.deal.in_(file.rewarded))))
    if new := [
        {"deal": d, "collection": ledger.id, "reward": nothing} for d in {*file.rewarded} - paid
    ]:
        connection.execute(insert(rewards), new)
