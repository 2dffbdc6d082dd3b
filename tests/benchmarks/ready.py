"""From asking for a game's page to its being ready, and the memory that its kernel then holds.

The baseline imports anywidget, networkx and RDKit, and shows an empty widget. Loads alternate, and
the first of each is not counted. Memory is resident size: once ready, and again late in a game.
By then RDKit may have drawn something, so that is also set against a kernel that can draw.
"""

import time
from collections import defaultdict
from statistics import median

import chemplay
from tests.benchmarks.click import EMPTY_WIDGET, late_game
from tests.benchmarks.voila import notebooks
from tests.browser.tables import Table

LOADS = 7

_BASELINE, _DRAWING = "baseline", "drawing"


def measure():
    seconds, ready, playing = defaultdict(list), defaultdict(list), {}
    with notebooks() as books:
        sources = {game: f"import chemplay\nchemplay.play({game!r})" for game in chemplay.GAMES}
        sources[_BASELINE] = f"import networkx\nfrom rdkit import Chem\n{EMPTY_WIDGET}"
        sources[_DRAWING] = f"from rdkit.Chem import Draw\n{sources[_BASELINE]}"
        for load in range(LOADS + 1):
            for name, source in sources.items():
                address = books.write(name, source)
                with books.page() as page:
                    start = time.perf_counter()
                    page.goto(address, wait_until="commit")
                    page.wait_for_function("document.querySelector('#empty, [data-do=start]')")
                    seconds[name].append(time.perf_counter() - start)
                    ready[name].append(_memory(books.server))
                    if load == LOADS and name in chemplay.GAMES:
                        table = Table(page, books.server)
                        table.open(late_game(name, seed=0), books.folder)
                        table.play_on(most=10)
                        playing[name] = _memory(books.server)
    empty_seconds, empty_memory = (median(each.pop(_BASELINE)[1:]) for each in (seconds, ready))
    _, drawing_memory = (median(each.pop(_DRAWING)[1:]) for each in (seconds, ready))
    return [
        *(
            (f"{game}, ready", median(times[1:]), empty_seconds, "s")
            for game, times in seconds.items()
        ),
        *(
            (f"{game}, ready", median(held[1:]), empty_memory, "MiB")
            for game, held in ready.items()
        ),
        *((f"{game}, in play", held, empty_memory, "MiB") for game, held in playing.items()),
        *((f"{game}, with Draw", held, drawing_memory, "MiB") for game, held in playing.items()),
    ]


def _memory(server):
    (kernel,) = server.kernels()
    return kernel.memory_info().rss / 2**20
