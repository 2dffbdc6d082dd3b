"""A game's page: its set-up screen, and then its table."""

from collections.abc import Mapping, Sequence
from functools import partial

from chemplay.engine.match import Match
from chemplay.locale import tr
from chemplay.packs.pack import Pack, is_a_pack
from chemplay.ui.page import Blueprint, Page, handles
from chemplay.ui.screen import Frame, Message, Screen
from chemplay.ui.table.dealer import Dealer
from chemplay.ui.table.game_table import GameTable, table_styles
from chemplay.ui.table.lobby import Lobby
from chemplay.ui.table.reference import Reference
from chemplay.ui.table.request import TableRequest
from chemplay.ui.table.session import TableSession
from chemplay.ui.visit import Visit


def game_page(request: TableRequest) -> Blueprint:
    styles = table_styles(request.game.id)
    return Blueprint(partial(GamePage, request), styles, request.description, resumes=True)


class GamePage(Page):
    """Shows a game's set-up screen until there is a match, and then its table."""

    def __init__(self, request: TableRequest, visit: Visit, screen: Screen) -> None:
        self._screen, self._dealer = screen, Dealer(request, visit)
        self.table = GameTable(visit, screen, request.pace, rematch=self._dealer.rematch)
        self.lobby = Lobby(request, self._dealer, visit, screen, self._sit)
        self._reference = Reference(request.ui, screen)
        self._arrived = False  # Until then, the tab is not to forget its match.

    def parts(self) -> Sequence[object]:
        return [self, *(self.table.parts() or [self.lobby, self._reference])]

    def frame(self) -> Frame:
        if self.table.session:
            return self.table.frame()
        frame = self.lobby.frame()
        frame.forget = self._arrived
        return frame

    def refresh(self) -> bool:
        market = self.lobby.open_market
        return market.refresh() if market and not self.table.session else self.table.refresh()

    def facts(self) -> Mapping[str, object]:
        session = self.table.session
        return {"match": session and session.match, "outcome": session and session.outcome}

    def put(self, value: Match) -> None:
        self._sit(self._dealer.carry_on(value))

    @handles("hello")
    def greet(self, message: Message) -> None:
        if self.table.session:
            self.table.session.lower_cover()
        if not self._arrived:
            resumed = self._dealer.resume(message.match) if message.match else None
            self._sit(resumed or self._dealer.first_game())

    @handles("upload")
    def open_file(self, message: Message) -> None:
        playing = self.table.session is not None
        self.lobby.remember(message.form)
        if (market := self.lobby.open_market) and not playing:
            self._screen.notice = market.upload(message.data)
        elif is_a_pack(message.data):
            self.lobby.open_pack(pack := Pack.decode(message.data))
            if playing:
                news = tr(
                    "The pack {pack} is open. Press New game to play with it.", pack=pack.name
                )
            else:
                news = tr("The pack {pack} is open. Now start a game.", pack=pack.name)
            self._screen.tell(news)
        else:
            self._sit(self._dealer.from_file(message.data))
            self._screen.tell(tr("Your saved game is open."))

    @handles("market")
    def trade(self, message: Message) -> None:
        session, market = self.table.session, self.lobby.marketplace
        if market and (session is None or session.ended):
            self.lobby.remember(message.form)
            self._sit(None)
            self._screen.notice = market.handle(message.value, message.form)

    def _sit(self, session: TableSession | None) -> None:
        self.table.sit(session)
        self._arrived = True
