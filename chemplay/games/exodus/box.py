"""A game is played with a box: the works from `data/`, a bank of questions, and the options."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from chemplay.engine.game import Option
from chemplay.files.package_data import read_toml
from chemplay.games.exodus.works import COLOURS, ChemicalWorks, Colour
from chemplay.locale import tr_later
from chemplay.questions.banks import Subject, bank
from chemplay.study.plans import Plan

OPTIONS = {
    "questions": Option(
        tr_later("Questions"),
        {
            "school": (tr_later("School chemistry"), tr_later("For ages 14 to 18.")),
            "process": (tr_later("Process engineering"), tr_later("Pumps, reactors and safety.")),
        },
    ),
    "blocked": Option(
        tr_later("If a rival blocks your ticket (your secret goal)"),
        {
            "keep": (tr_later("Keep it"), tr_later("As in the rulebook.")),
            "exchange": (tr_later("May exchange it"), tr_later("It costs a turn.")),
        },
    ),
}


class Box(Struct, frozen=True, omit_defaults=True):
    works: ChemicalWorks
    subjects: Annotated[tuple[Subject, ...], Meta(min_length=6, max_length=6)]  # By colour.
    may_exchange: bool = False
    shared_piles: bool = False  # Colours with the same subject take their questions from one pile.
    study: Plan | None = None

    @property
    def asks_works(self) -> bool:
        """Whether a pipe asks about its own step, as it does unless another bank was chosen."""
        return bool(self.study) and not self.shared_piles and self.subjects == bank("school")

    @property
    def pictures(self) -> dict[str, bytes]:
        """The data of its questions' pictures, by id."""
        held = (q.picture for subject in self.subjects for q in subject.questions if q.picture)
        return {picture.id: picture.data for picture in held}

    def piles(self) -> dict[tuple[Colour, ...], Subject]:
        """Each pile of questions, under the colours that take from it."""
        subjects = dict(zip(COLOURS, self.subjects, strict=True))
        if not self.shared_piles:
            return {(colour,): subject for colour, subject in subjects.items()}
        piles = {}
        for name in dict.fromkeys(subject.id for subject in self.subjects):
            colours = tuple(colour for colour in COLOURS if subjects[colour].id == name)
            questions = dict.fromkeys(q for colour in colours for q in subjects[colour].questions)
            piles[colours] = Subject(name, tuple(questions))
        return piles


def box_for(options: Mapping[str, str]) -> Box:
    questions = bank(options.get("questions", "school"))
    return Box(standard_works(), questions, options.get("blocked") == "exchange")


@cache
def standard_works() -> ChemicalWorks:
    layout, directory = read_toml(__package__, "map.toml"), read_toml(__package__, "directory.toml")
    names = {key: unit["name"] for key, unit in layout["units"].items()}
    steps = {key: step | {"unit": names[step["unit"]]} for key, step in directory["steps"].items()}
    routes = [
        {"start": names[start], "end": names[end], "length": length, "lanes": lanes}
        for start, end, length, lanes in layout["routes"]
    ]
    tickets = [t | {"steps": [steps[key] for key in t["steps"]]} for t in directory["tickets"]]
    units = list(layout["units"].values())
    return msgspec.convert({"units": units, "routes": routes, "tickets": tickets}, ChemicalWorks)
