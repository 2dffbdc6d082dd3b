"""In study mode a finished molecule scores only once its maker shows what it is."""

from collections.abc import Iterator, Mapping

from chemplay.chem.elements import USUAL_BONDS, element_id, outer_electrons
from chemplay.chem.formulas import count_atoms, typeset, write_formula
from chemplay.chem.graphs import atom_counts, bonds_of
from chemplay.engine.events import Event
from chemplay.games.chemistry_set import turns
from chemplay.games.chemistry_set.cards import Experiment, standard_deck
from chemplay.games.chemistry_set.moves import EndTurn
from chemplay.games.chemistry_set.riddles import faces, riddle_for
from chemplay.games.chemistry_set.state import State
from chemplay.study.setting import Setter, amounts
from chemplay.study.state import Candidate, Verdict
from chemplay.study.wording import study_data

BONUS = 2
_DECOYS = 3
# An atom's shape and angle, by the atoms that it is bonded to and its lone pairs.
_SHAPES = {
    (4, 0): ("tetrahedral", "109.5°"),
    (3, 1): ("pyramidal", "107°"),
    (2, 2): ("bent", "104.5°"),
    (3, 0): ("planar", "120°"),
    (2, 1): ("bent", ""),
    (2, 0): ("linear", "180°"),
}


def tasks(state: State, move: EndTurn, after: State) -> Iterator[Candidate]:
    assert state.study
    made = after.players[state.turn.seat].made[len(state.player.made) :]
    if card := max(made, key=lambda card: card.points, default=None):
        stake = "again" if _has_missed(state, card.id) else "claim"
        face = faces(state.experiments, state.study.progress.plan.level)[card]
        yield from about(Setter(__package__, state.chance, card.id, stake, card.id), card, face)


def play_out(state: State, move: EndTurn, verdict: Verdict | None) -> list[Event]:
    events = []
    if verdict and verdict.right and verdict.task.stake == "claim":
        state.player.bonus += BONUS
        events.append(Event("bonus", state.turn.seat, facts={"points": BONUS}))
    return events + turns.end_turn(state, scoring=verdict is None or verdict.right)


def about(setter: Setter, card: Experiment, face: str) -> Iterator[Candidate]:
    """List all that can be asked about a molecule, but for what its card's face says."""
    riddle, graph = riddle_for(card), card.molecule._graph
    atoms = atom_counts(graph)
    if face != "name" and riddle.name:
        kind = "name" if riddle.why else "own-name"
        yield setter.choice(kind, card.id, _decoys(card), riddle.name, card=card.id, why=riddle.why)
    if face != "formula":
        formula, tally = _formula(atoms), ", ".join(f"{n} {atom}" for atom, n in atoms.items())
        yield setter.choice("formula", formula, _near(setter, atoms), formula=formula, atoms=tally)
    orders = [int(order) for *_, order in bonds_of(graph)]
    yield setter.dial("shared-pairs", sum(orders), single=orders.count(1), double=orders.count(2))
    lone_pairs = sum(_lone_pairs(atom) * count for atom, count in atoms.items())
    yield setter.dial("lone-pairs", lone_pairs)
    # These print the formula, which on any other card may be asked for later.
    yield from amounts(setter, card.formula.replace("=", "")) if face == "formula" else ()
    if riddle.family and face != "clue":
        families = study_data(__package__)["kinds"]["family"]["choices"]
        wrong = setter.chance.shuffled([each for each in families if each != riddle.family])
        level = 1 if riddle.family in ("alkane", "alkene", "alcohol", "acid") else 2
        yield setter.choice("family", riddle.family, wrong[:_DECOYS], level)
    for element in riddle.centres:
        atom = next(at for at in graph if graph.nodes[at]["element"] == element)
        groups, pairs = graph.degree(atom), _lone_pairs(element)
        shape, angle = _SHAPES[groups, pairs]
        facts = {"element": element_id(element), "groups": groups, "pairs": pairs}
        yield setter.choice("shape", shape, **facts)
        if angle:
            angles = (each for _, each in _SHAPES.values() if each)
            yield setter.choice("angle", angle, angles, angle=angle, **facts)


def _has_missed(state: State, subject: str) -> bool:
    assert state.study
    verdicts = state.study.progress.records[state.turn.seat].verdicts
    return any(verdict.key.subject == subject for verdict in verdicts)


def _lone_pairs(element: str) -> int:
    return (outer_electrons(element) - USUAL_BONDS[element]) // 2


def _decoys(card: Experiment) -> list[str]:
    """Give the names that are easiest to take for this one: those with nearly the same atoms."""
    own, standard = count_atoms(card.formula), card in standard_deck().experiments

    def distance(other: Experiment) -> int:
        theirs = count_atoms(other.formula)
        assert own and theirs
        return sum(n * (1 if e == "H" else 3) for e, n in ((own - theirs) + (theirs - own)).items())

    # A teacher's card may be one of ours under another name.
    others = [
        o for o in standard_deck().experiments if o.id != card.id and (standard or distance(o))
    ]
    known = [other for other in others if riddle_for(other).name]
    return [other.id for other in sorted(known, key=distance)[:_DECOYS]]


def _formula(atoms: Mapping[str, int]) -> str:
    return typeset(write_formula(atoms))


def _near(setter: Setter, atoms: Mapping[str, int]) -> list[str]:
    """Miscount two elements, so that the right formula is no nearer the middle than any other."""
    first, second = (setter.chance.shuffled(list(atoms)) * 2)[:2]
    steps = [1 if atoms[e] == 1 else setter.chance.choice((-1, 1)) for e in (first, second)]
    if first == second:
        return [_formula({first: atoms[first] + step}) for step in (-1, 1, 2)]
    one, other = {first: atoms[first] + steps[0]}, {second: atoms[second] + steps[1]}
    return [_formula({**atoms, **change}) for change in (one, other, one | other)]
