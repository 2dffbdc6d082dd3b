"""Defines the moves. `molecule` is 0 or 1, which players see as A or B; `atom` indexes a Build."""

from typing import ClassVar

from chemplay.engine.game import Move
from chemplay.games.chemistry_set.builds import Build, Element, Side
from chemplay.games.chemistry_set.cards import Card, card_name, name_cards
from chemplay.locale import tr, tr_later, trn

# What a task in study mode calls the molecule in each tray.
TRAY_NAMES = (tr_later("molecule A"), tr_later("molecule B"))


def letter(molecule: int) -> str:
    return chr(ord("A") + molecule % 26)


def _numbered(atom: int) -> str:
    return tr("atom {which}", which=atom + 1)


class Mulligan(Move, frozen=True):
    def __str__(self) -> str:
        return tr("Show this hand and draw a new one")


class KeepHand(Move, frozen=True):
    def __str__(self) -> str:
        return tr("Keep this hand")


class Scrap(Move, frozen=True):
    molecule: int

    def __str__(self) -> str:
        return tr("Scrap molecule {letter}", letter=letter(self.molecule))


class Start(Move, frozen=True):
    element: Element
    molecule: int | None = None  # None takes the first free place.

    def __str__(self) -> str:
        return tr("Start a molecule with {element}", element=card_name(self.element))


class Attach(Move, frozen=True):
    molecule: int
    atom: int
    element: Element
    double: bool = False
    side: Side | None = None  # None lets the table pick.

    def __str__(self) -> str:
        return self.onto(_numbered(self.atom))

    def onto(self, atom: str) -> str:
        facts = {"element": card_name(self.element), "atom": atom, "letter": letter(self.molecule)}
        if self.double:
            return tr("Double-bond a new {element} to {atom} of {letter}", **facts)
        return tr("Bond a new {element} to {atom} of {letter}", **facts)


class AddHydrogens(Move, frozen=True):
    molecule: int
    atom: int
    count: int
    side: Side | None = None  # For the first of them.

    def __str__(self) -> str:
        return self.onto(_numbered(self.atom))

    def onto(self, atom: str) -> str:
        return trn(
            "Add {number} hydrogen to {atom} of {letter}",
            "Add {number} hydrogens to {atom} of {letter}",
            self.count,
            atom=atom,
            letter=letter(self.molecule),
        )


class DoubleBond(Move, frozen=True):
    molecule: int
    a: int
    b: int

    def __str__(self) -> str:
        return self.between(_numbered(self.a), _numbered(self.b))

    def between(self, a: str, b: str) -> str:
        return tr(
            "Put a double bond between {a} and {b} of {letter}",
            a=a,
            b=b,
            letter=letter(self.molecule),
        )


class Discard(Move, frozen=True):
    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        if self.cards:
            return tr("Swap {cards}", cards=name_cards(self.cards))
        return tr("Pass: swap no cards")


class EndTurn(Move, frozen=True):
    idle: ClassVar[bool] = True
    ends_turn: ClassVar[bool] = True

    def __str__(self) -> str:
        return tr("End the turn")


class KeepCard(Move, frozen=True):
    card: Card

    def __str__(self) -> str:
        return tr("Keep {card} and discard the rest", card=name_cards([self.card]))


class Draw(Move, frozen=True):
    research: Card | None = None  # None draws from the top of the pile.

    def __str__(self) -> str:
        if self.research:
            return tr("Take {card} from the research pile", card=name_cards([self.research]))
        return tr("Draw the top card of the pile")


class Rearrange(Move, frozen=True):
    aside: ClassVar[bool] = True

    molecule: int
    into: Build

    def __str__(self) -> str:
        return tr("Rearrange molecule {letter}", letter=letter(self.molecule))


Building = Attach | AddHydrogens | DoubleBond
AnyMove = (
    Mulligan | KeepHand | Scrap | Start | Building | Discard | EndTurn | KeepCard | Draw | Rearrange
)
