"""MolecuWars' effects: attacks land, cards break, and a bond snaps into the ring."""

from collections.abc import Iterator

from chemplay.chem.formulas import typeset
from chemplay.engine.events import Event
from chemplay.games.molecuwars.view import View
from chemplay.ui.screen import Cue
from chemplay.ui.table.cues import shatter, strike
from chemplay.ui.table.presenter import Scene
from chemplay.words import signed


def cues(scene: Scene[View], before: View, event: Event) -> Iterator[Cue]:
    facts, view = event.facts, scene.view
    match event.kind:
        case "bond":
            yield Cue("bond", f"unit:{facts['unit']}", words=signed(facts["state"]), sound="bond")
        case "partner":
            yield Cue("bond", f"unit:{facts['unit']}", sound="bond")
        case "attack" if view.turn.combat:
            yield Cue("aim", f"unit:{view.turn.combat.target}", sound="alarm")
        case "tool" if facts.get("to_keep"):
            yield Cue("bond", f"chamber:{event.seat}", sound="boost")
        case "compound":
            formula = typeset(facts["formula"])
            yield Cue("points", f"score-{event.seat}", words=formula, sound="points")
        case "blocked":
            yield Cue(sound="clink")
        case "survive" | "loss" if (unit := _unit(before, view, event)) is not None:
            yield from _blow(before, event, f"unit:{unit}")


def _blow(before: View, event: Event, key: str) -> Iterator[Cue]:
    facts, combat = event.facts, before.turn.combat
    if "damage" in facts:
        attackers = [f"unit:{unit}" for unit in combat.attackers] if combat else []
        yield from strike(attackers, key, facts["damage"])
    elif "celsius" in facts:
        cold = facts["change"] in ("freezes", "condenses")
        yield Cue("frost" if cold else "heat", key, sound="freeze" if cold else "heat")
    if event.kind == "loss":
        yield shatter(key, 0.35)


def _unit(before: View, after: View, event: Event) -> int | None:
    """Find which unit an event is about, as it names only the card. None if that is in doubt."""
    assert event.seat is not None
    side, combat = before.sides[event.seat], before.turn.combat
    found = [
        unit.id
        for unit in (*side.ring, *side.line)
        if unit.atomical.id == event.facts.get("card")
        and (after.sides[event.seat].unit(unit.id) is None) == (event.kind == "loss")
    ]
    if combat and "damage" in event.facts:
        found = [unit for unit in found if unit in (combat.target, *combat.blockers)]
    return found[0] if len(found) == 1 else None
