import subprocess
import zipfile

import pytest
from playwright.sync_api import expect

from chemplay.cli import main
from tests.browser import servers
from tests.browser.tables import Table
from tests.browser.test_classroom import press, type_in
from tests.packs.samples import ELEMENTS, MARKUP, QUIZ, saved


def answer_a_question_from_the_quiz(page):
    """Build as soon as the hand allows it, since a question follows."""
    table, question = Table(page, None), page.locator("form.cp-ex-question")
    expect(table.root.locator(".cp-yours")).to_be_visible(timeout=60_000)
    first = table.root.locator("[data-move]").first
    while not question.count():
        table.changing(lambda: first.dispatch_event("click"))
        expect(table.root.locator(".cp-yours")).to_be_visible()
    prompt = question.locator(".cp-ex-stem").inner_text()
    name = prompt.removeprefix(f"{MARKUP} Symbol of ").rstrip("?")
    question.get_by_role("button", name=ELEMENTS[name], exact=True).click()
    expect(table.root).to_contain_text("Right! +1")


def test_an_uploaded_question_is_asked_in_the_classs_game(quick_page, app, tmp_path):
    (tmp_path / "Symbols.csv").write_bytes(QUIZ.replace(b",", b";").decode().encode("utf-16"))
    teacher, ada = quick_page(), quick_page()
    teacher.goto(app.teachers_link)
    type_in(teacher, "Name of a new class", "Quiz day")
    invitation = teacher.locator(".cp-invite a").get_attribute("href")
    ada.goto(app.on_host(invitation), wait_until="commit")
    press(teacher, "Your own questions")
    with teacher.expect_download() as download:
        press(teacher, "Template for Excel")
    assert zipfile.is_zipfile(download.value.path())
    with teacher.expect_file_chooser() as chooser:
        press(teacher, "Add questions from a file")
    chooser.value.set_files(tmp_path / "Symbols.csv")
    expect(teacher.get_by_role("list", name="Skipped")).to_contain_text("Row 12")
    press(teacher, "Add to the pack", "Set The Chemical Exodus with this pack")
    teacher.locator("[value=rulebook]").check()
    press(teacher, "Set this game")
    type_in(ada, "Name", "Ada")
    expect(teacher.locator(".cp-roll")).to_contain_text("1 of 1 here")
    press(teacher, "Seat the class")
    answer_a_question_from_the_quiz(ada)


def test_voila_serves_a_published_folder_and_asks_a_question_from_its_pack(page, tmp_path):
    site, chosen = tmp_path / "site", ["--games", "exodus", "--lessons"]
    assert main(["publish", str(site), *chosen, "--pack", str(saved(tmp_path))]) == 0
    voila = [servers.BIN / "voila", "--port={port}", "--no-browser", "--Voila.ip=127.0.0.1"]
    with servers.Server(tmp_path / "server", *voila, cwd=site) as server:
        page.goto(server.url)
        page.get_by_role("link", name="The Chemical Exodus").click(timeout=90_000)
        page.locator("[value=rulebook]").check(timeout=90_000)
        page.get_by_role("button", name="Start game").click()
        answer_a_question_from_the_quiz(page)
        assert {server.status(f"voila/{way}/pack.json") for way in ("files", "render")} <= {
            403,
            404,
        }


@pytest.mark.installs
def test_a_published_folder_carries_a_chemplay_that_can_be_built(tmp_path):
    assert main(["publish", str(tmp_path)]) == 0
    source = (tmp_path / "binder" / "requirements.txt").read_text().strip()
    subprocess.run(["uv", "build", "-q", "--wheel", "-o", "dist", source], cwd=tmp_path, check=True)
    with zipfile.ZipFile(next((tmp_path / "dist").glob("*.whl"))) as wheel:
        names = wheel.namelist()
        needs = wheel.read(next(name for name in names if name.endswith("METADATA")))
    assert {"chemplay/server/notebooks/home.ipynb", "chemplay/ui/static/main.js"} <= set(names)
    assert b"Requires-Dist: rdkit" in needs


@pytest.mark.parametrize("host", ["server"])
def test_a_teacher_pastes_a_quiz_and_names_a_sheets_columns(page, app, tmp_path):
    (tmp_path / "toets.csv").write_text("Vraag;Een;Twee;Goed\nHalogeen?;argon;broom;B\n")
    page.goto(app.teachers_link)
    type_in(page, "Name of a new class", "Paste day")
    press(page, "Your own questions")
    page.get_by_text("Or type or paste questions").click()
    page.locator("#cp-pasted").fill("1. Which is a halogen?\na) argon\n*b) bromine")
    press(page, "Read these questions")
    expect(page.locator(".cp-pack-questions")).to_contain_text("✓ bromine")
    press(page, "Cancel")
    with page.expect_file_chooser() as chooser:
        press(page, "Add questions from a file")
    chooser.value.set_files(tmp_path / "toets.csv")
    for number, role in enumerate(["question", "choice", "choice", "right"], 1):
        page.get_by_label(f"What column {number} holds").select_option(role)
    page.get_by_label("The first question is in row").fill("2")
    press(page, "Read it with these columns")
    expect(page.locator(".cp-pack-questions")).to_contain_text("✓ broom")
