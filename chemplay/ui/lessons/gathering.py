"""The work on a teacher's notebook, whose parts are each kept by themselves, as one hand-in."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from chemplay.teaching.lessons import Lesson
from chemplay.teaching.work import Work
from chemplay.ui.lessons.desk import Desk, progress_note
from chemplay.ui.lessons.part_screen import PartScreen
from chemplay.ui.screen import Screen
from chemplay.ui.visit import Visit


class GatheringDesk(Desk):
    """This desk stores nothing of its own. It reads and changes the work on each of `parts`."""

    def __init__(
        self,
        parts: Sequence[Lesson],
        lesson: Lesson,
        visit: Visit,
        screen: Screen,
        follow: Callable[[Work], None],
    ) -> None:
        super().__init__(lesson, visit, screen, follow)
        unkept = PartScreen(screen, keeps=False)
        self._parts = [Desk(part, visit, unkept, self._follow_part) for part in parts]
        visit.desks.update(self._parts)

    def attend(self, *, check_in: bool = False) -> None:
        """A notebook is handed in as a file, so there is no class to hear from."""

    def change(self, change: Callable[[Work], Work]) -> None:
        for desk in self._parts:
            desk.work = _share_of(self.work, desk.lesson)  # For a server that has lost it.
            desk.change(lambda work: work)
        if (work := change(before := self._gathered())) != before:
            for desk in self._parts:
                desk.change(lambda _, part=desk.lesson: _share_of(work, part))  # type: ignore[misc]
                for other in desk.others():
                    other.keep()
        self.work = work
        self.keep()

    def keep(self) -> None:
        # Its version differs with each run of the notebook, and so says nothing.
        text = replace(self.work, lesson_version="").encode()
        self._screen.keep(text, progress=progress_note(self.work, self.lesson))

    def _follow_part(self, _: Work) -> None:
        before, self.work = self.work, self._gathered()
        self.keep()
        self._follow(before)

    def _gathered(self) -> Work:
        works = [desk.work for desk in self._parts]
        return replace(
            Work.new(self.lesson),
            id=works[0].id,
            answers={key: each for work in works for key, each in work.answers.items()},
            puzzles={key: each for work in works for key, each in work.puzzles.items()},
            builds={key: each for work in works for key, each in work.builds.items()},
        )


def _share_of(work: Work, part: Lesson) -> Work:
    return replace(work, lesson=part.name, lesson_version="").carried_over(part)
