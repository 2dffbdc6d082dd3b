"""This draws the picture on each Reaction and Equipment, from the apparatus in data/art.toml."""

from functools import cache
from typing import Any

from markupsafe import Markup

from chemplay.files.package_data import read_toml
from chemplay.ui.templating import render


def illustration(card: str) -> Markup:
    """Draw a standard card's own picture. It is empty for any other card."""
    return _illustration(card) if card in _art()["cards"] else Markup()


def stock_picture(kind: str) -> Markup:
    """Draw what stands for any Reaction, or any Equipment, in a frame of 34 by 34."""
    return Markup("".join(map(_layer, _art()["kinds"][kind])))


@cache
def _art() -> dict[str, Any]:
    return read_toml(__package__, "art.toml")


@cache
def _illustration(card: str) -> Markup:
    layers = Markup("".join(map(_layer, _art()["cards"][card])))
    return render("valence/cards.html", "illustration", layers)


def _layer(layer: str) -> str:
    if layer.startswith("<"):
        return layer
    part, x, y, *rest = layer.split()
    scale, colour, turn = (*rest, *("1", "none", "0")[len(rest) :])
    place = f"translate({x} {y})scale({scale})rotate({turn})"
    shapes = _art()["parts"][part].replace("COLOUR", _art()["colours"].get(colour, colour))
    return f"<g transform='{place}'>{shapes}</g>"
