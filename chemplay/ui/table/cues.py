"""Turning the moves that a screen has not yet shown into cues: short effects and sounds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from chemplay.engine.events import Event
from chemplay.study.game import MARKED
from chemplay.teaching.puzzles import Verdict
from chemplay.ui.screen import Cue
from chemplay.ui.table.presenter import Scene
from chemplay.ui.table.session import TableSession

V = TypeVar("V")

# Gives one event's cues, from the scene as it now is and the view that was on show before.
GameCues = Callable[[Scene[V], V, Event], Iterable[Cue]]

_BEAT = 0.35  # Seconds from one kind of event to the next, so nothing flashes four times in one.
_MOST_BEATS = 4
_MOST_STEPS = 6  # A page that has been out of touch does not act out all that it missed.
_FLIGHT = 0.22  # As in cues.css.


def strike(sources: Iterable[str], target: str, damage: int) -> Iterator[Cue]:
    """Show a blow that flies from some keys to another, and lands there."""
    flights = [Cue("strike", target, source=source, sound="swish") for source in sources]
    yield from flights
    delay = _FLIGHT if flights else 0
    if damage:
        yield Cue("hit", target, words=f"−{damage}", sound="hit", delay=delay)
    else:
        yield Cue("shield", target, sound="clink", delay=delay)


def shatter(key: str, delay: float = 0) -> Cue:
    """Show a card that has left the table breaking where it lay."""
    return Cue("shatter", key, copies=2, sound="shatter", delay=delay)


def points(key: str, count: int, delay: float = 0) -> Cue:
    return Cue("points", key, words=f"+{count}", sound="points", delay=delay)


def answered(*, right: bool) -> Cue:
    """Greet an answer, at whatever has the key "right" or "wrong"."""
    name = "right" if right else "wrong"
    return Cue(name, name, sound=name)


class Cueing:
    """Follows one screen's match, and gives each move's cues once."""

    def __init__(self, session: TableSession, game_cues: GameCues[Any] | None) -> None:
        self._session, self._game_cues = session, game_cues
        self._view: object = None
        self._catch_up()

    def take(self, scene: Scene[Any], verdict: Verdict | None) -> list[Cue]:
        """Give the cues of all that is new. Only a puzzle has a verdict."""
        session, before = self._session, self._view
        events, has_just_ended = self._new_events(), session.ended and not self._ended
        self._catch_up()
        self._view = scene.view if session.replay_at is None else None
        if before is None or self._view is None:
            return []
        cues = self._of_events(scene, before, events)
        if has_just_ended:
            return [*cues, *self._ending(verdict)]
        return cues or [Cue(sound="tap")] * bool(events)

    def _catch_up(self) -> None:
        steps = self._session.match.steps
        self._count, self._last, self._ended = len(steps), steps[-1:], self._session.ended

    def _new_events(self) -> list[Event]:
        """Only what everyone saw. An undo adds no step, and an amended move replaces the last."""
        steps, count = self._session.match.steps, self._count
        if count and steps[count - 1 : count] != self._last:
            count -= 1
        fresh = steps[count:][-_MOST_STEPS:]
        return [event for step in fresh for event in step.events if event.seen_by(None)]

    def _of_events(self, scene: Scene[Any], before: object, events: Sequence[Event]) -> list[Cue]:
        """Put events of one kind on one beat, as when a card hits every enemy."""
        beats: list[list[Cue]] = []
        kind = None
        for event in events:
            if cues := self._of_event(scene, before, event):
                if event.kind != kind:
                    beats.append([])
                beats[-1] += cues
                kind = event.kind
        return [
            replace(cue, delay=round(cue.delay + _BEAT * number, 2))
            for number, beat in enumerate(beats[-_MOST_BEATS:])
            for cue in beat
        ]

    def _of_event(self, scene: Scene[Any], before: object, event: Event) -> list[Cue]:
        if event.kind == MARKED:
            return [answered(right=event.facts["right"])] * (event.seat in self._session.here)
        return list(self._game_cues(scene, before, event)) if self._game_cues else []

    def _ending(self, verdict: Verdict | None) -> list[Cue]:
        if verdict and verdict.solved:
            return [Cue("solved", "solved", sound="solved")]
        if verdict:
            return [Cue(sound="wrong")]
        if has_won(self._session):
            return [Cue("win", "trophy", sound="win")]
        return [Cue("fizz", "trophy", sound="good game")] if self._session.here else []


def has_won(session: TableSession) -> bool:
    """Whether somebody at this screen has won outright."""
    winners = session.outcome.winners if session.outcome else ()
    return len(winners) == 1 and winners[0] in session.here
