"""Deals the hidden cards at random, so that the search has a whole state to play on."""

from chemplay.engine.chance import Chance
from chemplay.games.chemistry_set.cards import Card
from chemplay.games.chemistry_set.state import Player, State
from chemplay.games.chemistry_set.view import View


def sample(view: View, chance: Chance) -> State:
    unseen = chance.shuffled(view.unseen)

    def deal(count: int) -> list[Card]:
        return [unseen.pop() for _ in range(count)]

    players = [
        Player(
            list(view.hand) if seat == view.seat else deal(bench.hand_size),
            list(bench.molecules),
            bench.made,
            bench.score - sum([card.points for card in bench.made]),
        )
        for seat, bench in enumerate(view.benches)
    ]
    return State(
        view.variant,
        view.points_to_win,
        view.experiments,
        players,
        pile=deal(view.pile_size),
        discards=deal(view.discards_size),
        research=list(view.research),
        turn=view.turn,
        chance=Chance(chance.next()),
    )
