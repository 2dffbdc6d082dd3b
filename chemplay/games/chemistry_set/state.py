"""Holds all of a game of Chemistry Set, as plain data."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from chemplay.engine.chance import Chance
from chemplay.games.chemistry_set.builds import MOST_CARDS, Build
from chemplay.games.chemistry_set.cards import HAND_SIZE, Card, Experiment
from chemplay.games.chemistry_set.moves import AnyMove
from chemplay.locale import tr
from chemplay.study.state import Study

VariantName = Literal["standard", "research", "solitaire"]
Phase = Literal["mulligan", "actions", "keep", "draw", "last action", "over"]
Pile = Annotated[list[Card], Meta(max_length=2 * MOST_CARDS)]

MOLECULES_AT_ONCE = 2


class Player(Struct, omit_defaults=True):
    hand: Annotated[list[Card], Meta(max_length=HAND_SIZE)] = []
    molecules: list[Build | None] = field(default_factory=lambda: [None] * MOLECULES_AT_ONCE)
    made: tuple[Experiment, ...] = ()
    bonus: int = 0  # Study mode's, for right answers.

    @property
    def score(self) -> int:
        return sum([card.points for card in self.made]) + self.bonus

    def copy(self) -> "Player":
        return Player(self.hand[:], self.molecules[:], self.made, self.bonus)


class Turn(Struct, frozen=True):
    """This is where the game stands, all of which everyone knows."""

    phase: Phase
    seat: int
    number: int = 0  # Counts both players' turns, from 1.
    first_seat: int = 0
    actions_left: int = 0
    acted: bool = False
    built_on: tuple[int, ...] = ()


class State(Struct, omit_defaults=True):
    variant: VariantName
    points_to_win: int
    experiments: Annotated[tuple[Experiment, ...], Meta(max_length=10)]  # As dealt, made or not.
    players: list[Player]
    pile: Pile  # The top card is the last.
    discards: Pile
    research: Pile
    turn: Turn
    chance: Chance
    study: Study[AnyMove] | None = None
    waiting: tuple[str, ...] = ()  # The cards whose claims were missed in this turn.

    @property
    def face_up(self) -> list[Experiment]:
        made = {card for player in self.players for card in player.made}
        return [card for card in self.experiments if card not in made]

    @property
    def player(self) -> Player:
        """The player who decides next."""
        return self.players[self.turn.seat]

    def copy(self) -> "State":
        return State(
            self.variant,
            self.points_to_win,
            self.experiments,
            [player.copy() for player in self.players],
            self.pile[:],
            self.discards[:],
            self.research[:],
            self.turn,
            self.chance.copy(),
            self.study,
            self.waiting,
        )


def why_impossible(state: State, variant: str, players: int) -> str:
    """Say what is wrong with a position that came from a file, if anything."""
    if (state.variant, len(state.players)) != (variant, players):
        return tr("its position is from another kind of game")
    if not 0 <= state.turn.seat < players:
        return tr("it is the turn of a player who is not there")
    for player in state.players:
        if len(player.molecules) != MOLECULES_AT_ONCE:
            return tr("a player has the wrong number of places for molecules")
        for build in filter(None, player.molecules):
            if not build.is_one_piece() or min(build.open_bonds) < 0 or build.atoms[0] == "H":
                return tr("a molecule on the table cannot be built")
    return ""
