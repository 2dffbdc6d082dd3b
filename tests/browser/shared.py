"""A shared table in real pages, each in a browser profile of its own."""

import json

from playwright.sync_api import expect

import chemplay
from chemplay.games import DECK_RULES
from chemplay.store.database import Database
from chemplay.store.tables import SharedTable
from tests.browser.tables import Table
from tests.playing import as_a_person


class Traffic:
    """All that a page's websockets have brought it."""

    def __init__(self, page):
        self.raw = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda m: self._note(m)))

    def _note(self, message):
        self.raw.append(message if isinstance(message, str) else message.decode(errors="replace"))

    def from_chemplay(self):
        for text in self.raw:
            if text.startswith("["):
                yield from (reply for _, reply in json.loads(text))
            elif (at := text.find('{"method": "custom"')) >= 0:
                yield json.JSONDecoder().raw_decode(text, at)[0]["content"]


class SharedGame:
    """`tables` has a page for each person's seat, in order."""

    def __init__(self, server, *tables):
        for table in tables:
            table.page.wait_for_selector("[data-code]")
        self.tables, self.code = tables, tables[0].root.get_attribute("data-code")
        self.database = Database(server.place)
        self._stored, self._bot = SharedTable(self.database, self.code), chemplay.bot(seed=1)

    @classmethod
    def begin(cls, server, first, second, game="chemistry-set", *choices):
        host = Table.in_app(first, server, game=game)
        host.root.get_by_role("radio", name="By code").first.check()
        if brings_decks := game in DECK_RULES:
            host.root.locator("[value=rulebook]").check()
            host.button("Start game").click()
        else:
            host.start(*choices)
        host.key("invite").click()
        link = first.get_by_role("dialog").get_by_role("link").get_attribute("href")
        first.keyboard.press("Escape")
        second.goto(server.on_host(link))
        guest = Table(second, server)
        if brings_decks:
            guest.root.get_by_role("radio").last.check(timeout=60_000)
            guest.button("Play this deck").click()
        expect(guest.prompt).to_be_visible(timeout=60_000)
        return cls(server, host, guest)

    @property
    def match(self):
        return self._stored.look()[1]

    def await_decision(self):
        """The page that is to move, and its button for the normal bot's choice."""
        while not (match := self.match).over:
            if match.to_act >= len(self.tables):
                self.tables[0].page.wait_for_timeout(20)
                continue
            table, move = self.tables[match.to_act], as_a_person(self._bot, match)
            table.page.wait_for_selector(f'[data-revision="{match.revision}"]', timeout=60_000)
            return table, table.root.locator("[data-move]").nth(match.legal_moves().index(move))
        return None

    def play_on(self, most=1000):
        for _ in range(most):
            if not (decision := self.await_decision()):
                break
            table, button = decision
            table.changing(lambda button=button: button.evaluate("button => button.click()"))
