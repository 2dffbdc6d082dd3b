"""A teacher's own questions, benches and puzzles in a notebook: kept, handed in and marked."""

import csv
import json

import nbformat
import pytest

import chemplay
from chemplay.cli import main
from chemplay.hosts.jupyter import notebook_lesson
from chemplay.packs.pack import Pack
from tests.ui.pages import Page

CELLS = (
    "halogen = chemplay.ask(prompt='Pick a halogen.', right='iodine', wrong={'iron': 'A metal.'})",
    "mass = chemplay.ask(prompt='What is the molar mass of CO₂?', right=44, unit='g/mol')",
    "bench = chemplay.bench(target='water', marked=True)",
    "hand_in = chemplay.hand_in(title='The halogens')",
)


@pytest.fixture(autouse=True)
def new_kernel(monkeypatch):
    monkeypatch.setattr(notebook_lesson, "_made", {})


def run_all(secret="a browser", kept=None):
    notebook_lesson._made.clear()
    exec("\n".join(CELLS), {"chemplay": chemplay}, widgets := {})
    return {
        name: Page(widget, secret=secret, kept=(kept or {}).get(name, ""))
        for name, widget in widgets.items()
    }


def do_it(pages):
    pages["halogen"].press("iron")
    pages["halogen"].press("iodine")
    pages["mass"].drop("44", "answer")
    pages["bench"].widget.molecule = "water"


def state_of(pages):
    return [pages[name].widget.value for name in ("halogen", "mass")], pages["bench"].widget.solved


def kept_by(pages):
    return {name: page.reply("keep")["text"] for name, page in pages.items()}


def test_work_is_kept_by_the_store_and_by_the_browser():
    do_it(pages := run_all())
    assert "A metal." in pages["halogen"].text()
    assert pages["hand_in"].reply("keep")["progress"] == "3 3"
    assert state_of(run_all()) == (["iodine", "44"], True)
    assert state_of(run_all("a server that forgot", kept_by(pages))) == (["iodine", "44"], True)
    assert state_of(run_all("someone else")) == ([None, None], False)


def test_a_hand_in_carries_the_work_to_another_device_and_clearing_clears_every_part():
    do_it(pages := run_all())
    other = run_all("another laptop")
    other["hand_in"].upload(kept_by(pages)["hand_in"].encode())
    assert state_of(other) == (["iodine", "44"], True)
    assert state_of(run_all("forgot again", kept_by(other))) == (["iodine", "44"], True)
    other["hand_in"].send("clear")
    assert state_of(other) == state_of(run_all("next", kept_by(other))) == ([None, None], False)


def test_the_teachers_notebook_marks_hand_ins_and_goes_into_a_pack(tmp_path, capsys):
    do_it(pages := run_all())
    work = json.loads(kept_by(pages)["hand_in"]) | {"nickname": "Ada"}
    (folder := tmp_path / "handed in").mkdir()
    (folder / "ada.json").write_text(json.dumps(work))
    cells = [nbformat.v4.new_code_cell(each) for each in ("import chemplay", *CELLS)]
    cells.insert(1, nbformat.v4.new_markdown_cell("Group 7 is *reactive*."))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), notebook := tmp_path / "mine.ipynb")

    assert main(["report", str(folder), "--notebook", str(notebook)]) == 0
    assert capsys.readouterr().out.startswith("Marked one hand-in.")
    with (folder / "gradebook.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["Name"], row["The halogens"]) == ("Ada", "67")  # Two of three at the first try.

    assert main(["pack", str(tmp_path / "pack.json"), "--notebook", str(notebook)]) == 0
    (lesson,) = Pack.read(tmp_path / "pack.json").checked().lessons
    assert (lesson.name, len(lesson.parts)) == (work["lesson"], 3)
    assert lesson.written["opening"][0].prose == "Group 7 is *reactive*."


@pytest.mark.parametrize(
    ("text", "why"),
    [("[1", "is not a Jupyter notebook"), ("[1]", "is not a Jupyter notebook"), ("{}", "is not a")],
)
def test_what_is_no_notebook_is_refused(tmp_path, text, why):
    (file := tmp_path / "mine.ipynb").write_text(text)
    with pytest.raises(chemplay.ChemplayError, match=why):
        notebook_lesson.read_notebook_lesson(file)


def test_a_notebook_that_fails_names_the_cause(tmp_path):
    cells = [nbformat.v4.new_code_cell("1 / 0")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), file := tmp_path / "mine.ipynb")
    with pytest.raises(
        chemplay.ChemplayError, match=r"failed\. ZeroDivisionError: division by zero"
    ):
        notebook_lesson.read_notebook_lesson(file)


def test_a_cell_that_is_run_again_replaces_its_parts_in_their_place(monkeypatch):
    for cell, run, prompt in (("a", "1", "Old?"), ("b", "2", "Second?"), ("a", "3", "New?")):
        monkeypatch.setattr(notebook_lesson, "running_cell", lambda cell=cell, run=run: (cell, run))
        chemplay.ask(prompt=prompt, right="yes")
    lesson, _ = notebook_lesson.whole_lesson("Title")
    assert [lesson.asks(key) for key in lesson.parts] == ["New?", "Second?"]


def test_nothing_that_a_browser_gets_depends_on_the_key():
    def sent(right, wrong):
        page = Page(chemplay.ask(prompt="Which?", right=right, wrong=[wrong]), secret=right)
        return page.regions, page.widget._settings, page.widget._repr_mimebundle_()[0]["text/html"]

    assert sent("iodine", "iron") == sent("iron", "iodine")


def test_several_right_answers_are_all_to_be_ticked():
    question = chemplay.ask(prompt="Which are halogens?", right=["F", "Cl"], wrong=["Fe"])
    page = Page(question)
    ticks = {box.parent.get_text().strip(): box["value"] for box in page.select("[type=checkbox]")}
    page.drop(f"{ticks['Cl']} {ticks['F']}", "answer")
    assert (sorted(question.answer), question.correct) == (["Cl", "F"], True)


def test_a_puzzle_is_made_from_a_match_and_solved_by_its_moves():
    match, bot = chemplay.new_match("chemistry-set", seed=7), chemplay.bot(seed=1)
    while not match.observe(0).view.benches[0].made:
        match.play(bot.choose(match.observe(match.to_act)))
    with pytest.raises(
        chemplay.ChemplayError, match=r"goal cannot be None\. Choose from: '(.*?)'"
    ) as e:
        chemplay.puzzle(match)
    goal = str(e.value).split("'")[1]
    page = Page(chemplay.puzzle(match, goal=goal.lower().rstrip("."), hints=["Look at your hand."]))
    hand_in = Page(chemplay.hand_in(title="A puzzle"))
    assert goal in page.text("prompt")
    page.press("Hint")
    assert "Look at your hand." in page.text("prompt")
    while page.moves:
        page.make(bot.choose(page.match.observe(0)))
    assert "Solved!" in page.text()
    assert hand_in.reply("keep")["progress"] == "1 1"


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: chemplay.ask(), "either the name of one of our questions, or your own"),
        (lambda: chemplay.ask("Which?", right="a"), "with each part named"),
        (lambda: chemplay.ask(prompt="Which?"), "needs its answer"),
        (lambda: chemplay.ask(prompt="", right="a"), "prompt has to be a text"),
        (lambda: chemplay.ask(prompt="Which?", right="a", wrong=["a"]), "given twice"),
        (lambda: chemplay.ask(prompt="Which?", right=True), "right has to be a text"),
        (lambda: chemplay.ask(prompt="Which?", right="a", unit="g"), "for a number"),
        (lambda: chemplay.ask(prompt="Which?", right=1, within=-1), "within has to be a number"),
        (lambda: chemplay.bench(marked=True), "needs a target"),
        (lambda: chemplay.hand_in(), "a title for this notebook's own work"),
        (lambda: chemplay.hand_in(title="Empty"), "nothing of its own to hand in"),
        (lambda: chemplay.puzzle("ph/further", goal="Win."), "made from a match"),
    ],
)
def test_a_call_that_will_not_do_says_why(call, why):
    with pytest.raises(chemplay.ChemplayError, match=why):
        call()
