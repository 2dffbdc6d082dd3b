"""The Directory: every product's route, and what happens in each unit."""

from typing import NamedTuple

from markupsafe import Markup

from chemplay.chem.drawing import draw_chain
from chemplay.chem.equations import Equation
from chemplay.chem.formulas import typeset
from chemplay.chem.molecule import Molecule
from chemplay.games.exodus.works import Ticket, Works
from chemplay.ui.inspector import in_words, inspect, picture
from chemplay.ui.templating import render

_DIRECTORY = "exodus/directory.html"


class Entry(NamedTuple):
    ticket: Ticket
    points: int
    overall: Equation
    atom_economy: float


def entry(works: Works, product: str) -> Entry:
    ticket = works.directory[product]
    overall = ticket.overall()
    return Entry(
        ticket, works.ticket_points(product), overall, overall.atom_economy(ticket.formula)
    )


def look_up(works: Works, what: str) -> Markup | None:
    """'directory', 'unit:Fermenter', 'ticket:urea' or 'structure:urea'."""
    kind, _, name = what.partition(":")
    if kind == "directory":
        return render(
            _DIRECTORY, "contents", [entry(works, p) for p in sorted(works.directory, key=_by_name)]
        )
    if kind == "unit" and any(unit.name == name for unit in works.units):
        served = [ticket for ticket in works.tickets if name in ticket.units]
        steps = dict.fromkeys(s for ticket in served for s in ticket.steps if s.unit == name)
        return render(_DIRECTORY, "unit", name, steps, served, Equation.read)
    if (ticket := works.directory.get(name)) is None:
        return None
    if kind == "structure":
        return inspect(Molecule.from_smiles(ticket.smiles), written=ticket.formula)
    polymer = ticket.formula.endswith(")n")
    drawn = (
        in_words(draw_chain(ticket.smiles), _chain_in_words(ticket))
        if polymer
        else picture(Molecule.from_smiles(ticket.smiles))
    )
    return render(_DIRECTORY, "product", entry(works, name), drawn, polymer, Equation.read)


def _chain_in_words(ticket: Ticket) -> str:
    unit = typeset(ticket.formula.removeprefix("(").removesuffix(")n"))
    return f"A chain that repeats the unit {unit} three times, and carries on at both ends."


def _by_name(product: str) -> str:
    return product.lstrip("0123456789,-").lower()
