"""The table's words: the prompt, and each move as the list gives it."""

from chemplay.chem.formulas import superscript
from chemplay.engine.game import Move
from chemplay.games.valence.board import LEADERS
from chemplay.games.valence.moves import Activate, Attack, Fuse, Play
from chemplay.games.valence.view import View
from chemplay.ui.table.presenter import Scene
from chemplay.words import counted, listed, sentence_case


def prompt(scene: Scene[View]) -> str:
    view, moves, turn = scene.view, scene.moves, scene.view.board.turn
    if turn.phase == "opening":
        atoms = sum(view.cards[name].kind == "Atom" for name in view.hand)
        return (
            f"This hand has {counted(atoms, 'Atom')}, and two to five make a good start. You may "
            "redraw once."
        )
    if turn.phase == "discard":
        return "You can keep only ten cards. Pick one to discard."
    kinds = {view.cards[move.card].kind for move in moves if isinstance(move, Play)}
    if "Atom" in kinds:
        return "Start with an Atom: pick one, and press Play it."
    steps = ["play a glowing card"] * bool(kinds)
    steps += ["use your Equipment"] * any(isinstance(move, Activate) for move in moves)
    if any(isinstance(move, Attack) for move in moves):
        if not steps:
            return "Attack: pick a ready Molecule, and then its target. Or end your turn."
        return sentence_case(f"{listed(steps, 'or')}. Attack after that, as it ends your plays.")
    return sentence_case(f"{listed([*steps, 'end your turn'], 'or')}.")


def describe(view: View, move: Move) -> str:
    match move:
        case Play(card, target):
            return f"Play {card}{_at(view, target)}"
        case Fuse(card, target):
            return f"Fuse {card} with {_name(view, target)}"
        case Activate(piece, target):
            return f"Use {_name(view, piece)}{_at(view, target)}"
        case Attack(piece, target):
            return f"Attack {_name(view, target)} with {_name(view, piece)}"
    return str(move)


def _at(view: View, target: int | None) -> str:
    return "" if target is None else f", aimed at {_name(view, target)}"


def _name(view: View, target: int) -> str:
    board = view.board
    if target in LEADERS:
        return "your own leader" if target == board.turn.seat else "the enemy leader"
    found = board.find(target)
    assert found
    seat, piece = found
    twins = [each.id for each in board.sides[seat].pieces if each.card.name == piece.card.name]
    which = f" {twins.index(target) + 1}" if len(twins) > 1 else ""
    return f"{'your' if seat == board.turn.seat else 'their'} {piece.card.name}{which}"


def hydrogen_ions(ph: int) -> str:
    """Their concentration in mol/dm³: '10⁻⁷'."""
    return "10" + superscript(f"-{ph}") if ph else "1"
