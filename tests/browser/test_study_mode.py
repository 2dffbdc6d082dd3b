"""Study mode's tasks in a real page."""

import pytest
from playwright.sync_api import expect

import chemplay
from tests.browser.axe import faults
from tests.browser.sites import on_every_host
from tests.browser.tables import Table
from tests.study.playing import asking, at_task, of_kind, record, right_reply


def opened(table, match, folder):
    match.save(folder / "game.json")
    table.upload(folder / "game.json")
    task = table.root.locator(".cp-task")
    expect(task).to_have_attribute("data-key", f"task:{len(record(match).verdicts)}")
    return task


@on_every_host
def test_a_pipe_is_balanced_and_a_mass_is_missed_by_keyboard_alone(page, app, tmp_path):
    table, keys = Table.in_app(page, app, game="exodus"), page.keyboard
    table.start("Study mode")
    expect(table.key("hint")).to_have_text("Hint (3)")

    match = at_task("exodus", of_kind("balance"))
    task = opened(table, match, tmp_path)
    expect(task.locator("select").first).to_be_focused()
    for digit in right_reply(match).given:
        keys.press(digit)
        keys.press("Tab")
    table.changing(lambda: keys.press("Enter"))
    expect(table.root.locator(".cp-praise")).to_contain_text("Balanced, each side has")

    task = opened(table, at_task("exodus", of_kind("kept")), tmp_path)
    expect(task.locator("input")).to_be_focused()
    keys.type("1")
    table.changing(lambda: keys.press("Enter"))
    expect(task).to_contain_text("Mass is conserved")
    keys.press("Tab")
    table.changing(lambda: keys.press("Enter"))
    expect(task).to_have_count(0)
    assert not record(table.match).verdicts[-1].right


@pytest.mark.parametrize("game", chemplay.GAMES)
def test_a_task_with_its_hint_fits_a_laptop_and_a_phone_and_passes_axe(show, game, tmp_path):
    table = show(chemplay.play(game, pace=60))
    match = at_task(game, lambda match: len(asking(match).task.choices) > 3)
    task = opened(table, match, tmp_path)
    table.play(table.key("hint"))
    assert faults(table.page) == []
    for width, height in ((1366, 768), (390, 844)):
        table.page.set_viewport_size({"width": width, "height": height})
        assert task.evaluate(
            "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
        ) == [0, 0]
        for choice in task.locator(".cp-task-choice").all():
            expect(choice).to_be_in_viewport(ratio=1)
            assert min(choice.bounding_box()[side] for side in ("width", "height")) >= 44
    table.play(table.key("skip"))
    assert faults(table.page) == []
