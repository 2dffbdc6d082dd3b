"""Dealing a shared table at which each person brings a deck.

The table opens with a match that nobody sees, whose seating says who has yet to pick. Each pick
deals it again, so the last one leaves the real game.
"""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from chemplay.engine.decks import Deck
from chemplay.engine.match import Match
from chemplay.games import DECK_RULES
from chemplay.packs.pack import Pack
from chemplay.study.plans import plan_of, with_plan
from chemplay.ui.table.seating import Seating


def awaiting_decks(
    seating: Seating, game: str, pack: Pack | None, picked: Sequence[Deck | None] = ()
) -> Seating:
    """Make a table wait for its people's decks, but for those of the first seats if given."""
    # The table keeps the pack's cards, since the pack may be edited or closed before the deal.
    own = pack.own_cards(game) if pack else {}
    return replace(
        seating,
        own_decks=(*picked, *[None] * (len(seating.seats) - len(picked))),
        awaited=tuple(seating.humans[len(picked) :]),
        edits=Pack(pack.name, cards={game: own}).encode().decode() if pack and own else "",
    )


def with_picks(match: Match, picks: Mapping[int, Deck | None]) -> Match:
    """Deal again with these seats' decks, if they are still awaited. None leaves one to chance."""
    seating, setup = msgspec.convert(match.setup.table, Seating), match.setup
    picks = {seat: deck for seat, deck in picks.items() if seat in seating.awaited}
    decks = tuple(picks.get(seat, deck) for seat, deck in enumerate(seating.own_decks))
    awaited = tuple(seat for seat in seating.awaited if seat not in picks)
    cards = with_plan(DECK_RULES[setup.game].cards_for(decks), plan_of(setup.cards))
    if seating.edits:
        cards = Pack.decode(seating.edits).mixed_into(setup.game, cards)
    return Match.new(
        match.game,
        players=setup.players,
        variant=setup.variant,
        seed=setup.seed,
        cards=cards,
        table=replace(seating, own_decks=decks, awaited=awaited).written(),
    )
