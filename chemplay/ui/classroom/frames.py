"""Drawing each of the frames that the teacher's page can show."""

from chemplay.errors import StoreError
from chemplay.games import GAMES
from chemplay.locale import tr_later
from chemplay.store.classes import LONGEST_NAME, list_classes
from chemplay.store.teachers import Teacher
from chemplay.teaching.work import Work
from chemplay.ui.classroom.overview import Overview
from chemplay.ui.invitation import Invitation
from chemplay.ui.lessons.leading import led_question
from chemplay.ui.packs.regions import workshop_regions
from chemplay.ui.packs.workshop import Workshop
from chemplay.ui.screen import Frame, Notice
from chemplay.ui.templating import render
from chemplay.ui.visit import Visit
from chemplay.words import ago

PROJECTED = ("code", "mistakes", "podium", "quiz")
TABS = {
    "now": tr_later("Today"),
    "assignments": tr_later("Assignments"),
    "marks": tr_later("Gradebook"),
    "ideas": tr_later("Wrong ideas"),
    "students": tr_later("Students"),
}
_TEACHER, _PROJECTOR = "classroom/teacher.html", "classroom/projector.html"


def locked(notice: Notice | None, *, on_hub: bool) -> Frame:
    return _frame({"page": render(_TEACHER, "not_a_teacher" if on_hub else "locked")}, notice)


def lock_button() -> str:
    return render(_TEACHER, "lock")


def classes(visit: Visit, teacher: Teacher, notice: Notice | None) -> Frame:
    try:
        listed = list_classes(visit.database, teacher.id)
    except StoreError as error:
        listed, notice = [], Notice(str(error), "store")
    regions: dict[str, str] = {
        "page": render(_TEACHER, "classes", teacher.name, LONGEST_NAME, not visit.account),
        "classes": render(_TEACHER, "listed", listed),
    }
    frame = _frame(regions, notice)
    frame.forget, frame.poll = True, 5
    return frame


def dashboard(overview: Overview, invitation: Invitation, notice: Notice | None) -> Frame:
    regions: dict[str, str] = {
        "page": render(_TEACHER, "dashboard", overview.roster, TABS),
        "controls": render(_TEACHER, "controls", overview),
        "roll": render(_TEACHER, "roll", overview, invitation),
        "mistakes": render(_TEACHER, "mistakes", overview.mistakes),
        "tables": render(
            _TEACHER, "tables", overview.live_tables, overview.earlier_tables, GAMES, ago
        ),
    }
    return _frame(regions, notice)


def records(overview: Overview, tab: str, regions: dict[str, str], notice: Notice | None) -> Frame:
    """Put the regions of one of the other tabs in their place."""
    page = render(_TEACHER, "records", overview.roster, TABS, tab, regions.pop("tab"))
    return _frame({"page": page, **regions}, notice)


def packs(workshop: Workshop, class_code: str | None, notice: Notice | None) -> Frame:
    if workshop.lessons and workshop.lessons.preview:
        frame = workshop.lessons.preview.frame()
        frame.match = frame.match or class_code
        return frame
    frame = _frame(workshop_regions(workshop, can_set=bool(class_code)), notice)
    frame.match = class_code
    return frame


def projector(what: str, overview: Overview, invitation: Invitation) -> Frame:
    """Draw a view for the whole class, which never says who is stuck or who made a mistake."""
    roster, now = overview.roster, overview.roster.assignment
    if what == "quiz" and roster.lesson and now.led is not None:
        works = [Work.decode(student.work[0]) for student in roster.students if student.work]
        question = led_question(roster.lesson, now.led, now.revealed, works)
        page = render(_PROJECTOR, "quiz")
        live = render(_PROJECTOR, "question", now, len(roster.lesson.questions), question)
    elif what == "podium":
        names = {student.id: student.nickname for student in roster.students}
        places: dict[int, tuple[int, list[str]]] = {}
        for each in now.standings:
            if each.place and each.student in names:
                places.setdefault(each.place, (each.points, []))[1].append(names[each.student])
        page, live = render(_PROJECTOR, "podium"), render(_PROJECTOR, "places", now, places)
    elif what == "mistakes":
        page = render(_PROJECTOR, "mistakes")
        live = render(
            _PROJECTOR, "commonest", overview.mistakes[:3], overview.roster.assignment.lesson
        )
    else:
        page = render(_PROJECTOR, "code", overview.roster.name, invitation)
        live = render(
            _PROJECTOR, "arrivals", [t.student.nickname for t in overview.tiles if t.here]
        )
    return Frame({"page": page, "live": live})


def _frame(regions: dict[str, str], notice: Notice | None) -> Frame:
    regions["notice"] = render("templates/parts.html", "notice", notice)
    return Frame(regions, announce=notice.text if notice else "")
