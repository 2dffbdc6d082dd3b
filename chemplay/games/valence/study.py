"""In study mode a player predicts what a card does in the laboratory, and being right powers it."""

from collections.abc import Iterator

from msgspec.structs import replace

from chemplay.chem.equations import Equation, atoms_in
from chemplay.chem.formulas import charge_of, superscript
from chemplay.chem.periodic import ABSOLUTE_ZERO, ROOM_TEMPERATURE, Transitions
from chemplay.engine.events import Event
from chemplay.games.valence import playing, rules
from chemplay.games.valence.cards import Card, Substance
from chemplay.games.valence.effects import Effects
from chemplay.games.valence.lab import Lab
from chemplay.games.valence.moves import Fuse, Play
from chemplay.games.valence.predictions import real_changes
from chemplay.games.valence.state import State
from chemplay.study.setting import Setter, amounts, balancing, electrons_in_ion
from chemplay.study.state import Candidate, Verdict
from chemplay.study.wording import study_data
from chemplay.words import degrees

POWER = (1, 1)  # The Attack and Health that a right prediction gives a Molecule.
_CLEAR_OF = 3  # Degrees from a melting or boiling point, within which no state is asked for.
_OTHER_FORCES = ("between", "covalent", "ionic", "metallic")
_WAYS_TO_CONDUCT = ("electrons", "ions", "fixed", "none")
_CARRIERS = {"metal": "electrons", "alloy": "electrons", "layers": "electrons", "ion": "ions"}
_HELD_BY = {"metal": "metallic", "alloy": "metallic", "network": "covalent", "layers": "covalent"}


def tasks(state: State, move: Play | Fuse, after: State) -> Iterator[Candidate]:
    card, lab = state.cards[move.card], state.board.lab
    if card.kind not in ("Molecule", "Reaction"):
        return
    setter = Setter(__package__, state.chance, card.id, card.kind.lower())
    yield from about_changes(setter, card, lab, after.board.lab)
    if card.kind == "Reaction" and (kind := study_data(__package__)["kinds"].get(card.id)):
        right, *wrong = kind["choices"]
        yield setter.choice(card.id, right, wrong)
    if card.substance:
        yield from about_substance(setter, card.id, card.substance, lab.temp)


def play_out(state: State, move: Play | Fuse, verdict: Verdict | None) -> list[Event]:
    board, seat = state.board, state.board.turn.seat
    played, effects = state.cards[move.card], Effects(state)
    if verdict and not verdict.right and played.kind == "Reaction":
        playing.pay(effects, played)
        board.side.discards.append(played.id)
        return [Event("discard", seat, facts={"card": played.id})]
    piece = move.target if isinstance(move, Fuse) else board.next_id
    events = rules.apply(state, move)
    if verdict is None or effects.over:
        return events
    if played.kind == "Reaction":
        effects.draw(seat, min(1, len(state.decks[seat])))  # A reward must not lose the game.
    elif found := board.find(piece):
        attack, health = POWER if verdict.right else (-(played.attack // 2), -(played.health // 2))
        card = found[1].card
        card = replace(card, attack=card.attack + attack, health=card.health + health)
        board.change(found[1], card=card)
        if verdict.right:
            facts = effects.target_facts(piece)
            effects.record("boost", None, gain=list(POWER), this_turn=False, **facts)
        effects.settle()  # Its own effect may have damaged it.
    return events + effects.events


def about_changes(setter: Setter, card: Card, before: Lab, after: Lab) -> Iterator[Candidate]:
    """Ask what the card does to the laboratory, where the game agrees with the real thing."""
    for factor, (sign, what) in real_changes(card).items():
        change = int(after.read(factor)) - int(before.read(factor))
        if change * sign <= 0:
            continue
        if factor == "Temp":
            yield setter.choice("heat", "exothermic" if sign > 0 else "endothermic", what=what)
        # A weak acid would not make a strong one more acidic, and pH needs water.
        elif before.solvent == "Water" and sign * (before.ph - 7) < 3:
            yield from _about_ph(setter, what, before.ph, after.ph)


def about_substance(setter: Setter, name: str, real: Substance, temp: int) -> Iterator[Candidate]:
    data = study_data(__package__)
    if points := data["transitions"].get(name):
        yield from _about_state(setter, name, Transitions(*points), temp)
        yield setter.choice("melting", "between", _OTHER_FORCES, card=name)
    elif held := _HELD_BY.get(real.form, "ionic" * (name in data["melts-to-ions"])):
        yield setter.choice("melting", held, _OTHER_FORCES, card=name)
    if name not in data["conducts-a-little"]:
        carrier = _CARRIERS.get(real.form, "fixed" if real.form == "ionic" else "none")
        kind = {"ion": "solution-conducts"}.get(real.form, "conducts")
        yield setter.choice(kind, carrier, _WAYS_TO_CONDUCT, card=name)
    if name in data["melts-to-ions"]:
        yield setter.choice("melt-conducts", "ions", _WAYS_TO_CONDUCT, card=name)
    if real.form in ("metal", "alloy"):
        yield setter.choice(real.form, "layers", ("molecules", "electrons", "heavy"), card=name)
    if name in data["split-by-light"]:
        yield setter.choice("photon", "takes", card=name)
    if name in data["fuels"]:
        made = [f for e, f in (("C", "CO2"), ("H", "H2O")) if e in atoms_in(real.formula)]
        burning = Equation.read(f"{real.formula} + O2 -> {' + '.join(made)}").balanced()
        yield from balancing(setter, "burn", burning, card=name)
    body, charge = charge_of(real.formula)
    if real.form == "ion" and atoms_in(body).total() == 1:
        yield electrons_in_ion(setter, body, charge)
    elif real.form not in ("alloy", "ion"):
        yield from amounts(setter, real.formula)


def _about_ph(setter: Setter, what: str, before: int, after: int) -> Iterator[Candidate]:
    steps, rises = abs(after - before), after > before
    facts = {"what": what, "before": before, "after": after, "steps": steps}
    yield setter.choice("ph", "up" if rises else "down", **facts)
    factor, slip = f"{10**steps:,}".replace(",", "\N{NARROW NO-BREAK SPACE}"), max(2, steps)
    yield setter.choice(
        "protons", "divided" if rises else "times", factor=factor, slip=slip, **facts
    )
    wrong_way = before - (after - before)
    powers = [_power(n) for n in (14 - after, after, 14 - wrong_way, wrong_way, 14 - before)]
    wrong = list(dict.fromkeys(powers))[1:4]
    yield setter.choice("hydroxide", powers[0], wrong, power=powers[0], poh=14 - after, **facts)


def _power(exponent: int) -> str:
    return f"10{superscript(str(-exponent))} mol/dm³" if exponent else "1 mol/dm³"


def _about_state(setter: Setter, name: str, real: Transitions, temp: int) -> Iterator[Candidate]:
    assert real.melts is not None and real.boils is not None
    points = (real.melts, real.boils)
    facts = {"card": name, "melts": degrees(real.melts), "boils": degrees(real.boils)}
    now, usual = real.state_at(temp), real.state_at(ROOM_TEMPERATURE)
    # A card's Gas keyword would give its state away.
    if min(abs(temp - point) for point in points) >= _CLEAR_OF and not now == usual == "gas":
        yield setter.choice("state-now", now, at=degrees(temp), **facts)
    step = setter.chance.choice((10, 20, 30))
    tries = (real.melts - step, sum(points) // 2, real.boils + step)
    possible = [at for at in tries if at > ABSOLUTE_ZERO + _CLEAR_OF]
    other = setter.chance.choice([at for at in possible if real.state_at(at) != usual])
    state = real.state_at(other)
    yield setter.choice("state-at", state, (), 1 if other >= 0 else 2, at=degrees(other), **facts)
    kelvin = f"{other - ABSOLUTE_ZERO:g} K"
    yield setter.choice("state-in-kelvin", state, kelvin=kelvin, at=degrees(other), **facts)
