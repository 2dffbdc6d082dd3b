"""Valence's effects: blows land, cards break, and the laboratory shows what has changed."""

from collections.abc import Iterator

from chemplay.engine.events import Event
from chemplay.games.valence.lab import Factor
from chemplay.games.valence.view import View
from chemplay.ui.screen import Cue
from chemplay.ui.table.cues import shatter, strike
from chemplay.ui.table.presenter import Scene
from chemplay.ui.valence import flask
from chemplay.ui.valence.art import illustration


def cues(scene: Scene[View], before: View, event: Event) -> Iterator[Cue]:
    facts, view = event.facts, scene.view
    target = f"at:{facts.get('target')}"
    match event.kind:
        case "attack":
            yield from strike([f"at:{facts['piece']}"], target, facts["amount"])
        case "hit" if "burn" in facts:
            yield Cue("heat", target, words=f"−{facts['burn']}", sound="heat")
        case "hit":
            yield from strike([], target, facts["amount"])
        case "loss":
            assert event.seat is not None
            for piece in before.board.sides[event.seat].pieces:
                if piece.card.id == facts["card"] and not view.board.find(piece.id):
                    yield shatter(f"at:{piece.id}")
        case "freeze":
            yield Cue("frost", target, sound="freeze")
        case "boost":
            yield Cue("boost", target, words="+{}/+{}".format(*facts["gain"]), sound="boost")
        case "heal":
            yield Cue("boost", f"at:{facts['owner']}", words=f"+{facts['amount']}", sound="boost")
        case "play" | "activate" if picture := illustration(facts["card"]):
            if event.kind == "activate" or view.cards[facts["card"]].kind == "Reaction":
                yield Cue("cast", "lab", html=picture, sound="cast")
        case "lab":
            yield from _change(scene, facts["factor"], *facts["change"])
        case "turn" if not scene.sealed and flask.state(view.board.lab) == "boiling":
            yield Cue("boil", "flask")


def _change(scene: Scene[View], factor: Factor, old: int | str, new: int | str) -> Iterator[Cue]:
    lab = scene.view.board.lab
    yield Cue("dial", factor)
    if factor == "Light":
        yield Cue("glow" if new == "On" else "", factor, sound="switch")
    elif isinstance(old, int) and isinstance(new, int) and factor == "Temp":
        yield Cue("heat", factor, sound="heat") if new > old else Cue("frost", factor, sound="cool")
    if factor in ("pH", "Solvent"):
        yield Cue("swirl", "lab", source="flask", colour=flask.colour(lab), sound="drip")
    if factor in ("Temp", "Solvent") and not scene.sealed:
        now = flask.state(lab)
        if now == "boiling":
            yield Cue("boil", "flask", sound="boil")
        elif now == "frozen" != flask.state(lab.set(factor, old)):
            yield Cue("ice", "lab", sound="freeze")
