import json

import pytest
from markupsafe import escape
from playwright.sync_api import expect

import chemplay
from chemplay.store.schema import owner_of
from chemplay.store.tables import SharedTable
from chemplay.ui.table.shared_session import SharedSession
from tests import databases
from tests.browser.servers import wait_until
from tests.browser.shared import SharedGame, Traffic
from tests.twins import twin_of
from tests.ui.pages import Page


def check_nothing_hidden_crossed(game, traffic, seat):
    """Every frame that came is the one that other hidden cards would have given."""
    secret = game.tables[seat].page.evaluate("localStorage['chemplay:secret']")
    table = Page(chemplay.join(), secret=secret).shown.table
    table.sit(session := SharedSession(SharedTable(game.database, game.code, owner_of(secret))))
    ended, sent = game.match, list(traffic.from_chemplay())
    assert {message["type"] for message in sent} <= {"frame", "receipt", "dialog", "who", "toast"}
    for toast in (each for each in sent if each["type"] == "toast"):  # It tells of the album.
        made = ended.observe(None).view.benches[seat].made
        assert any(card.molecule.name.lower() in str(toast).lower() for card in made), toast
    frames = [each for each in sent if each["type"] == "frame" and each["code"]]
    frames = [each for each in frames if each["revision"] is not None]  # Once it is dealt.
    assert frames[-1]["over"]
    match = ended.after(0)
    for frame in frames:
        for step in ended.steps[match.revision : frame["revision"]]:
            match.play(step.move, step.seat)
        session.match = twin_of(match, seat, match.revision)
        expected = table.frame().regions
        for name, html in frame["regions"].items():
            about_seats = name in ("others", "reward") or "to join. Give them the code" in html
            assert about_seats or html == expected[name], (name, frame["revision"])
    assert str(ended.setup.seed) not in "".join(traffic.raw)


def check_no_answer_came_early(match, traffic):
    def shown(question):
        return f">{escape(question.explanation)}<"

    replayed, answered = match.after(0), {}
    for step in match.steps:
        question = replayed.state.question
        replayed.play(step.move, step.seat)
        if question and replayed.state.question is None:
            answered.setdefault(shown(question), replayed.revision)
    assert answered
    for frame in (each for each in traffic.from_chemplay() if each.get("code")):
        text = json.dumps(frame, ensure_ascii=False)
        assert not [why for why, at in answered.items() if frame["revision"] < at and why in text]
    unasked = {shown(q) for pile in match.state.piles.values() for q in pile} - set(answered)
    everything = json.dumps(list(traffic.from_chemplay()), ensure_ascii=False)
    assert any(why in everything for why in answered)
    assert not [why for why in unasked if why in everything]


@pytest.mark.parametrize("name", chemplay.GAMES)
def test_a_game_between_two_profiles_sends_neither_what_is_hidden(quick_page, app, name):
    pages = quick_page(), quick_page()
    traffics = [Traffic(page) for page in pages]
    game = SharedGame.begin(app, *pages, name, *["Short"] * (name == "exodus"))
    game.play_on()
    for seat, traffic in enumerate(traffics):
        expect(game.tables[seat].button("Save file")).to_be_visible()
        check_nothing_hidden_crossed(game, traffic, seat)
        if name == "exodus":
            check_no_answer_came_early(game.match, traffic)


@pytest.mark.parametrize("host", ["kernel"])  # For the class server, see benchmarks/kills.py.
def test_kills_in_mid_move_lose_no_move_that_was_shown_and_apply_none_twice(quick_page, own_app):
    game = SharedGame.begin(own_app, quick_page(), quick_page())
    game.play_on(most=4)
    shown = game.match.steps

    def everyone_reloads():
        for table in game.tables:
            table.page.reload(wait_until="commit")
        for table in game.tables:
            revision = str(game.match.revision)
            expect(table.root).to_have_attribute("data-revision", revision, timeout=60_000)

    def click_and_leave_the_kernel_waiting():
        table, button = game.await_decision()
        button.evaluate("button => { button.click(); button.click(); }")
        table.page.wait_for_timeout(500)

    # The kernel dies inside the move, before it can commit.
    with databases.locked(own_app.place):
        click_and_leave_the_kernel_waiting()
        for kernel in own_app.kernels():
            kernel.kill()
    everyone_reloads()
    assert game.match.steps == shown

    # The server dies after the commit, before any page has heard of it.
    with databases.locked(own_app.place):
        click_and_leave_the_kernel_waiting()
        own_app.process.suspend()
    wait_until(lambda: len(game.match.steps) > len(shown))
    assert {table.revision for table in game.tables} == {str(len(shown))}
    own_app.stop(abruptly=True)
    own_app.start()
    everyone_reloads()
    assert (game.match.steps[:-1], game.match.revision) == (shown, len(shown) + 1)
    game.play_on(most=3)
