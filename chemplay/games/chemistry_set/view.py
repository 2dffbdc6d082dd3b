"""Gives what one seat may know. A field that is not here reaches no bot and no browser."""

from msgspec import Struct

from chemplay.games.chemistry_set.builds import Build
from chemplay.games.chemistry_set.cards import Card, Experiment, in_order
from chemplay.games.chemistry_set.matching import match
from chemplay.games.chemistry_set.moves import AnyMove
from chemplay.games.chemistry_set.state import State, Turn, VariantName
from chemplay.games.chemistry_set.turns import MOST_TURNS_EACH
from chemplay.study.state import Progress


class PlayerView(Struct, frozen=True):
    """This is what everyone can see of one player."""

    hand_size: int
    molecules: tuple[Build | None, ...]
    made: tuple[Experiment, ...]
    score: int


class View(Struct, frozen=True):
    seat: int | None
    hand: tuple[Card, ...]
    benches: tuple[PlayerView, ...]
    variant: VariantName
    points_to_win: int
    experiments: tuple[Experiment, ...]
    face_up: tuple[Experiment, ...]
    turn: Turn
    pile_size: int
    discards_size: int
    research: tuple[Card, ...]
    unseen: tuple[Card, ...]  # The deck less all that this seat can see, in a fixed order.
    study: Progress[AnyMove] | None = None

    @property
    def about_to_score(self) -> list[Experiment]:
        """The cards that the player to act will take as this turn ends."""
        builds = filter(None, self.benches[self.turn.seat].molecules)
        return list(dict.fromkeys(filter(None, (match(build, self.face_up) for build in builds))))

    @property
    def is_last_turn(self) -> bool:
        """Whether the player to act is sure to have no turn after this one."""
        turn, seats, due = self.turn, len(self.benches), self.about_to_score
        score = self.benches[turn.seat].score + sum(card.points for card in due)
        return (
            turn.phase == "last action"
            or score >= self.points_to_win
            or len(due) == len(self.face_up)
            or (self.variant == "solitaire" and not self.pile_size)
            or turn.number + seats > MOST_TURNS_EACH * seats
        )


def view(state: State, seat: int | None) -> View:
    others = [card for s, player in enumerate(state.players) if s != seat for card in player.hand]
    return View(
        seat=seat,
        hand=() if seat is None else in_order(state.players[seat].hand),
        benches=tuple(
            PlayerView(len(player.hand), tuple(player.molecules), player.made, player.score)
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
