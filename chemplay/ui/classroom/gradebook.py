"""The gradebook on the teacher's page: the grid, each answer, the wrong ideas, and its files."""

from chemplay.errors import BadFile, BadOption, check_choice
from chemplay.files.limits import LARGEST_SAVE
from chemplay.locale import tr
from chemplay.questions.marking import key_in_words
from chemplay.questions.question import translated, translated_answers
from chemplay.questions.skills import SKILLS
from chemplay.store.game_attempts import GameAnswer
from chemplay.store.gradebook import (
    read_attempt,
    read_gradebook,
    read_marked_work,
    read_wrong_ideas,
)
from chemplay.store.hand_ins import Filed, HandIns
from chemplay.store.skill_answers import ClassSkills
from chemplay.teaching.answer_sheets import SheetLine, answer_sheet
from chemplay.teaching.gradebook import Gradebook, average
from chemplay.teaching.gradebook_file import GRADEBOOK, gradebook_csv
from chemplay.teaching.hand_ins import count_once, hand_in_files
from chemplay.teaching.marks import Marks
from chemplay.teaching.reports import REPORTS
from chemplay.teaching.spreadsheets import as_csv
from chemplay.ui.classroom.overview import Overview
from chemplay.ui.page import handles
from chemplay.ui.screen import Message, Screen
from chemplay.ui.templating import render
from chemplay.ui.visit import Visit
from chemplay.words import file_stem

_TEMPLATE = "classroom/gradebook.html"
_IDEAS_SHOWN = 5  # For each assignment.


class GradebookTabs:
    """This part has the Gradebook and Wrong ideas tabs."""

    def __init__(self, overview: Overview, visit: Visit, screen: Screen) -> None:
        self._overview, self._screen = overview, screen
        self._class = visit.database, overview.code
        self._hand_ins = HandIns(*self._class)
        self._skills = ClassSkills(*self._class)
        self._remarks: list[str] = []  # On the files added, and on the last report.

    def regions(self) -> dict[str, str]:
        waiting, book = self._hand_ins.settle(), read_gradebook(*self._class)
        return {
            "tab": render(_TEMPLATE, "tab", REPORTS, GRADEBOOK, LARGEST_SAVE),
            "remarks": render(_TEMPLATE, "remarks", self._remarks),
            "waiting": render(_TEMPLATE, "waiting", waiting, book.students),
            "grid": render(_TEMPLATE, "grid", book, average),
            "skills": self._drawn_skills(book),
            "owing": render(_TEMPLATE, "owing", book),
        }

    def _drawn_skills(self, book: Gradebook) -> str:
        known = self._skills.read()
        met = [s for s in SKILLS.values() if any(each[s.id].answers for each in known.values())]
        pupils = [pupil for pupil in book.students if pupil.id in known]
        return render("practice/mastery.html", "of_class", pupils, met, known)

    def ideas(self) -> dict[str, str]:
        self._hand_ins.settle()
        found = [each for each in read_wrong_ideas(*self._class) if each.students]
        ideas = render(_TEMPLATE, "ideas", found, _IDEAS_SHOWN)
        return {"tab": render(_TEMPLATE, "ideas_tab"), "ideas": ideas}

    @handles("answers_of")
    def show_answers(self, message: Message) -> None:
        student, _, which = message.value.partition(":")
        book = read_gradebook(*self._class)
        pupil = next((each for each in book.students if each.id == student), None)
        task = next((each for each in book.assignments if each.id == which), None)
        if pupil and task:
            done = read_attempt(*self._class, task.id, pupil.id) or []
            sheet = answer_sheet(done) if isinstance(done, Marks) else [*map(_in_a_game, done)]
            self._screen.dialog(pupil.name, render(_TEMPLATE, "answers", book, pupil, task, sheet))

    @handles("report")
    def send_report(self, message: Message) -> None:
        sheet, separator = message.value, ";" if "semicolons" in message.form else ","
        check_choice("The report cannot be {value}.", sheet, [GRADEBOOK, *REPORTS])
        self._hand_ins.settle()
        if sheet == GRADEBOOK:
            book = read_gradebook(*self._class)
            rows = ((each.name, each.school_id, book.marks_of(each)) for each in book.students)
            text = gradebook_csv([task.title for task in book.assignments], rows, separator)
        else:
            marked, self._remarks = count_once(read_marked_work(*self._class))
            if not marked:
                raise BadOption(
                    tr("There is no work to report yet. Set a lesson, or add hand-in files.")
                )
            text = as_csv(REPORTS[sheet].rows(marked), separator)
        self._screen.download(file_stem(self._overview.roster.name) + sheet, text)

    @handles("upload")
    def add_hand_ins(self, message: Message) -> None:
        try:
            if len(message.data) > LARGEST_SAVE:
                limit = LARGEST_SAVE // 10**6
                raise BadFile(
                    tr("It is over {limit} MB. Unzip it, and add the hand-ins.", limit=limit)
                )
            handed = list(hand_in_files(message.value, message.data))
        except BadFile as error:
            self._remarks.append(tr("Unreadable: {file}. {why}", file=message.value, why=error))
            return
        contested = self._hand_ins.contested(handed)
        for each in handed:
            try:
                filed = self._hand_ins.add(each, contested=each.file in contested)
                self._remarks.append(_told(filed))
            except BadFile as error:
                self._remarks.append(tr("Unreadable: {file}. {why}", file=each.file, why=error))

    @handles("whose")
    def place_hand_in(self, message: Message) -> None:
        verb, _, which = message.value.partition(":")
        self._screen.notice = None
        if verb == "discard":
            self._hand_ins.discard(which)
        else:
            self._remarks.append(_told(self._hand_ins.give(which, message.form.get("student", ""))))


def _told(filed: Filed) -> str:
    if not filed.student:
        return tr(
            "It is not clear whose {file} is, so it is waiting for you to say.", file=filed.file
        )
    told = tr(
        "{file} is in the row of {name}, under {title}.",
        file=filed.file,
        name=filed.student,
        title=filed.title,
    )
    copied = tr("{name} has handed in a copy of the same work.", name=filed.copy_of)
    return f"{told} {copied}" if filed.copy_of else told


def _in_a_game(answer: GameAnswer) -> SheetLine:
    shown = translated(answer.question)
    given = ", ".join(translated_answers(answer.question, answer.given)) or tr("(not answered)")
    key = "" if answer.right else tr("The answer is {answer}", answer=key_in_words(shown))
    return SheetLine(key, shown.prompt, [given], answer.right)
