"""The state holds all of a game of Valence, as plain data."""

from collections import Counter

from msgspec import Struct

from chemplay.engine.chance import Chance
from chemplay.games.valence.board import Board, Pile
from chemplay.games.valence.cards import ATOM_CARDS, Card
from chemplay.games.valence.moves import AnyMove
from chemplay.study.state import Study


class State(Struct, omit_defaults=True):
    """The top of a deck is its last card."""

    cards: dict[str, Card]
    board: Board
    hands: tuple[Pile, Pile]
    decks: tuple[Pile, Pile]
    chance: Chance
    study: Study[AnyMove] | None = None

    @property
    def hand(self) -> list[str]:
        return self.hands[self.board.turn.seat]

    def owned(self, seat: int) -> Counter[str]:
        side = self.board.sides[seat]
        on_table = (name for piece in side.pieces for name in (piece.card.id, *piece.fused))
        atoms = (ATOM_CARDS[atom] for atom in side.atoms)
        return Counter((*self.hands[seat], *self.decks[seat], *side.discards, *on_table, *atoms))

    def copy(self) -> "State":
        (a, b), (c, d) = self.hands, self.decks
        return State(
            self.cards,
            self.board.copy(),
            (a[:], b[:]),
            (c[:], d[:]),
            self.chance.copy(),
            self.study,
        )


def why_impossible(state: State) -> str:
    board = state.board
    if any(name != card.id for name, card in state.cards.items()):
        return "a card is listed under another's name"
    if not {*state.owned(0), *state.owned(1)} <= set(state.cards):
        return "it holds a card that it does not define"
    pieces = [piece for _, piece in board.in_order()]
    if len({piece.id for piece in pieces if piece.id < board.next_id}) != len(pieces):
        return "the cards on its table are wrongly numbered"
    if any(piece.card.kind not in ("Molecule", "Equipment") for piece in pieces):
        return "a card lies on the table that cannot stay there"
    if (board.turn.phase == "over") != any(side.has_lost for side in board.sides):
        return "its ending does not fit its leaders"
    return ""
