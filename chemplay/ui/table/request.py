"""The arguments of `chemplay.play`, checked."""

import zlib
from collections.abc import Container, Mapping, Sequence
from functools import cached_property

from chemplay.engine.chance import choose_seed
from chemplay.engine.game import choose_options
from chemplay.engine.match import Match, choose_variant
from chemplay.engine.own_bots import AnyBot, check_is_a_bot
from chemplay.errors import BadOption
from chemplay.games import cards_with, find_game
from chemplay.packs.pack import Pack
from chemplay.study.plans import STUDY_OPTIONS, without_study_options
from chemplay.ui.packs import choosing
from chemplay.ui.registry import GAME_UIS
from chemplay.ui.table.seating import REMOTE, check_opponents

USUAL_PACE = 0.9
OPEN_PACK = "open"  # The id of the one pack that a set-up screen offers.

_SLOWEST_PACE = 60


class TableRequest:
    """Holds what a game's page was asked for. It never changes, so pages can share one."""

    def __init__(
        self,
        game: str | Match,
        *,
        opponents: Sequence[str | AnyBot] | None = None,
        variant: str | None = None,
        seed: int | None = None,
        pace: float = USUAL_PACE,
        options: Mapping[str, str] | None = None,
        decks: Sequence[str | None] | None = None,
        pack: Pack | None = None,
    ) -> None:
        self.match = game if isinstance(game, Match) else None
        self.game = game.game if isinstance(game, Match) else find_game(game)
        self.ui = GAME_UIS[self.game.id]
        levels, self.own_bots = (None, {}) if opponents is None else _seated(opponents)
        asked = None if levels is None else len(levels) + 1
        self.opponents: Sequence[str] | None = levels
        if match := self.match:
            dealing = {"variant": variant, "seed": seed, "decks": decks, "pack": pack}
            dealing |= among((*self.game.options, *STUDY_OPTIONS), options or {})
            if given := [name for name, value in dealing.items() if value is not None]:
                raise BadOption(f"A match has been dealt already, so it takes no {given[0]}.")
            self.check_fits(match)
            variant, asked = match.setup.variant, match.setup.players
            seed = zlib.crc32(match.encode())  # So that a reload resumes only this same match.
        self.variant, self.players = choose_variant(self.game, variant, asked)
        self.opponents = () if self.players == 1 else levels
        self.seed = None if seed is None else choose_seed(seed)
        offered = {**self.game.options, **self.ui.presenter.options}
        # Only those that were given, so that the description of a released table is unchanged.
        study = among(STUDY_OPTIONS, options or {})
        self.options = choose_options(offered, without_study_options(options or {})) | study
        if not isinstance(pace, int | float) or not 0 <= pace <= _SLOWEST_PACE:
            raise BadOption(f"pace must be from 0 to {_SLOWEST_PACE} seconds, not {pace!r:.60}.")
        self.pace, self.decks = pace, decks
        rules = among(self.game.options, self.options) | study
        self.cards = cards_with(self.game, decks, self.players, rules)
        self.pack = pack if pack and self.game.id in pack.holds else None
        if self.pack:
            self.options[choosing.field_for(self.game)] = choosing.choice_for(OPEN_PACK)

    @cached_property
    def first_match(self) -> Match | None:
        """The match that the table opens on, unless it opens on the set-up screen."""
        if self.match or self.opponents is None:
            return self.match
        cards = self.pack.mixed_into(self.game.id, self.cards) if self.pack else self.cards
        return Match.new(
            self.game, players=self.players, variant=self.variant, seed=self.seed, cards=cards
        )

    def check_fits(self, match: Match) -> None:
        """Refuse a match that this table cannot seat."""
        if match.game is not self.game:
            raise BadOption(f"That is a match of {match.game.title}, not of {self.game.title}.")
        if self.opponents is not None and len(self.opponents) != match.setup.players - 1:
            raise BadOption(
                f"That match has {match.setup.players} seats, and you take one. So it needs "
                f"{match.setup.players - 1} in opponents, not {len(self.opponents)}."
            )

    @property
    def description(self) -> str:
        """What tells this table from others. Browsers have stored its hash, so it cannot change.

        It leaves out the seed, which must not reach the browser.
        """
        pack = zlib.crc32(self.pack.without_lessons().encode()) if self.pack else ""
        cards = f"{self.decks or ''}{pack}"
        own = f" {list(self.own_bots)}" if self.own_bots else ""
        return f"{self.game.id} {self.opponents} {self.variant} {self.options} {cards}{own}"


def _seated(opponents: Sequence[str | AnyBot]) -> tuple[Sequence[str], dict[int, AnyBot]]:
    """Give each opponent's level, and the bots that came as objects, by seat."""
    if not isinstance(opponents, list | tuple):
        raise BadOption(f"opponents must be a list, such as ['normal'], not {opponents!r:.60}.")
    own = {seat: who for seat, who in enumerate(opponents, 1) if not isinstance(who, str)}
    for bot in own.values():
        check_is_a_bot(bot)
    levels = type(opponents)(who if isinstance(who, str) else "normal" for who in opponents)
    check_opponents(levels)
    if own and REMOTE in levels:
        raise BadOption("Your own bot lives in this notebook, so it cannot sit at a shared table.")
    return levels, own


def among(names: Container[str], values: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in values.items() if name in names}
