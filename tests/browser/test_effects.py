"""Effects and sounds, as a browser plays them."""

import pytest
from playwright.sync_api import expect

import chemplay
from tests.browser.harness import Shown
from tests.browser.tables import Table
from tests.games.chemistry_set import positions as chemistry_set
from tests.games.valence.positions import aim, position
from tests.ui.classes import Teacher, arrive

# Notes each effect as it starts, and counts the voices that are started.
SPY = """
window.effects = [];
window.voices = 0;
new MutationObserver((changes) => {
  for (const box of changes.flatMap((change) => [...change.addedNodes])) {
    if (!box.matches?.(".cp-cue")) continue;
    effects.push([box.classList[1], box.getBoundingClientRect().toJSON()]);
  }
}).observe(document, { childList: true, subtree: true });
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) {
  voices++;
  start.apply(this, when);
};
"""


@pytest.fixture
def spied(new_page):
    page = new_page()
    page.add_init_script(SPY)
    return page


def after_next_frame(page, expression):
    return page.evaluate(f"new Promise(requestAnimationFrame).then(() => {expression})")


def strike(table, attacker):
    table.press(f"at:{attacker}", "at:1")
    return after_next_frame(table.page, "voices")


@pytest.mark.parametrize("host", ["server", "site"])
def test_a_molecule_turns_on_its_way_to_its_card_and_leaves_nothing(spied, app, tmp_path):
    table = Table.in_app(spied, app)
    table.open(chemistry_set.position(molecules=["C(H)(H)H"]), tmp_path)
    table.press("card:H:0", "atom:0:0:0")
    table.play(table.button("End turn"))
    model = spied.locator(".cp-cue-molecule svg")
    expect(model.locator(".cp-ball")).to_have_count(5)
    assert model.evaluate("""async (svg) => {
      const pose = svg.innerHTML;
      while (svg.isConnected && svg.innerHTML === pose) await new Promise(requestAnimationFrame);
      return svg.innerHTML !== pose;
    }""")
    expect(spied.locator(".cp-cue")).to_have_count(0)
    assert spied.evaluate("voices") > 0


def test_a_blow_lands_on_a_zoomed_card_and_is_in_nobodys_way(spied):
    match = position(table="3/3", their_table="1/2")
    table = Shown(spied, chemplay.play(match))
    table.root.evaluate("root => root.style.zoom = 0.8")
    target = f"at:{aim(match, '1/2')}"
    card = table.key(target).bounding_box()
    table.press(f"at:{aim(match, '3/3')}", target)
    effects = dict(after_next_frame(spied, "effects"))
    assert list(effects) == ["cp-cue-strike", "cp-cue-hit", "cp-cue-shatter"]
    assert {side: effects["cp-cue-hit"][side] for side in card} == pytest.approx(card, abs=1)
    expect(table.key(target)).to_have_count(0)  # Its broken copies are not taken for it.
    middle = [card["x"] + card["width"] / 2, card["y"] + card["height"] / 2]
    assert spied.evaluate("at => !document.elementFromPoint(...at).closest('.cp-cues')", middle)
    spied.wait_for_function(
        "!document.getAnimations().length && !document.querySelector('.cp-cue')"
    )


def test_sound_waits_for_a_touch_and_its_switch_is_remembered(spied):
    spied.emulate_media(reduced_motion="reduce")
    table = Shown(spied, chemplay.play(position(table="1/1, 1/2, 1/3")))
    table.changing(lambda: spied.locator("[data-move]").first.dispatch_event("click"))
    assert after_next_frame(spied, "voices") == 0
    assert strike(table, 3) > 0
    assert spied.evaluate("effects") == []
    table.use(table.button("Sound"))
    spied.reload()
    expect(table.button("Sound")).to_have_attribute("aria-pressed", "false")
    assert strike(table, 4) == 0


def test_a_signed_in_student_starts_silent_each_time(spied):
    teacher = Teacher()
    arrive(teacher.code, "Ada", secret="laptop")
    spied.add_init_script("localStorage['chemplay:secret'] = 'laptop'")
    table = Shown(spied, chemplay.play(position(table="1/1, 1/2")))
    assert strike(table, 2) == 0
    table.use(table.button("Sound"))
    switched = after_next_frame(spied, "voices")
    assert strike(table, 3) > switched
    spied.reload()
    expect(table.button("Sound")).to_have_attribute("aria-pressed", "false")
