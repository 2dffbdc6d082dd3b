"""A lesson's task on the bench. Each molecule that is finished goes into the student's work."""

from collections.abc import Mapping, Sequence
from functools import partial

from chemplay.chem.molecule import Molecule
from chemplay.teaching.bench_tasks import MOST_WRONG_BUILDS
from chemplay.teaching.lessons import Lesson
from chemplay.teaching.work import MOST_BUILDS, Builds, Work
from chemplay.ui.bench.page import BenchPage, bench_page
from chemplay.ui.lessons.desk import Desk, browser_key
from chemplay.ui.lessons.part_screen import PartScreen
from chemplay.ui.page import Blueprint, Page, handles
from chemplay.ui.screen import Frame, Message, Screen
from chemplay.ui.visit import Visit


def task_page(lesson: Lesson) -> Blueprint:
    """Ask for the task that is all of a lesson."""
    build = partial(TaskPage, lesson, lesson.parts[0])
    return bench_page()._replace(build=build, name="", keeps=browser_key(lesson.name))


class TaskPage(Page):
    def __init__(
        self, lesson: Lesson, key: str, visit: Visit, screen: Screen, desk: Desk | None = None
    ) -> None:
        self._key, self._task, self._visit, self._screen = key, lesson.tasks[key], visit, screen
        self._desk = desk or Desk(lesson, visit, screen, self._follow)
        self._set_out()

    def _set_out(self) -> None:
        task, unkept = self._task, PartScreen(self._screen, keeps=False)
        self._bench = BenchPage(task.hunt or None, task.target or None, self._visit, unkept)
        done = task.check(self._desk.work.built(self._key).molecules).counted
        self._bench.set_task(done, self._record)

    def _follow(self, before: Work) -> None:
        if before.built(self._key) != self._desk.work.built(self._key):
            self._set_out()
            self._screen.repaint()

    def facts(self) -> Mapping[str, object]:
        return self._bench.facts()

    def put(self, value: Molecule | None) -> None:
        self._bench.put(value)

    def parts(self) -> Sequence[object]:
        return [self, *self._bench.parts()]

    def frame(self) -> Frame:
        self._bench.challenge.has_hints = self._desk.hints
        return self._bench.frame()

    @handles("hello")
    def greet(self, message: Message) -> None:
        before = self._desk.work
        self._desk.open(message)
        if before.built(self._key) != self._desk.work.built(self._key):
            self._set_out()

    @handles("hint")
    def give_hint(self, message: Message) -> None:
        def one_more(work: Work) -> Work:
            built = work.built(self._key)
            hints = min(built.hints + 1, MOST_BUILDS)
            return work.with_builds(self._key, Builds(hints, built.molecules))

        self._desk.attend()
        if self._desk.hints and self._bench.challenge.has_another_hint:
            self._desk.change(one_more)
            self._bench.challenge.give_hint(message)

    def _record(self, molecule: Molecule) -> None:
        def add(work: Work) -> Work:
            built = work.built(self._key)
            molecules = (*built.molecules, molecule.smiles)
            before, after = self._task.check(built.molecules), self._task.check(molecules)
            is_wanted = len(after.counted) > len(before.counted)
            has_room = len(built.molecules) - len(before.counted) < MOST_WRONG_BUILDS
            is_new = molecule.smiles not in built.molecules and not before.solved
            if is_new and (is_wanted or has_room):
                return work.with_builds(self._key, Builds(built.hints, molecules))
            return work

        self._desk.change(add)
