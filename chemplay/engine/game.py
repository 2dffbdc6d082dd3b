"""The protocol that every game follows, and the values that pass through it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

from msgspec import Struct

from chemplay.engine.chance import Chance
from chemplay.engine.decks import CollectionRules, DeckRules
from chemplay.engine.events import Event, Reader
from chemplay.engine.pack_parts import PackPart
from chemplay.errors import check_choice


def _tag(class_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", class_name).lower()


class Move(Struct, frozen=True, tag=_tag, tag_field="move", omit_defaults=True, gc=False):
    """A small frozen value that reads well as text. Saves hold its class and field names."""

    # An aside may come from a seat that is waiting, and leaves the present decision as it is.
    aside: ClassVar[bool] = False
    # Only some of the legal moves of this kind are listed. The others are checked.
    open_ended: ClassVar[bool] = False
    # It shows nothing on the table, so a bot that may make it does not pause first.
    quiet: ClassVar[bool] = False
    # It stands in for what a person has to do unaided, so a table takes it from no page.
    bots_only: ClassVar[bool] = False
    # It does nothing but let play go on, so it is what a puzzle's rival plays.
    idle: ClassVar[bool] = False
    # A puzzle counts its turns by these.
    ends_turn: ClassVar[bool] = False

    @property
    def kind(self) -> str:
        """What a save and a student's bot call moves of this class, such as "end-turn"."""
        return _tag(type(self).__name__)


class Outcome(NamedTuple):
    """Says who won a game, and what each seat scored."""

    winners: tuple[int, ...]  # Several on a tie, none when solitaire is lost.
    scores: tuple[int, ...]


class Summary(NamedTuple):
    """What a simulation counts in a finished game."""

    first_seat: int
    turns_each: float
    cards_dealt: Sequence[str]
    cards_scored: Sequence[str]
    ending: str = ""  # Where a game can end in several ways: 'a deck ran out'.
    decks: Sequence[str] = ()  # For each seat, where players bring their own.
    goals: Mapping[str, Sequence[bool]] = {}  # Whether each seat met each one.


class Achievement(NamedTuple):
    """Something that seat 0 has done, which a teacher can set as a puzzle's goal."""

    goal: dict[str, Any]  # As `Game.reached` takes it.
    words: str  # A whole sentence that asks for it, in the reader's language.


class Answered(NamedTuple):
    """A question that a game asked, and what the player said."""

    question: Any  # A `Question`, which the engine knows nothing of.
    given: Sequence[str]
    right: bool
    skill: str = ""  # An id in questions/skills.py. Empty for a question from a bank.
    hinted: bool = False


class Variant(NamedTuple):
    """A way to play a game, as the set-up screen lists it."""

    title: str
    blurb: str
    players: tuple[int, ...]  # The first is the default.


class Option(NamedTuple):
    """A choice on the set-up screen, which is also a keyword of `chemplay.play`."""

    title: str
    choices: Mapping[str, tuple[str, str]]  # A label and a blurb for each. The first is default.


def choose_options(offered: Mapping[str, Option], given: Mapping[str, str]) -> dict[str, str]:
    for name, value in given.items():
        check_choice("An option's name cannot be {value}.", name, offered)
        check_choice("{label} cannot be {value}.", value, offered[name].choices, label=name)
    return {name: given.get(name, next(iter(option.choices))) for name, option in offered.items()}


class State(Protocol):
    """Plain data that holds all of a game, its Chance and the cards in play included."""

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)
V = TypeVar("V")
C = TypeVar("C")
S_contra = TypeVar("S_contra", contravariant=True)

# Moves that one seat makes in a row. None but the last may hand over or reveal anything.
Line = Sequence[Move]


class Tactics(Protocol[S_contra]):
    """What a game lends to the search, which shows it only states invented from a view."""

    work: int  # The most moves that one decision plays out.
    horizon: int  # A playout stops once so many more turns have begun.

    def turn(self, state: S_contra) -> int:
        """The turn's number, counting every player's."""

    def quick_line(self, state: S_contra) -> Line:
        """What a sensible player would do, found cheaply and without looking at a rival's cards."""

    def candidates(self, state: S_contra) -> Sequence[Line]:
        """The lines worth trying, with the likeliest first. They must suit any hidden cards."""

    def strengths(self, state: S_contra) -> list[float]:
        """For each seat, as a turn begins: its chance to win is in proportion to e to this power.

        A game for one adds a strength for the cards that the player is up against.
        """


class Game(Protocol[S, V, C]):
    """The rules of one game, over a state S, a seat's view V and a set of cards C."""

    id: str
    title: str
    rules_version: int  # Raise it whenever the same seed and moves could give another state.
    variants: Mapping[str, Variant]  # The first is the default.
    options: Mapping[str, Option] = {}  # Those that change the cards or the rules.
    state_type: type[S]
    cards_type: type[C]
    move_type: Any  # The union of the game's moves.
    tactics: Tactics[S]
    deck_rules: DeckRules[C] | None = None  # If players bring their own decks.
    collection_rules: CollectionRules | None = None  # If its cards are owned and traded.
    from_pack: PackPart | None = None  # If it takes a teacher's questions, molecules or edits.
    study_topics: Sequence[str] = ()  # The skills that its study mode asks, if it has one.

    def standard_cards(self, **options: str) -> C:
        """Give the usual cards. They carry the options, so that a save does too."""

    def start(self, cards: C, variant: str, players: int, chance: Chance) -> tuple[S, list[Event]]:
        """Deal a game. The state keeps `chance`, and uses no other randomness."""

    def set_position(self, variant: str, written: Mapping[str, Any]) -> S:
        """The state that a puzzle's data file describes."""

    def reached(self, state: S, goal: Mapping[str, Any]) -> bool:
        """Whether seat 0 has done all that a puzzle's data file describes."""

    def achievements(self, state: S) -> list[Achievement]:
        """List goals that seat 0 has reached. They are how a saved game gives puzzles."""
        return []

    def decision(self, state: S) -> int | None:
        """The one seat that decides next, or None once the game is over."""

    def legal_moves(self, state: S) -> list[Move]:
        """The deciding seat's choices: at least one. Open-ended moves are checked, not listed."""

    def apply(self, state: S, seat: int, move: Move) -> list[Event]:
        """Change the state or raise IllegalMove. It is only ever called on a copy or a sample."""

    def tell(self, event: Event, reader: Reader) -> str:
        """An event as a whole sentence for the log. It is empty for one that is not told."""

    def view(self, state: S, seat: int | None) -> V:
        """What a seat may know, or everyone if None. It shares nothing mutable with the state."""

    def sample(self, view: V, chance: Chance) -> S:
        """Invent a state that gives this view, with the hidden cards dealt at random."""

    def outcome(self, state: S) -> Outcome:
        """The result of a finished game, or of one that is stopped as it stands."""

    def settled(self, state: S) -> S:
        """Pay out all that was earned in a game that is stopped early. `state` is unchanged."""
        return state

    def question_answered(self, state: S, events: Sequence[Event]) -> Answered | None:
        """The question that a move with these events has just answered, for a class's marks."""
        return None

    def molecules_made(self, state: S, events: Sequence[Event]) -> list[str]:
        """The SMILES of what a move with these events has just finished, for the album."""
        return []

    def choose(self, level: str, view: V, moves: Sequence[Move], chance: Chance) -> Move:
        """The pick of the "easy" or the "normal" bot."""

    def bot_reply(self, view: V, knows: float) -> Move | None:
        """What a bot that knows this share does if study mode is asking it something."""
        return None

    def as_understood(self, view: V, knows: float) -> V:
        """The view less any riddle in study mode that a bot that knows this share cannot read."""
        return view

    def count_cards(self, state: S) -> Counter[str]:
        """Every card, wherever it lies. No move may change this."""

    def why_impossible(self, state: S, variant: str, players: int) -> str:
        """What is wrong with a state that came from a file. Empty if it can be played."""

    def summary(self, state: S) -> Summary: ...


AnyGame = Game[Any, Any, Any]


def told(game: AnyGame, event: Event, reader: Reader) -> str:
    """Word an event for the log. One from format 1 has its own words, which stay in English."""
    if not event.text:
        return game.tell(event, reader)

    def owner(mark: re.Match[str]) -> str:
        seat = int(mark[1])
        if seat == reader.you:
            return "your" if mark.start() or event.seat is not None else "Your"
        return "their own" if seat == event.seat else f"{reader.names[seat]}'s"

    text = re.sub(rf"[Ss]eat ([0-{len(reader.names) - 1}])'s", owner, event.text)
    text += "" if text.endswith("…") else "."
    if event.seat not in range(len(reader.names)):
        return text
    return reader.did(event, "{name} {did}", "{name} {did}", did=text)
