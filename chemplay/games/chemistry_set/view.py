"""What one seat may know. A field that is not listed here reaches no bot and no browser."""

from msgspec import Struct

from chemplay.engine.chance import Chance
from chemplay.games.chemistry_set.builds import Build
from chemplay.games.chemistry_set.cards import Card, Experiment, in_order
from chemplay.games.chemistry_set.state import Player, State, Turn, VariantName


class Bench(Struct, frozen=True):
    """The public side of a player."""

    hand_size: int
    molecules: tuple[Build | None, ...]
    made: tuple[Experiment, ...]
    score: int


class View(Struct, frozen=True):
    seat: int | None
    hand: tuple[Card, ...]
    benches: tuple[Bench, ...]
    variant: VariantName
    points_to_win: int
    experiments: tuple[Experiment, ...]
    face_up: tuple[Experiment, ...]
    turn: Turn
    pile_size: int
    discards_size: int
    research: tuple[Card, ...]
    unseen: tuple[Card, ...]  # The deck less all that this seat can see, in a fixed order.


def view(state: State, seat: int | None) -> View:
    others = [card for s, player in enumerate(state.players) if s != seat for card in player.hand]
    return View(
        seat=seat,
        hand=() if seat is None else in_order(state.players[seat].hand),
        benches=tuple(
            Bench(len(player.hand), tuple(player.molecules), player.made, player.score)
            for player in state.players
        ),
        variant=state.variant,
        points_to_win=state.points_to_win,
        experiments=state.experiments,
        face_up=tuple(state.face_up),
        turn=state.turn,
        pile_size=len(state.pile),
        discards_size=len(state.discards),
        research=in_order(state.research),
        unseen=in_order(state.pile + state.discards + others),
    )


def sample(view: View, chance: Chance) -> State:
    unseen = chance.shuffled(view.unseen)

    def deal(count: int) -> list[Card]:
        return [unseen.pop() for _ in range(count)]

    players = [
        Player(
            list(view.hand) if seat == view.seat else deal(bench.hand_size),
            list(bench.molecules),
            bench.made,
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
