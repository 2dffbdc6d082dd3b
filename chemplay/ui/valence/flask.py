"""What the laboratory's flask really looks like: its solvent's state, and an indicator's colour."""

from typing import Literal

from chemplay.games.valence.lab import Lab

State = Literal["frozen", "melting", "liquid", "hot", "boiling"]

# Universal indicator, from pH 0 to 14.
INDICATOR = (
    "#e0242b", "#e5352b", "#ea482a", "#f0702a", "#f59a23", "#f2c526", "#d5dc2c", "#43b04a",
    "#22a58f", "#2a94c4", "#2a72d4", "#4058c4", "#5a49b8", "#7a3fb0", "#6d2f9c",
)  # fmt: skip
COLOURLESS = "#b4cfdf"

# Melting and boiling points in °C. The dial names ethanol and hexane, and formalin is about 37%.
_LIQUID_RANGE = {
    "Water": (0, 100),
    "Polar": (-114, 78),
    "Non-Polar": (-95, 69),
    "Formalin": (-15, 96),
}
_STEAMS_WITHIN = 40  # Degrees of its boiling point.


def state(lab: Lab) -> State:
    melts, boils = _LIQUID_RANGE[lab.solvent]
    if lab.temp <= melts:
        return "frozen" if lab.temp < melts else "melting"
    if lab.temp >= boils:
        return "boiling"
    return "hot" if lab.temp >= boils - _STEAMS_WITHIN else "liquid"


def colour(lab: Lab) -> str:
    """Give the liquid's colour. Only a solution in water has a pH for the indicator to show."""
    return INDICATOR[lab.ph] if lab.solvent in ("Water", "Formalin") else COLOURLESS
