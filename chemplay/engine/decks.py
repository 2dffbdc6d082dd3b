"""Decks, for the games in which each player brings their own."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, Protocol, TypeVar

import msgspec
from msgspec import Meta, Struct

from chemplay.errors import BadOption, check_choice
from chemplay.words import counted

LONGEST_NAME = 30

C_co = TypeVar("C_co", covariant=True)


class _Named(Protocol):
    @property
    def name(self) -> str: ...


CardT = TypeVar("CardT", bound=_Named)


class Deck(Struct, frozen=True):
    """A list of cards, which may not be legal yet."""

    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    cards: dict[str, Annotated[int, Meta(ge=1, le=99)]]  # Copies, by the card's name.
    plan: Annotated[str, Meta(max_length=200)] = ""

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def copies(self) -> list[str]:
        """Sorted, so that a deal does not depend on the order of a file's keys."""
        return sorted(Counter(self.cards).elements())


Choices = Annotated[tuple[Deck, ...], Meta(min_length=1, max_length=10)]


class DeckRules(Protocol[C_co]):
    sizes: range

    def most_copies(self, card: str) -> int: ...

    def pool(self) -> Mapping[str, Sequence[str]]:
        """The name of every card that a deck may hold, by kind."""

    def ready_decks(self) -> Mapping[str, Deck]: ...

    def problems(self, deck: Deck) -> list[str]:
        """A sentence for each reason that the deck cannot be played."""

    def cards_for(self, decks: Sequence[Deck | None]) -> C_co:
        """The cards of a match, from a legal deck for each seat. None leaves a seat's to chance."""


class CollectionRules(Protocol):
    """For a game whose cards are owned and traded."""

    first_gold: int

    def first_cards(self) -> Mapping[str, int]: ...

    def prices(self) -> Mapping[str, int]:
        """The Supply room's price for each card that can be owned. The other cards are free."""


@cache
def read_ready_decks(package: str) -> dict[str, Deck]:
    """From a game's `data/decks.toml`."""
    data = (files(package) / "data" / "decks.toml").read_bytes()
    decks = msgspec.toml.decode(data, type=dict[str, list[Deck]])["decks"]
    return {deck.name: deck for deck in decks}


def pack(
    decks: Sequence[Deck | None], ready: Mapping[str, Deck], pool: Mapping[str, CardT]
) -> tuple[dict[str, CardT], tuple[Choices, Choices]]:
    """The cards that a match needs, and each seat's own deck or else the unused ready ones."""
    others = tuple(deck for deck in ready.values() if deck not in decks)
    first, second = ((deck,) if deck else others for deck in decks)
    names = {name for deck in (*first, *second) for name in deck.cards}
    return {name: card for name, card in pool.items() if name in names}, (first, second)


def check_packed(
    cards: Mapping[str, CardT],
    decks: tuple[Choices, Choices],
    problems: Callable[[Deck, Mapping[str, CardT]], list[str]],
) -> None:
    """Raises ValueError, which msgspec reports with its place in the file."""
    if any(name != card.name for name, card in cards.items()):
        raise ValueError("A card is listed under another's name")
    for deck in (*decks[0], *decks[1]):
        if found := problems(deck, cards):
            raise ValueError(f"{deck.name}: {found[0]}")


def size_problems(deck: Deck, sizes: range) -> Iterator[str]:
    least, most = ("at least ", "at most ") if len(sizes) > 1 else ("", "")
    if deck.size < sizes[0]:
        yield f"Add {counted(sizes[0] - deck.size, 'more card')}: a deck has {least}{sizes[0]}."
    if deck.size > sizes[-1]:
        yield f"Take out {counted(deck.size - sizes[-1], 'card')}: a deck has {most}{sizes[-1]}."


def card_problems(deck: Deck, most_copies: Mapping[str, int]) -> Iterator[str]:
    """`most_copies` has every card that there is."""
    for name, copies in deck.cards.items():
        if name not in most_copies:
            yield f"There is no card called {name!r:.60}."
        elif copies > most_copies[name]:
            yield f"There are {copies} copies of {name}, and the limit is {most_copies[name]}."


def most_in_any(decks: Iterable[Deck]) -> Counter[str]:
    """The copies that it takes to make up any one of these decks."""
    most: Counter[str] = Counter()
    for deck in decks:
        most |= Counter(deck.cards)
    return most


def choose_decks(
    rules: DeckRules[object] | None, names: Sequence[str | None], players: int
) -> list[Deck | None]:
    """Ready decks by name, from seat 0 on."""
    if rules is None:
        raise BadOption("This game has one shared deck, so it takes no decks.")
    if not isinstance(names, list | tuple) or len(names) > players:
        raise BadOption(f"decks must be a list of up to {players} names, not {names!r:.60}.")
    for name in names:
        check_choice("A deck", name, [*rules.ready_decks(), None])
    chosen = [rules.ready_decks()[name] if name else None for name in names]
    return chosen + [None] * (players - len(names))
