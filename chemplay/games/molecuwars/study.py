"""In study mode a bond holds only if its chemistry is right, and a real compound earns mass."""

from collections.abc import Iterator

from msgspec.structs import replace

from chemplay.chem.elements import element_id
from chemplay.chem.equations import atoms_in
from chemplay.chem.formulas import charge_of, typeset, with_charge
from chemplay.chem.periodic import periodic_table
from chemplay.engine.events import Event
from chemplay.games.molecuwars import rules
from chemplay.games.molecuwars.cards import Atomical
from chemplay.games.molecuwars.compounds import Compound, Part, bonus_for, compound_of, pair_in
from chemplay.games.molecuwars.moves import Bond, Partner
from chemplay.games.molecuwars.state import RING_SIZE, State
from chemplay.games.molecuwars.units import Bonus, total
from chemplay.study.setting import Setter, electrons_in_ion
from chemplay.study.state import BLANK, Candidate, Verdict
from chemplay.study.thinning import thinned
from chemplay.study.wording import study_data
from chemplay.words import signed

_RATIOS = ((1, 1), (1, 2), (2, 1), (2, 3), (3, 2), (1, 3), (3, 1))
_PLAIN_ONE_IN = 4  # So many compounds are one to one that it would be a good guess.
_SHELLS = (2, 8, 8, 2)  # As far as calcium.


def tasks(state: State, move: Bond | Partner, after: State) -> Iterator[Candidate]:
    side, unit = state.side, state.side.in_line(move.unit)
    risk = "-at-risk" if unit.slipped else ""
    own, *others = pair_in(side, move, state.mine.hand)
    assert state.study
    progress = state.study.progress
    if compound := bonus_for(side, move, state.mine.hand, progress.plan):
        setter = Setter(__package__, state.chance, compound.formula, f"compound{risk}")
        found = [*about_compound(setter, compound)]
        shown = {verdict.key.subject for verdict in progress.records[state.turn.seat].verdicts}
        is_plain = compound.counts == (1, 1)
        if is_plain or compound.formula in shown:  # A guess or memory would give its formula.
            for part in compound:
                found += about_element(setter, part) if isinstance(part.card, Atomical) else ()
        guessable = ("ionic-formula", "covalent-formula", "ion-ratio") if is_plain else ()
        yield from thinned(
            found,
            lambda each: _PLAIN_ONE_IN if each.task.kind in guessable else 1,
            progress.plan,
            state.chance,
        )
        return
    values = [move.state, *(partner.charge for partner in unit.partners)]
    if isinstance(move, Partner):
        values.append(others[0].value)
    elif side.ring:
        values.insert(0, total(side.ring))
    # The sixth bond's total is 0 by the rules.
    if len(values) > 1 and (isinstance(move, Partner) or len(side.ring) < RING_SIZE - 1):
        terms = " + ".join(f"({signed(value)})" for value in values)
        kind = "unit-total" if isinstance(move, Partner) else "ring-total"
        setter = Setter(__package__, state.chance, terms, f"join{risk}")
        yield setter.dial(kind, sum(values), terms=terms, **_named(own))
    yield from about_element(Setter(__package__, state.chance, own.formula, f"join{risk}"), own)


def play_out(state: State, move: Bond | Partner, verdict: Verdict | None) -> list[Event]:
    unit = state.side.in_line(move.unit)
    if verdict and not verdict.right:
        if unit.slipped:
            state.side.discard(unit)
        else:
            state.side.update(replace(unit, ionized=True, slipped=True))
        return []
    seat, events = state.turn.seat, []
    if verdict and verdict.task.stake == "compound":
        compound = compound_of(*pair_in(state.side, move, state.mine.hand))
        assert compound
        bonus = Bonus(compound.formula, compound.mass)
        state.side.update(replace(unit, compounds=(*unit.compounds, bonus)))
        events.append(Event("compound", seat, facts=bonus._asdict()))
    return events + rules.apply(state, seat, move)


def about_compound(setter: Setter, compound: Compound) -> Iterator[Candidate]:
    (positive, negative), counts = compound, compound.counts
    simple, formula = isinstance(negative.card, Atomical), typeset(compound.formula)
    simple = simple and isinstance(positive.card, Atomical)
    ions = [typeset(with_charge(part.formula, part.value)) for part in compound]
    facts = {
        "positive": positive.card.id,
        "negative": negative.card.id,
        "formula": formula,
        "plus": signed(positive.value),
        "minus": signed(negative.value),
        "cation": ions[0],
        "anion": ions[1],
        "sum": " + ".join(
            f"{n} × ({signed(p.value)})" for n, p in zip(counts, compound, strict=True)
        ),
    }
    # The usual slips: no brackets, the numbers the wrong way round, or one of each.
    wrong = [compound.written(*counts, brackets=False)] if "O2" not in compound.formula else []
    wrong += (compound.written(*n) for n in (counts[::-1], *setter.chance.shuffled(_RATIOS)))
    wrong = [typeset(each) for each in dict.fromkeys(wrong) if each != compound.formula][:3]
    can_be_typed = "COO" not in compound.formula  # That can be written in several ways.
    if not compound.is_ionic:
        yield setter.choice("covalent-formula", formula, wrong, **facts)
        if can_be_typed:
            yield setter.typed("write-covalent", compound.formula, **facts)
        return
    yield setter.choice("ionic-formula", formula, wrong, 1 if simple else 2, **facts)
    yield setter.blanks("ion-ratio", f"{BLANK}{ions[0]} + {BLANK}{ions[1]}", counts, 0, **facts)
    if can_be_typed:
        yield setter.typed("write-formula", compound.formula, 2 if simple else 3, **facts)


def about_element(setter: Setter, part: Part) -> Iterator[Candidate]:
    symbol, value, data = part.formula, part.value, study_data(__package__)
    if symbol not in periodic_table():  # A teacher may have edited it.
        return
    number = periodic_table()[symbol].number
    if value and with_charge(symbol, value) in data["ions"]:
        yield electrons_in_ion(setter, symbol, value)
        if 2 < number <= sum(_SHELLS):
            shells = [_shells(number - change) for change in (value, 0, -value, 2 * value)]
            ion = typeset(with_charge(symbol, value))
            # An ion's shells are always full, which would give the answer away every time.
            which, right = setter.chance.choice(((ion, shells[0]), (symbol, shells[1])))
            written = {
                "symbol": symbol,
                "ion": ion,
                "which": which,
                "atom": shells[1],
                "shells": shells[0],
            }
            yield setter.choice("shells", right, filter(None, shells), **written)
    examples = {formula: _state_in(symbol, formula) for formula in data["examples"].get(symbol, ())}
    for formula, (found, working) in examples.items():
        facts = {"element": element_id(symbol), "formula": typeset(formula), "working": working}
        level = 3 if formula in data["exceptions"] else 1 if _is_binary(formula) else 2
        yield setter.dial("state-in", found, level, **facts)
        others = {
            n: typeset(other)
            for other, (n, _) in examples.items()
            if n != value and other not in data["exceptions"]
        }
        if found == value and len(others) > 1:
            wrong = setter.chance.shuffled(list(others.values()))[:3]
            yield setter.choice(
                "where", typeset(formula), wrong, max(2, level), value=signed(value), **facts
            )


def _named(part: Part) -> dict[str, str]:
    return {"card": part.card.id, "value": signed(part.value)}


def _is_binary(formula: str) -> bool:
    return len(atoms_in(formula)) == 2 and not charge_of(formula)[1]


def _state_in(symbol: str, formula: str) -> tuple[int, str]:
    """Work out an oxidation state from the usual ones of the other elements, and show the sum."""
    atoms, charge = atoms_in(formula), charge_of(formula)[1]
    usual: dict[str, int] = study_data(__package__)["usual"]
    others = {other: count for other, count in atoms.items() if other != symbol}
    rest = sum(count * usual[other] for other, count in others.items())
    terms = [
        f"{n} × {symbol}" if e == symbol else f"{n} × ({signed(usual[e])})"
        for e, n in atoms.items()
    ]
    return (charge - rest) // atoms[symbol], f"{' + '.join(terms)} = {signed(charge)}"


def _shells(electrons: int) -> str:
    """Write an arrangement such as '2, 8, 1'. It is empty where the simple pattern runs out."""
    if not 0 < electrons <= sum(_SHELLS):
        return ""
    filled = [min(size, electrons - sum(_SHELLS[:at])) for at, size in enumerate(_SHELLS)]
    return ", ".join(str(count) for count in filled if count > 0)
