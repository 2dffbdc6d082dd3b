"""A move and a resume in a game of ten times the usual length, and in one of the usual length.

Only Chemistry Set's rules allow a game that long, so the same game is played with nine
rearrangements for each move. Both are timed in the table's widget, with SQLite and no browser.
"""

import os
import tempfile
import time
from collections import defaultdict
from statistics import median
from unittest import mock

import msgspec

import chemplay
from chemplay.games.chemistry_set.arranging import turn
from chemplay.games.chemistry_set.moves import Rearrange
from tests.playing import finished

GAMES, ROUNDS, LAST_MOVES = 5, 6, 12

_GAME = "chemistry-set"


def stretched(match, times):
    """The same game short of its last moves, with so many steps for each of its own."""
    longer, kept = match.after(0), match.steps[:-LAST_MOVES]
    longer.setup = msgspec.structs.replace(longer.setup, table={"seats": ["human", "human"]})
    for count, step in enumerate(kept, 1):
        longer.play(step.move, step.seat)
        while len(longer.steps) < times * count and _turn_a_molecule_round(longer):
            pass
    return longer


def _turn_a_molecule_round(match):
    for seat, player in enumerate(match.state.players):
        for place, build in enumerate(player.molecules):
            for _ in range(4 if build and build.bonds else 0):
                match.play(Rearrange(place, build := turn(build)), seat)
            if build and build.bonds:
                return True
    return False


class Table:
    """A widget, with nothing behind it but a note of its last frame."""

    def __init__(self, match_id=None):
        self.widget, self.frame = chemplay.play(_GAME), {"match": match_id}
        self.widget.send = self.frame.update
        self.seconds = self.send("hello", value="secret")

    def send(self, do, *buffers, **content):
        stamp = {key: self.frame.get(key) for key in ("match", "revision")}
        start = time.perf_counter()
        self.widget._handle_custom_msg({"do": do, **stamp, **content}, buffers)
        return time.perf_counter() - start


def measure():
    moves, resumes, lengths = defaultdict(list), defaultdict(list), defaultdict(int)
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, CHEMPLAY_DATA_DIR=folder),
    ):
        for seed in range(GAMES):
            match = finished((_GAME, "standard", 2), seed, "normal")
            saves = {times: stretched(match, times) for times in (1, 10)}
            for times, save in list(saves.items()) * ROUNDS:
                (opened := Table()).send("upload", memoryview(save.encode()))
                resumes[times].append((table := Table(opened.frame["match"])).seconds)
                for step in match.steps[-LAST_MOVES:-1]:
                    table.send("lift")
                    move = msgspec.json.encode(step.move).decode()
                    moves[times].append(table.send("move", value=move))
                assert table.frame["revision"] == len(save.steps) + LAST_MOVES - 1
                lengths[times] += len(save.steps)
    assert lengths[10] >= 9.5 * lengths[1]
    return [
        (what, 1000 * median(times[10]), 1000 * median(times[1]), "ms")
        for what, times in (("a move", moves), ("a resume", resumes))
    ]
