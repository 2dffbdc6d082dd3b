"""Choosing study mode, its level and its topics, on the set-up screen or the teacher's form."""

from collections.abc import Mapping

from chemplay.engine.game import AnyGame
from chemplay.study.plans import STUDY, STUDY_OPTIONS


def study_options_in(game: AnyGame, form: Mapping[str, str]) -> dict[str, str]:
    """Read a form's study options. It has a box for each topic, or else one field for them all."""
    if form.get("mode") != STUDY:
        return {"mode": form["mode"]} if "mode" in form else {}
    options = {name: form[name] for name in STUDY_OPTIONS if name in form}
    if ticked := [topic for topic in game.study_topics if f"topic {topic}" in form]:
        options["topics"] = ",".join(ticked)
    return options
