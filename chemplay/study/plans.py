"""The plan of a study game: its level and its topics, as options and as part of its cards."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from chemplay.engine.game import AnyGame
from chemplay.errors import BadOption, check_choice
from chemplay.locale import tr
from chemplay.questions.question import LEVELS, Level

STUDY, RULEBOOK = "study", "rulebook"
STUDY_OPTIONS = ("mode", "level", "topics")
USUAL_LEVEL = "2"


class Plan(Struct, frozen=True):
    """Says what a study game may ask."""

    level: Level  # The highest.
    topics: tuple[str, ...]  # Ids of skills.


def read_plan(game: AnyGame, options: Mapping[str, str]) -> Plan | None:
    """Read the study options among these. It gives None for the rulebook's game."""
    modes = (STUDY, RULEBOOK) if game.study_topics else (RULEBOOK,)
    check_choice("{label} cannot be {value}.", options.get("mode", RULEBOOK), modes, label="mode")
    if options.get("mode") != STUDY:
        if "level" in options or "topics" in options:
            raise BadOption("level and topics are for study mode. Add mode='study'.")
        return None
    level = str(options.get("level", USUAL_LEVEL))
    check_choice("{label} cannot be {value}.", level, map(str, LEVELS), label="level")
    if not isinstance(written := options.get("topics", ",".join(game.study_topics)), str):
        raise BadOption(f"topics must be text, such as 'moles,balancing', not {written!r:.60}.")
    if not (topics := written.replace(",", " ").split()):
        raise BadOption(tr("Choose at least one topic."))
    for topic in topics:
        check_choice("A topic cannot be {value}.", topic, game.study_topics)
    return Plan(int(level), tuple(topic for topic in game.study_topics if topic in topics))


def without_study_options(options: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in options.items() if name not in STUDY_OPTIONS}


def with_plan(cards: Any, plan: Plan | None) -> object:
    """Put a plan into a game's cards, so that a save and a rematch carry it."""
    return replace(cards, study=plan) if plan else cards


def plan_of(cards: object) -> Plan | None:
    return getattr(cards, "study", None)
