"""The Directory shows every product's route, and what happens in each unit."""

from typing import NamedTuple

from markupsafe import Markup

from chemplay.chem.drawing import draw_chain
from chemplay.chem.equations import Equation
from chemplay.chem.formulas import typeset
from chemplay.chem.molecule import Molecule
from chemplay.games.exodus.works import ChemicalWorks, Ticket
from chemplay.locale import tr
from chemplay.ui.inspector.flat import in_words, picture
from chemplay.ui.inspector.view import inspect
from chemplay.ui.templating import render

_DIRECTORY = "exodus/directory.html"


class DirectoryEntry(NamedTuple):
    ticket: Ticket
    points: int
    overall: Equation
    atom_economy: float


def entry(works: ChemicalWorks, product: str) -> DirectoryEntry:
    ticket = works.directory[product]
    overall = ticket.overall()
    return DirectoryEntry(
        ticket, works.ticket_points(product), overall, overall.atom_economy(ticket.formula)
    )


def look_up(works: ChemicalWorks, what: str, *, bare: bool = False) -> Markup | None:
    """Draw the page for 'directory', 'unit:Fermenter', 'ticket:urea' or 'structure:urea'.

    A `bare` one leaves out what study mode asks for: coefficients and atom economies.
    """
    read = _unbalanced if bare else Equation.read
    kind, _, key = what.partition(":")
    if kind == "directory":
        entries = [entry(works, ticket.id) for ticket in sorted(works.tickets, key=_by_name)]
        return render(_DIRECTORY, "contents", entries, bare)
    if kind == "unit" and (unit := next((u for u in works.units if u.id == key), None)):
        served = [ticket for ticket in works.tickets if key in ticket.units]
        steps = dict.fromkeys(s for ticket in served for s in ticket.steps if s.unit == key)
        return render(_DIRECTORY, "unit", unit.name, steps, served, read, bare)
    if (ticket := works.directory.get(key)) is None:
        return None
    if kind == "structure":
        return inspect(Molecule.from_smiles(ticket.smiles), written=ticket.formula)
    polymer = ticket.formula.endswith(")n")
    drawn = (
        in_words(draw_chain(ticket.smiles), _chain_in_words(ticket))
        if polymer
        else picture(Molecule.from_smiles(ticket.smiles))
    )
    return render(_DIRECTORY, "product", entry(works, key), drawn, polymer, read, bare)


def _unbalanced(written: str) -> Equation:
    left, right, reversible = Equation.read(written)
    return Equation(dict.fromkeys(left, 1), dict.fromkeys(right, 1), reversible)


def _chain_in_words(ticket: Ticket) -> str:
    unit = typeset(ticket.formula.removeprefix("(").removesuffix(")n"))
    return tr(
        "A chain that repeats the unit {formula} three times, and carries on at both ends.",
        formula=unit,
    )


def _by_name(ticket: Ticket) -> str:
    return ticket.name.lstrip("0123456789,-").lower()
