"""A class on a real JupyterHub."""

import csv
import json
import re
import urllib.error
import urllib.request
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from chemplay.store.database import Database
from chemplay.store.tables import SharedTable
from tests.browser.lessons import LessonPage
from tests.browser.tables import Table, run_all_cells
from tests.browser.test_classroom import press, type_in
from tests.browser.test_term import downloaded

pytest.importorskip("jupyterhub")

from tests.browser.hubs import TEACHER, Hub

PASSWORD = "only-for-the-class-server"


def in_lab(hub, page, name, notebook):
    hub.open_notebook(page, name, notebook)
    run_all_cells(page)
    return page


def play_until_each_has_answered(pages):
    answered = set()
    while len(answered) < len(pages):
        for name, page in pages.items():
            moves = page.locator(".cp-moves [data-move]")
            listed = moves.evaluate_all("all => all.map(button => button.dataset.move)")
            if kinds := [json.loads(each)["move"] for each in listed]:
                wanted = ("draw-cards",) if name in answered else ("answer", "build")
                at = next((kinds.index(kind) for kind in wanted if kind in kinds), 0)
                Table(page, None).changing(partial(moves.nth(at).dispatch_event, "click"))
                answered |= {name} if kinds[at] == "answer" else set()
            page.wait_for_timeout(30)


def game_marks(hub, pages):
    """What each student should have, from their seat's record in the match itself."""
    code = next(iter(pages.values())).locator("[data-code]").get_attribute("data-code")
    with closing(Database(hub.place)) as database:
        players = SharedTable(database, code).look()[1].state.board.players
    marks = {}
    for name, page in pages.items():
        seat = int(
            re.search(r"cp-seat-(\d)", page.locator(".cp-score.cp-mine").get_attribute("class"))[1]
        )
        right, wrong = len(players[seat].right_levels), len(players[seat].missed)
        marks[name] = str(round(100 * right / (right + wrong)))
    return marks


def relayed(hub, token, call):
    hello = {"kernel": "k", "widget": 0, "call": call, "content": {"do": "hello"}}
    request = urllib.request.Request(
        f"{hub.service}relay", json.dumps(hello).encode(), {"Authorization": f"token {token}"}
    )
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return answer.read().decode()
    except urllib.error.HTTPError as error:
        return error.code


def test_a_teacher_sets_a_lesson_and_a_game_and_two_students_do_them_in_lab(quick_page, tmp_path):
    with Hub(tmp_path, PGPASSWORD=PASSWORD) as hub:
        teacher = hub.log_in(quick_page(), TEACHER, then="services/chemplay/teacher")
        pupils = {name: hub.log_in(quick_page(), name) for name in ("ada", "bo")}
        type_in(teacher, "Name of a new class", "9B")
        code = teacher.locator("[data-class]").get_attribute("data-class")
        press(teacher, "Set a lesson or a game", "The Chemical Exodus")
        teacher.locator("[value=rulebook]").check()
        press(teacher, "Set this game")
        for name, page in pupils.items():
            type_in(in_lab(hub, page, name, "notebooks/join.ipynb"), "Code", code)
            expect(page.get_by_role("heading", name=f"You're in, {name}!")).to_be_visible()
        press(teacher, "Seat the class")
        for page in pupils.values():
            expect(page.locator(".cp-exodus.cp-table")).to_be_visible()
        play_until_each_has_answered(pupils)
        in_game = game_marks(hub, pupils)
        press(teacher, "End the games", "Yes, end them", "Set something else", "How many bonds?")

        for name, page in pupils.items():
            lesson = LessonPage(
                in_lab(hub, page, name, "lessons/01-bond-counts.ipynb"), hub, "bond-counts"
            )
            expect(lesson.hand_in).to_contain_text("your teacher sees this work", timeout=90_000)
            choices = lesson.lesson.questions["exit"].choices
            lesson.answer("exit", next(each for each in choices if each.right == (name == "ada")))
        lesson.solve("from-names")
        lesson.solve("one-too-many")

        press(teacher, "Gradebook")
        _, *rows = csv.reader(downloaded(teacher, "Download the gradebook").splitlines())
        assert rows == [["ada", "", in_game["ada"], "25"], ["bo", "", in_game["bo"], "50"]]

        kernels = [each.environ() for each in hub.kernels()]
        assert {each["JUPYTERHUB_USER"] for each in kernels} == {"ada", "bo"}
        assert not any(PASSWORD in str(each) or str(hub.data) in str(each) for each in kernels)
        assert not any(
            code.encode() in each.read_bytes() for each in hub.homes.rglob("chemplay.sq*")
        )
        assert "over TCP" not in hub.output
        assert hub.data.stat().st_mode & 0o077 == 0
        token = kernels[0]["JUPYTERHUB_API_TOKEN"]
        assert "for the Hub's teachers" in relayed(hub, token, {"type": "Teach"}).replace(
            "&#39;", "'"
        )
        assert relayed(hub, "a guess", {"type": "Teach"}) == 403
        assert relayed(hub, token, {"type": "Anything"}) == 400
