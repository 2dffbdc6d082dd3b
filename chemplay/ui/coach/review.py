"""Going over a finished game, for the people at one screen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from chemplay.engine.match import Match
from chemplay.packs.site import this_site
from chemplay.teaching.lessons import Lesson, find_lesson
from chemplay.ui.coach import hints
from chemplay.ui.coach.coach import Slip
from chemplay.ui.coach.turning_points import MOST, Decision, Miss, Search
from chemplay.ui.presenters import COACHES, PRESENTERS
from chemplay.ui.table.presenter import Scene, Tip, tell
from chemplay.ui.table.seating import Seating
from chemplay.words import listed

_FEWEST = 2


class TurningPoint(NamedTuple):
    at: int  # How many moves had been made on the table that shows it.
    happened: str
    better: Tip | None = None
    chances: tuple[int, int] | None = None  # In per cent.


class Review:
    def __init__(
        self,
        match: Match,
        seating: Seating,
        names: Sequence[str],
        here: Sequence[int],
        refused: Sequence[Slip],
    ) -> None:
        """`refused` has the moves that the rules turned down, which no match records."""
        self.names, self.scores = names, list[Sequence[int]]()
        self._match, self._options, self._here = match, seating.options, here
        self._coach, self._slips = COACHES[match.game.id], list(refused)
        self._turns = [0, *accumulate(step.move.ends_turn for step in match.steps)]  # By move.
        views, decisions = self._play_through()
        self.topics = list(self._coach.topics(views, here[0] if here else 0))
        self.search = Search(decisions)

    @cached_property
    def points(self) -> list[TurningPoint]:
        """Once the search is done. With few misses, the largest swings in the score make it up."""
        points = [self._missed(miss) for miss in self.search.found]
        turn = self._turns
        swings = (s for s in self._swings() if all(turn[s.at] != turn[p.at] for p in points))
        while len(points) < (_FEWEST if self.search.found else MOST) and (s := next(swings, None)):
            points.append(s)
        return sorted(points, key=lambda point: point.at)

    @cached_property
    def lesson(self) -> tuple[Lesson, str] | None:
        """The one that most of the mistakes point to, and why. None if this site lacks it."""
        site, slips = this_site(), [*self._slips, *self._slips_in_play()]
        slips = [slip for slip in slips if site.has_lesson(slip.lesson)]
        if not slips:
            name, why = self._coach.next_lesson, "No mistake in your chemistry stood out."
            return (find_lesson(name), why) if site.has_lesson(name) and self._here else None
        ((name, _),) = Counter(slip.lesson for slip in slips).most_common(1)
        reasons = dict.fromkeys(slip.words for slip in slips if slip.lesson == name)
        return find_lesson(name), " ".join(list(reasons)[:2])

    def _play_through(self) -> tuple[list[Any], list[Decision]]:
        game, match = self._match.game, self._match.after(0)
        presenter = PRESENTERS[game.id]
        views, decisions = [game.view(match.state, None)], []
        self.scores.append(game.outcome(match.state).scores)
        for at, step in enumerate(self._match.steps):
            own = step.seat in self._here and not step.move.aside
            seen = match.observe(step.seat) if own else None
            match.play(step.move, step.seat)
            views.append(game.view(match.state, None))
            self.scores.append(game.outcome(match.state).scores)
            if seen and not step.move.bots_only:
                if slip := self._coach.slip(seen.view, step.move, views[-1]):
                    self._slips.append(slip)
                asked = not presenter.automatic(seen.view, seen.moves, self._options)
                if asked and len(seen.moves) > 1:
                    decisions.append(Decision(at, self._turns[at], seen, step.move))
        return views, decisions

    def _missed(self, miss: Miss) -> TurningPoint:
        (at, _, (game, seat, view, moves), played), better = miss.decision, miss.better
        assert seat is not None
        scene = Scene(view, moves, seat, self.names, self._options, events=[], present=[])
        before, after = (min(99, max(1, round(100 * chance))) for chance in miss.chances)
        chose = f"{self.names[seat]} chose: {hints.named(game, scene, played)}."
        return TurningPoint(at, chose, hints.advice(game, scene, better), (before, after))

    def _swings(self) -> Iterator[TurningPoint]:
        """The moves that changed the scores most."""
        sizes = [
            sum(abs(new - old) for old, new in zip(*pair, strict=True))
            for pair in pairwise(self.scores)
        ]
        for at in sorted(range(len(sizes)), key=lambda at: -sizes[at]):
            told = (e for e in self._match.steps[at].events if e.text and e.seen_by(None))
            if sizes[at] and (words := " ".join(tell(e, self.names) for e in told)):
                yield TurningPoint(at + 1, words)

    def _slips_in_play(self) -> Iterator[Slip]:
        behind: dict[str, list[str]] = {}
        for miss in sorted(self.search.found, key=lambda miss: miss.decision.at):
            view, played = miss.decision.observation.view, miss.decision.played
            about = (self._coach.lesson_for(view, move) for move in (miss.better, played))
            if lesson := next(filter(None, about), None):
                number = 1 + [point.at for point in self.points].index(miss.decision.at)
                behind.setdefault(lesson, []).append(str(number))
        for lesson, numbers in behind.items():
            points = f"turning point{'s' * (len(numbers) > 1)} {listed(numbers)}"
            yield from [Slip(lesson, f"It covers the chemistry of the cards in {points}.")] * len(
                numbers
            )
