"""The effects and sounds that a table asks for, and Valence's pictures."""

import json
import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

import chemplay
from chemplay.games.chemistry_set.moves import EndTurn
from chemplay.games.valence.pool import pool
from chemplay.ui import assets
from chemplay.ui.table.game_table import table_styles
from chemplay.ui.valence import art, faces, flask
from tests.games.chemistry_set import positions as chemistry_set
from tests.games.valence.positions import aim, attacking, playing, position
from tests.playing import as_a_person
from tests.study.playing import asking, at_task, right_reply, wrong_reply
from tests.teaching.students import Student
from tests.ui.classes import seated_at
from tests.ui.pages import Page


def looks(page):
    return [(cue["look"], cue["at"]) for cue in page.frame["cues"] if "look" in cue]


def keys(page):
    return set(re.findall(r'data-key="([^"]+)"', "".join(page.regions.values())))


@pytest.mark.parametrize("mode", ["rulebook", "study"])
@pytest.mark.parametrize("game", chemplay.GAMES)
def test_every_cue_of_a_game_has_a_place_a_look_and_a_sound(game, mode):
    page = Page(chemplay.play(chemplay.new_match(game, seed=3, mode=mode)))
    bot, seen = chemplay.bot("normal", seed=1), set()
    styles, sounds = assets.styles(*table_styles(game)), assets.source("sounds.js")
    while not page.frame["over"]:
        before = keys(page)
        if page.frame["wait"] is not None:
            page.send("tick")
        elif mode == "study" and asking(page.match) and not asking(page.match).missed:
            page.send("drop", picks=list(right_reply(page.match).given), value="reply")
        else:
            page.make(as_a_person(bot, page.match))
        for cue in page.frame["cues"]:
            assert "sound" not in cue or re.search(rf'\n  "?{cue["sound"]}"?: ', sounds)
            if "look" in cue and not page.frame["over"]:
                assert f".cp-cue-{cue['look']}" in styles
                assert {cue["at"], cue.get("source", cue["at"])} <= before | keys(page), cue
                seen.add(cue["look"])
    signature = {"chemistry-set": "molecule", "molecuwars": "bond", "exodus": "flow"}
    assert signature.get(game, "strike") in seen
    won = list(page.match.outcome.winners) == [0]
    assert looks(page)[-1] == ("win" if won else "fizz", "trophy")
    assert ("Good game." in page.text("results")) != won


def test_a_finished_molecule_flies_to_its_card_as_the_inspectors_model():
    page = Page.at(chemistry_set.position(molecules=["C(H)(H)H"]))
    number = [card.id for card in page.match.observe(0).view.experiments].index("methane")
    page.drop("H", "atom:0:0:0")
    page.make(EndTurn())
    flight = page.frame["cues"][0]
    assert (flight["source"], flight["at"]) == ("tray:0:0", f"experiment:{number}")
    page.send("inspect", value="methane")
    flying, inspected = (
        json.loads(BeautifulSoup(html, "html.parser").select_one("[data-model]")["data-model"])
        for html in (flight["html"], page.reply("dialog")["html"])
    )
    assert flying == {part: inspected[part] for part in ("atoms", "bonds")}


def test_a_move_is_cued_once_and_not_by_a_redraw_a_reload_or_an_undo():
    match = position(table="3/3", their_table="1/2")
    mine, theirs = (f"at:{aim(match, name)}" for name in ("3/3", "1/2"))
    page = Page.at(match)
    assert page.frame["cues"] == []
    page.make(attacking(match, "3/3", "1/2"))
    assert looks(page) == [("strike", theirs), ("hit", theirs), ("shatter", theirs)]
    assert (page.frame["cues"][0]["source"], page.frame["cues"][1]["words"]) == (mine, "−3")
    assert Page(chemplay.play("valence"), match=page.frame["match"]).frame["cues"] == []
    page.send("mode")
    assert page.frame["cues"] == []
    page.press("Undo")
    assert (page.frame["cues"], len(page.match.steps)) == ([], 0)
    page.make(attacking(match, "3/3", "1/2"))
    assert len(looks(page)) == 3


def test_the_win_is_not_celebrated_again_after_the_replay():
    match = position(table="3/3", their_hp=1)
    page = Page.at(match)
    page.make(attacking(match, "3/3"))
    assert ("win", "trophy") in looks(page)
    for step in ("first", "next", "close"):
        page.send("replay", value=step)
        assert page.frame["cues"] == []


def test_a_rival_sees_the_blow_and_a_class_starts_silent(monkeypatch):
    match = position(table="3/3")
    _, (ada, bo) = seated_at(monkeypatch, match)
    ada.make(attacking(match, "3/3"))
    bo.poll()
    assert looks(bo) == looks(ada) == [("strike", "at:1"), ("hit", "at:1")]
    watcher = Page(chemplay.join(ada.frame["code"], watch=True), secret="a stranger")
    alone = [Page(chemplay.play("exodus"), secret=secret) for secret in ("Ada", "a stranger")]
    assert [page.frame["in_class"] for page in (bo, watcher, *alone)] == [True, True, True, False]


@pytest.mark.parametrize(("reply", "look"), [(right_reply, "right"), (wrong_reply, "wrong")])
def test_an_answer_in_study_mode_has_its_cue(reply, look):
    page = Page.at(at_task("valence", lambda match: asking(match).task.choices))
    page.make(reply(page.match))
    assert looks(page)[0] == (look, look)
    assert look in keys(page)


def test_a_solved_puzzle_has_its_moment_once():
    ada = Student("bond-counts")
    page = ada.solve("from-names")
    assert looks(page)[-1] == ("solved", "solved")
    assert "solved" in keys(page)
    assert ada.page("from-names").frame["cues"] == []
    assert ("solved", "solved") not in looks(ada.slip("one-too-many"))


@pytest.mark.parametrize(
    ("lab", "card", "look", "words", "colour"),
    [
        ({"temp": 10, "ph": 1}, "cold pack", "ice", "Frozen solid", flask.INDICATOR[1]),
        ({"temp": 10, "solvent": "Polar"}, "cold pack", "frost", "", flask.COLOURLESS),
        ({"temp": 70}, "extraction", "boil", "Boiling", flask.COLOURLESS),
        ({"temp": 70}, "polar wash", "swirl", "", flask.COLOURLESS),
        ({"temp": 70}, "add alkali", "swirl", "", flask.INDICATOR[9]),
    ],
)
def test_the_flask_has_its_solvents_real_state_and_colour(lab, card, look, words, colour):
    match = position(hand=card, lab=lab)
    page = Page.at(match)
    page.make(playing(match, card))
    assert looks(page)[-1][0] == look
    assert "".join(em.text for em in page.select(".cp-va-solvent em")) == words
    assert colour in page.select(".cp-va-liquid")[0]["style"]


def test_each_reaction_and_equipment_has_its_own_picture_and_any_other_a_stock_one():
    cards = [card for card in pool().values() if card.kind in ("Reaction", "Equipment")]
    pictures = {art.illustration(card.id) for card in cards}
    assert len(pictures) == len(cards)
    fills = {part.get("fill") for svg in pictures for part in ElementTree.fromstring(svg).iter()}
    assert [fill for fill in fills if fill and not re.fullmatch("none|#[0-9a-f]+", fill)] == []
    for card in (cards[0], cards[-1]):
        assert art.illustration(card.id) in faces.face(card)
        assert art.stock_picture(card.kind) in faces.face(replace(card, id="our own"))


def test_each_bot_has_its_own_portrait_at_set_up_and_at_the_table():
    offered = Page(chemplay.play("valence")).select(".cp-portrait")
    table = Page(chemplay.play("valence", opponents=["hard"]))
    assert len(set(map(str, offered))) == 4
    assert table.select(".cp-portrait", "scores") == offered[-1:]
