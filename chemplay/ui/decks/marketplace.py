"""The page for a collection: what is owned and for sale, trading, its file, and rewards."""

from collections.abc import Mapping

from chemplay.engine.decks import DeckRules
from chemplay.errors import StoreError
from chemplay.files.limits import LARGEST_FILE
from chemplay.store import collection_files
from chemplay.store.collection import Collection
from chemplay.store.collection_files import CollectionFile, WouldReplace
from chemplay.store.market import Market
from chemplay.store.nicknames import LONGEST_NICKNAME
from chemplay.ui.decks.catalogue import Catalogue, DeckLook
from chemplay.ui.screen import Notice
from chemplay.ui.templating import render

_TEMPLATE = "decks/marketplace.html"


class Marketplace:
    def __init__(self, collection: Collection, rules: DeckRules[object], look: DeckLook) -> None:
        self.is_open = False
        self.file_name = f"{collection.game}-collection.json"
        self._collection, self._market, self._look = collection, Market(collection), look
        self._catalogue = Catalogue("market", rules, look)
        priced = collection.rules.prices()
        self._catalogue.pool = {k: cards for k, cards in rules.pool().items() if cards[0] in priced}
        self._card = ""
        self._gold: int | None = None  # After the player's own last action.
        self._waiting: CollectionFile | None = None  # Until the player agrees to replace theirs.

    def handle(self, command: str, form: Mapping[str, str]) -> Notice | None:
        """Commands are written as in 'buy:<listing>'. The form holds a price or a quantity."""
        verb, _, what = command.partition(":")
        price, quantity, market = form.get("price", ""), form.get("quantity", ""), self._market
        waiting, self._waiting, self._gold = self._waiting, None, None
        self.is_open = verb != "close"
        match verb:
            case "card" if what in self._collection.rules.prices():
                self._card = what
            case "nickname":
                self._collection.rename(what)
            case "buy":
                card = market.buy(what, quantity)
                return Notice(f"You bought {int(quantity)} × {card}.", "news")
            case "sell":
                market.sell(what, price, quantity)
                return Notice(f"You listed {int(quantity)} × {what}.", "news")
            case "cancel":
                market.cancel(what)
                return Notice("The unsold copies are yours to use again.", "news")
            case "relist":
                market.relist(what, price)
                return Notice(f"It is listed again, at {int(price)} gold.", "news")
            case "replace" if waiting:
                return self._bring_in(waiting, replace=True)
            case _:
                self._catalogue.handle(verb, what)
        return None

    def export(self) -> str:
        return collection_files.export(self._collection).decode()

    def upload(self, data: bytes) -> Notice:
        self._waiting = self._gold = None
        file = collection_files.read(data, self._collection)
        try:
            return self._bring_in(file)
        except WouldReplace:
            self._waiting = file
            raise

    def page(self, notice: Notice | None) -> dict[str, str] | None:
        """None unless it is open."""
        if not self.is_open:
            return None
        page = render(_TEMPLATE, "page", self._collection.game, LARGEST_FILE)
        try:
            held, listings = self._collection.holdings(), self._market.browse()
        except StoreError as error:
            return {
                "page": page,
                "notice": render(_TEMPLATE, "notice", Notice(str(error), "store")),
            }
        self._gold = held.gold if self._gold is None else self._gold
        if held.gold > self._gold and not self._waiting:
            notice = Notice(f"A sale! You are {held.gold - self._gold} gold richer.", "news")
        others = [listing for listing in listings if not listing.mine]
        cheapest = {listing.card: listing for listing in reversed(others)}
        self._catalogue.filters["Show"] = {
            "From classmates": {listing.card for listing in others if not listing.supply},
            "That I own": +held.owned,
            "That I can sell": held.spare,
        }
        card, own = self._card, [listing for listing in listings if listing.mine]
        on_sale = [listing for listing in others if listing.card == card]
        return {
            "page": page,
            **self._catalogue.regions(),
            "purse": render(_TEMPLATE, "purse", held, LONGEST_NICKNAME),
            "pool": render(_TEMPLATE, "pool", self._catalogue.faces(), held, cheapest, card),
            "trade": render(_TEMPLATE, "trade", card, held, on_sale),
            "listed": render(_TEMPLATE, "listed", own),
            "notice": render(_TEMPLATE, "notice", notice, self._waiting),
        }

    def reward(self, deal: str, *, won: bool, with_door: bool = True) -> str:
        """Pay for a finished game if that has not been done, and show what it earned."""
        if not deal:
            return ""
        try:
            reward = self._collection.reward(deal, won=won)
        except StoreError as error:
            return render(_TEMPLATE, "notice", Notice(f"{error} Reload for your reward.", "store"))
        priced = self._collection.rules.prices()
        faces = {card: self._look.face(card) for card in reward.cards if card in priced}
        return render(_TEMPLATE, "reward", reward.gold, faces, with_door)

    def _bring_in(self, file: CollectionFile, *, replace: bool = False) -> Notice:
        if collection_files.bring_in(file, self._collection, replace=replace):
            return Notice("Your collection is here.", "news")
        return Notice("This server had a newer copy of that collection, so you have that.", "news")
