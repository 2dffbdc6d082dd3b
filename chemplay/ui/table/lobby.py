"""The set-up screen, and the rooms that lead off it: the deck builder and the marketplace."""

from collections.abc import Callable, Mapping
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from chemplay.engine.game import Option, choose_options
from chemplay.engine.match import choose_variant
from chemplay.errors import BadFile
from chemplay.files.limits import LARGEST_SAVE
from chemplay.games import GAMES, cards_with
from chemplay.locale import tr
from chemplay.packs.pack import Pack
from chemplay.store.packs import PackLabel
from chemplay.study.plans import STUDY, STUDY_OPTIONS, USUAL_LEVEL, plan_of, with_plan
from chemplay.ui import print_menu
from chemplay.ui.packs import choosing
from chemplay.ui.page import handles
from chemplay.ui.screen import Frame, Message, Screen
from chemplay.ui.study.forms import study_options_in
from chemplay.ui.table.dealer import Dealer
from chemplay.ui.table.regions import where_kept
from chemplay.ui.table.request import OPEN_PACK, TableRequest, among
from chemplay.ui.table.saving import check_answers_can_go
from chemplay.ui.table.seating import HUMAN, REMOTE, Seating, check_opponents
from chemplay.ui.table.session import TableSession
from chemplay.ui.templating import render
from chemplay.ui.visit import Visit
from chemplay.words import ago, listed

if TYPE_CHECKING:
    from chemplay.ui.decks.builder import DeckBuilder
    from chemplay.ui.decks.marketplace import Marketplace

_TEMPLATE = "templates/setup.html"
_SEAT_FIELDS = ("opponent", "seat 3", "seat 4")
_DECK_FIELDS = ("deck", "rival deck")
_GAMES_OFFERED = 3
_MARKET_POLL = 3.0  # Seconds, in a host that cannot push news.


class Unfinished(NamedTuple):
    """A game as it is listed under Carry on."""

    id: str
    scores: str
    stage: str


class Lobby:
    """Draws the set-up screen and answers it. `sit` is called with the game that is started."""

    def __init__(
        self,
        request: TableRequest,
        dealer: Dealer,
        visit: Visit,
        screen: Screen,
        sit: Callable[[TableSession | None], None],
    ) -> None:
        self.game, self.presenter = request.game, request.ui.presenter
        self.can_print = request.ui.printer is not None
        # On a Hub, no classmate can reach a table that is in the student's own kernel.
        self.alone = visit.alone or bool(visit.account and not visit.join_address)
        asked = request.opponents or ["easy"] * max(1, request.players - 1)
        decks = zip(_DECK_FIELDS, request.decks or (), strict=False)
        # The form's fields, as the request has them and then as the player left them.
        self.chosen = {
            "variant": request.variant,
            "mode": STUDY,
            "level": USUAL_LEVEL,
            **dict(zip(_SEAT_FIELDS, [*asked, "", ""], strict=False)),
            **{field: deck or "" for field, deck in decks},
            **request.options,
        }
        self.builder: DeckBuilder | None = None
        self.marketplace: Marketplace | None = None
        if self.game.deck_rules and request.ui.deck_look:
            # A site compiles all that it imports.
            from chemplay.store.collection import Collection
            from chemplay.ui.decks.builder import builder_for

            self.builder = builder = builder_for(self.game, visit)
            if isinstance(store := builder.store, Collection):
                from chemplay.ui.decks import marketplace

                self.marketplace = marketplace.Marketplace(
                    store, builder.rules, builder.look, alone=visit.alone
                )
        self._dealer, self._visit, self._screen, self._sit = dealer, visit, screen, sit
        self._pack, self._brought = request.pack, False

    @property
    def offered(self) -> dict[str, Option]:
        return {
            **choosing.options_with(self.game, self._packs),
            **choosing.translated_options(self.presenter.options),
        }

    @property
    def seats(self) -> list[tuple[str, bool]]:
        """For each other seat, its field in the form and whether it may be empty."""
        counts = self.game.variants[self.chosen["variant"]].players
        most = max(2, *(n for variant in self.game.variants.values() for n in variant.players))
        return [
            (field, at > 0 and at + 1 >= min(counts))
            for at, field in enumerate(_SEAT_FIELDS[: most - 1])
        ]

    @property
    def open_market(self) -> "Marketplace | None":
        return self.marketplace if self.marketplace and self.marketplace.is_open else None

    def frame(self) -> Frame:
        notice = self._screen.notice
        if self.builder and (regions := self.builder.page(notice)):
            return Frame(regions)
        if market := self.open_market:
            return Frame(market.page(notice), poll=_MARKET_POLL, topics=(market.topic,))
        notice = notice or (self.marketplace.loss() if self.marketplace else None)
        if self.builder and self.builder.last_edited:
            self.chosen["deck"], self.builder.last_edited = self.builder.last_edited, ""
        banner = render(self.presenter.template, "banner")
        games = islice(self._dealer.unfinished(4 * _GAMES_OFFERED), _GAMES_OFFERED)
        return Frame(
            {
                "page": render(
                    _TEMPLATE, "page", self, banner, where_kept(self._visit), LARGEST_SAVE
                ),
                "choices": render(_TEMPLATE, "choices", self),
                "waiting": render(_TEMPLATE, "waiting", [_unfinished(*game) for game in games]),
                "notice": render("templates/parts.html", "notice", notice),
            }
        )

    def remember(self, form: Mapping[str, str]) -> None:
        """Keep the player's choices for when they come back to the set-up screen."""
        self.chosen |= among((*_SEAT_FIELDS, *_DECK_FIELDS, *STUDY_OPTIONS, *self.offered), form)
        if form.get("variant") in self.game.variants:
            self.chosen["variant"] = form["variant"]

    def open_pack(self, pack: Pack) -> None:
        """Offer a pack whose file the player has opened, and choose it."""
        if not pack.holds:
            raise BadFile(tr("That pack has nothing for any game yet."))
        if self.game.id not in pack.holds:
            others = listed(tr(GAMES[game].title) for game in pack.holds)
            raise BadFile(
                tr(
                    "That pack has nothing for {game}. It is for {others}.",
                    game=tr(self.game.title),
                    others=others,
                )
            )
        self._pack, self._brought = pack, True
        self.chosen[choosing.field_for(self.game)] = choosing.choice_for(OPEN_PACK)

    @handles("start")
    def start(self, message: Message) -> None:
        self.remember(form := message.form)
        variant, _ = choose_variant(self.game, form.get("variant"), None)
        fields = _SEAT_FIELDS[: max(self.game.variants[variant].players) - 1]
        opponents = [form[field] for field in fields if form.get(field)]
        check_opponents(opponents)
        options = choose_options(self.presenter.options, among(self.presenter.options, form))
        packed, rules = choosing.chosen_in(self.game, form)
        rules |= study_options_in(self.game, form)
        cards = cards_with(self.game, None, len(opponents) + 1, rules)
        seating = Seating((HUMAN, *opponents), options, brought=bool(packed) and self._brought)
        pack, picked = self._pack if packed else None, None
        if self.builder and REMOTE in opponents:
            picked = [self.builder.chosen(form.get("deck", ""))]
        elif self.builder:
            decks = [self.builder.chosen(form.get(name, "")) for name in _DECK_FIELDS]
            cards = with_plan(self.builder.rules.cards_for(decks), plan_of(cards))
        self._sit(self._dealer.deal(variant, seating, cards, pack=pack, picked=picked))

    @handles("guide")
    def start_guided_game(self, message: Message) -> None:
        self.remember(message.form)
        self._sit(self._dealer.guided_game())

    @handles("resume")
    def carry_on(self, message: Message) -> None:
        self.remember(message.form)
        self._sit(self._dealer.resume(message.value))

    @handles("deck")
    def build_deck(self, message: Message) -> None:
        self.remember(message.form)
        if self.builder:
            self.builder.handle(message.value)
            self._screen.notice = None

    @handles("download")
    def export_collection(self, message: Message) -> None:
        if market := self.open_market:
            self._screen.download(market.file_name, market.export())

    @handles("print")
    def offer_printing(self, message: Message) -> None:
        # A teacher's own answers are printed only from the teacher's page.
        packs = {} if self.presenter.has_answers else self._packs
        self._screen.dialog(tr("Print"), print_menu.menu([self.game], [], packs))

    @handles("printed")
    def print_game(self, message: Message) -> None:
        game, pack_id = print_menu.asked_for(message.form)
        if game == self.game.id:
            check_answers_can_go(self._visit.database, game)
            pack = self._pack if pack_id and not self.presenter.has_answers else None
            print_menu.send_printout(self._visit, self._screen, message.form, pack)

    @property
    def _packs(self) -> dict[str, PackLabel]:
        return {OPEN_PACK: PackLabel(self._pack.name, self._pack.holds)} if self._pack else {}


def _unfinished(session: TableSession, updated: float) -> Unfinished:
    scene, moves, when = session.scene(), len(session.match.steps), ago(updated)
    scores = zip(scene.names, session.presenter.scores(scene)[0], strict=True)
    if session.ended:
        stage = tr("See how it ended, {when}", when=when)
    elif moves:
        stage = tr("Move {move}, {when}", move=moves, when=when)
    else:
        stage = tr("Code {code}, {when}", code=session.id, when=when)
    return Unfinished(session.id, " · ".join(f"{name} {score}" for name, score in scores), stage)
