"""Every game and the bench, to the end, by keyboard alone and by touch alone."""

import pytest
from playwright.sync_api import expect

import chemplay
from tests.browser.harness import PHONE, ZOOMED
from tests.browser.people import Finger, Keyboard

# The smallest window that each would meet, where most is out of sight.
WINDOWS = {Keyboard: ZOOMED, Finger: PHONE}
# Each seed gives a short game, in which the player makes at least these kinds of move.
GAMES = {
    ("chemistry-set", Keyboard, 6): "KeepHand Start Attach AddHydrogens Scrap Discard EndTurn",
    ("chemistry-set", Finger, 9): "Start Attach AddHydrogens DoubleBond Discard EndTurn",
    ("molecuwars", Keyboard, 49): "Seed Play Partner Bond Block Use Absorb EndTurn",
    ("molecuwars", Finger, 49): "Seed Play Partner Bond Block Use Absorb EndTurn",
    ("molecuwars", Keyboard, 12): "Attack Launch",
    ("molecuwars", Finger, 12): "Attack Launch",
    ("exodus", Keyboard, 14): "KeepTicket DrawCards Build Answer Skip DrawTickets EndTurn",
    ("exodus", Finger, 11): "KeepTicket DrawCards Build Answer Skip DrawTickets EndTurn",
    ("valence", Keyboard, 28): "KeepHand Play Recycle Activate Attack EndTurn",
    ("valence", Finger, 29): "KeepHand Play Recycle Fuse Attack EndTurn",
}


@pytest.mark.parametrize(("game", "by", "seed"), GAMES)
def test_a_game_is_played_to_its_end_on_the_cards(show, game, by, seed):
    table = show(chemplay.play(game, seed=seed, pace=0), size=WINDOWS[by], by=by)
    for seat in table.root.get_by_role("radio", name="Normal bot").all()[:2]:
        table.use(seat)
    table.start(*["Metallurgist"] * (game == "valence"))
    table.play_on()

    match = table.stored_match()
    assert match.over
    made = {type(step.move).__name__ for step in match.steps if step.seat == 0}
    assert made >= set(GAMES[game, by, seed].split())
    expect(table.root).to_contain_text(f"You: {match.outcome.scores[0]} ")
    table.use(table.button("Rematch"))
    expect(table.prompt).to_be_in_viewport()


@pytest.mark.parametrize("by", [Keyboard, Finger])
def test_a_hunt_for_isomers_is_finished(show, by):
    bench = show(chemplay.bench(), size=WINDOWS[by], by=by)
    bench.write(bench.root.get_by_label("A formula to hunt"), "C3H6")
    bench.play(bench.button("Hunt"))
    for key in ("start", "open:0:0", "open:1:0", "bond:0:1", "fill"):
        bench.press(key)
    expect(bench.root).to_contain_text("found 1 of 2")
    for key in ("clear", "start", "open:0:0", "open:1:0"):
        bench.press(key)
    bench.press("tool:join", "atom:0", "atom:2")
    bench.press("fill")
    expect(bench.root).to_contain_text("all 2 found")
    expect(bench.root.locator(".cp-fb-finds")).to_contain_text("cyclopropane")
