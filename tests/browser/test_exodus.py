from itertools import combinations

import pytest
from playwright.sync_api import expect

import chemplay
from chemplay.games.exodus.moves import Build
from chemplay.questions.question import Question
from tests.browser.sites import on_every_host
from tests.browser.tables import Table
from tests.games.exodus.positions import asking, position, score, seat
from tests.playing import finished

BOXES = (
    "all => all.map(e => e.getBoundingClientRect()).map(b => [b.left, b.top, b.right, b.bottom])"
)


@pytest.fixture
def table(show):
    return show(chemplay.play("exodus", pace=0))


@on_every_host
def test_a_game_is_played_on_the_map_across_a_reload(page, app, tmp_path):
    page.emulate_media(color_scheme="dark")
    table = Table.in_app(page, app, "theme=light", game="exodus")
    expect(table.root).not_to_have_css("color-scheme", "dark")
    table.open(chemplay.new_match("exodus", players=4, seed=2), tmp_path)
    table.play_on(most=8)
    table.page.reload()
    table.play_on(most=4)
    own = [type(step.move) for step in table.stored_match().steps if step.seat == 0]
    assert len(own) >= 12
    assert Build in own


def test_the_results_have_the_tickets_made_and_the_questions_missed(table, tmp_path):
    match = finished(("exodus", "standard", 4), seed=2)
    match.save(tmp_path / "over.json")
    table.upload(tmp_path / "over.json")
    mine = match.state.board.players[0]
    assert all((match.over, mine.done, mine.right_levels, mine.missed))
    expect(table.root).to_contain_text(f"You: {match.outcome.scores[0]} points")
    expect(table.root.locator(".cp-ex-missed .cp-ex-marked")).to_have_count(len(mine.missed))
    table.root.locator(".cp-ex-ticket").first.click()
    expect(table.page.get_by_role("dialog")).to_contain_text("Atom economy")


def test_a_build_and_a_typed_answer_by_keyboard(table, tmp_path):
    keyboard = table.page.keyboard
    table.open(
        asking(Question("number", 2, "Half?", unit="g", answers=("0.5",))).after(0), tmp_path
    )
    lane = table.root.get_by_role("button", name="Nitric acid tower – Brine well")
    lane.press("Enter")
    expect(table.key("build")).to_be_focused()
    keyboard.press("Escape")
    expect(table.key("build")).to_have_count(0)
    expect(lane).to_be_focused()
    keyboard.press("ArrowLeft")  # Arrows reach what Tab passes over.
    expect(table.root.locator(".cp-ex-map [tabindex='-1']:focus")).to_have_count(1)
    table.key("draw").focus()
    for _ in range(2):
        keyboard.press("t")
    expect(table.root.locator(".cp-ex-open:focus")).to_have_count(1)
    lane.press("Enter")
    expect(table.key("build")).to_be_focused()
    table.changing(lambda: keyboard.press("Enter"))
    keyboard.type("a lot\n")
    expect(table.prompt).to_contain_text("just a number")
    expect(table.root.get_by_role("textbox")).to_have_value("a lot")
    keyboard.press("Control+A")
    table.changing(lambda: keyboard.type("0,5 g\n"))
    assert score(table.stored_match()).questions == 2


def test_labels_do_not_overlap(table, tmp_path):
    offered = seat("red green blue", offer=("ammonium nitrate", "PVC"), sticks=3)
    table.open(position(offered, seat(), seat(), seat()), tmp_path)
    labels = table.root.locator(".cp-ex-unit, button.cp-ex-cost").evaluate_all(BOXES)
    assert len(labels) == 30 + 62
    for a, b in combinations(labels, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    spill = (
        "all => all.filter(e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)"
    )
    assert table.root.locator(".cp-ex-unit").evaluate_all(spill) == []
