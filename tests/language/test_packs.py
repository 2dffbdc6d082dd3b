"""The page for packs has no word that a translator cannot reach, and a pack stores none.

A teacher's own text is accented here, so that it is not taken for the page's own English.
"""

import json

import pytest

import chemplay
from chemplay.games import CARD_EDITING
from chemplay.locale import speaking
from chemplay.packs import molecule_lists, pack
from chemplay.packs.pack import Pack
from tests.language.pseudo import PSEUDO, accented, english_in
from tests.language.test_classroom import CLASS, english, stored, told
from tests.packs.samples import MOLECULES, QUIZ, full_pack, saved
from tests.ui.classes import Teacher
from tests.ui.pages import Page
from tests.ui.test_packs import upload

WEEK, OWN = accented("Week 3"), accented("Mine")
GIFT = "\n\n".join(
    [
        f"{OWN} 1? {{=Na ~K ####{OWN}}}",
        f"{OWN} 2? {{T}}",
        f"{OWN} 3? {{#4:0.5}}",
        f"{OWN} 4? {{={OWN}}}",
        f"{OWN} 5? {{}}",
        f"{OWN} 2? {{T}}",
        f"$CATEGORY: {WEEK}",
        *(f"{n} + 1? {{#{n + 1}}}" for n in range(60)),
    ]
).encode()


def at_the_workshop(language=PSEUDO):
    teacher = Teacher(CLASS, language=language)
    teacher.send("packs")
    return teacher


def do(teacher, command, **form):
    teacher.send("pack", value=command, form=form)


def test_questions_are_previewed_added_set_and_removed():
    teacher = at_the_workshop()
    for _ in range(2):
        upload(teacher, WEEK, GIFT)
        assert len(teacher.select(".cp-remarks")) == 2
        teacher.press(accented("Add to the pack"))
    assert told(teacher) == accented("Added no questions. The pack had the rest already.")
    assert accented("Mixed topics") in teacher.text("part")
    teacher.press(accented("Later"))
    pack_id = teacher.shown.unlocked.workshop.id
    assert accented("64 questions") in teacher.ask(f"game:exodus:{pack_id}").text
    teacher.order("game:exodus", questions=f"pack {pack_id}")
    assert WEEK in teacher.text("controls")
    teacher.send("packs")
    for what in ("empty", "delete"):
        teacher.send("ask_pack", value=what)
        assert CLASS in teacher.reply("dialog")["html"]
        do(teacher, what)
    do(teacher, f"open:{pack_id}")
    assert told(teacher) == accented("That pack has been deleted. Choose another.")
    teacher.press(accented("Back"))
    assert teacher.select(".cp-caution", "controls")
    assert not english(teacher)


def test_molecules_are_previewed_added_and_removed():
    teacher = at_the_workshop()
    do(teacher, "game:chemistry-set")
    do(teacher, "list", molecules="methane\nethane\npropane\nbutane\nCO\nOOOO\nbenzene")
    assert len(teacher.select(".cp-remarks")) == 2
    do(teacher, "add")
    upload(teacher, OWN, b"methane")
    do(teacher, "add")
    assert told(teacher).endswith(accented("The rest replace cards that the pack had."))
    assert accented("so only some of yours will be in it") in teacher.text("part")
    do(teacher, "remove:methane")
    assert len(teacher.select(".cp-pack-cards > li")) == 5
    assert not english(teacher)


@pytest.mark.parametrize(
    "rows",
    [
        ["ethanol,,", "ethanol,,"],
        ["ethanol,,", f"{OWN},CCO,"],
        [f"{OWN},CC,", f"{OWN},CCC,"],
        [f"{OWN * 11},CC,"],
        [f"{OWN},CC,{OWN * 51}"],
        ["WATER,CC,"],
        ["WATER,OOOOON,"],
    ],
    ids=str,
)
def test_each_reason_to_skip_a_molecule(rows):
    data = "\n".join(["Name,SMILES,Fact", *rows]).encode()
    with speaking(PSEUDO):
        (problem,) = molecule_lists.read_molecules("chemistry-set", data).problems
    assert not english_in(problem.reason.replace("WATER", ""))


@pytest.mark.parametrize("game", CARD_EDITING)
def test_every_card_is_edited(game):
    teacher, rules = at_the_workshop(), CARD_EDITING[game]
    do(teacher, f"game:{game}")
    for card_id, card in rules.cards().items():
        do(teacher, f"card:{card_id}")
        assert {field["name"] for field in teacher.select("[name]")} == rules.fields(card).keys()
    do(teacher, "edit", Fact=OWN)
    assert accented(card_id) in told(teacher)
    do(teacher, "card:1")
    upload(teacher, OWN, b"1")
    assert told(teacher) == accented("That file is not a chemplay pack.")
    assert not english(teacher)


def test_a_pack_is_the_same_in_whatever_language_it_was_made(data_folder):
    teacher = at_the_workshop()
    do(teacher, "name:Week 3")
    upload(teacher, "quiz.csv", QUIZ)
    do(teacher, "add")
    do(teacher, "game:chemistry-set")
    do(teacher, "list", molecules=MOLECULES.decode())
    do(teacher, "add")
    for game, card, form in (
        ("valence", "hydrogen peroxide", {"Attack": "7", "Decompose: if so, damage": "5"}),
        ("molecuwars", "hot plate", {"Change in °C": "300"}),
    ):
        do(teacher, f"game:{game}")
        do(teacher, f"card:{card}")
        shown = {field["name"]: field["value"] for field in teacher.select(".cp-pack-editor input")}
        do(teacher, "edit", **shown | form)
    assert stored(data_folder, "packs.pack") == [full_pack().encode().decode()]
    assert json.loads(*stored(data_folder, "packs.holds")) == {
        "chemistry-set": ["molecules", 4],
        "molecuwars": ["edits", 1],
        "exodus": ["questions", 10],
        "valence": ["edits", 1],
    }
    assert "Four molecules" in Teacher().ask("game:chemistry-set").text


def test_the_servers_pack_is_offered_and_copied(tmp_path, monkeypatch):
    served = Pack(WEEK, cards={"chemistry-set": full_pack().own_cards("chemistry-set")})
    served = served.without("chemistry-set", "acetone")  # A teacher's own name for it.
    monkeypatch.setenv("CHEMPLAY_PACK", str(saved(tmp_path, served)))
    teacher = at_the_workshop()
    do(teacher, "game:chemistry-set")
    do(teacher, "remove:butane")
    assert teacher.select("input", "shelf")[0]["value"] == f"{accented('Copy of')} {WEEK}"
    upload(teacher, OWN, served.encode())
    table = Page(chemplay.play("chemistry-set"), language=PSEUDO)
    assert accented("Three molecules") in table.text("choices")
    assert not english(teacher, table)


def test_a_packs_name_is_left_alone_though_it_is_also_one_of_our_messages(tmp_path, monkeypatch):
    monkeypatch.setenv("CHEMPLAY_PACK", str(saved(tmp_path, full_pack("Questions"))))
    teacher, table = Teacher(CLASS, language=PSEUDO), Page(chemplay.play("exodus"), language=PSEUDO)
    teacher.ask("game:exodus")
    assert english(teacher) == english(table) == {"Questions"}
    teacher.send("print")
    assert f"{accented('The Chemical Exodus')}: Questions" in teacher.reply("dialog")["html"]


def test_each_reason_to_refuse_a_pack_or_a_list(monkeypatch):
    teacher, reasons = at_the_workshop(), set()
    do(teacher, "game:chemistry-set")

    def refused(data):
        upload(teacher, OWN, data)
        reasons.add(told(teacher))

    for change in (
        lambda tree: tree.update(name="\0"),
        lambda tree: tree["molecules"][0].update(name="acetone"),
        lambda tree: tree["valence"].update({OWN: tree["valence"]["hydrogen peroxide"]}),
    ):
        change(tree := json.loads(full_pack().encode()))
        refused(json.dumps(tree).encode())
    refused(b"Name")
    refused(b"C\n" * 201)
    monkeypatch.setattr(pack, "MOST_MOLECULES", 1)
    do(teacher, "list", molecules="C\nCC")
    do(teacher, "add")
    reasons.add(told(teacher))
    monkeypatch.setattr(pack, "LARGEST_PACK", 10)
    do(teacher, f"name:{OWN}")
    assert len((reasons | {told(teacher)}) - {""}) == 7
    assert not english(teacher)


def test_pasting_and_naming_columns():
    teacher = at_the_workshop()
    do(teacher, "paste", pasted=f"{OWN}\n1. {OWN}?\n*a) 1\n*b) 2\nc) 3\n2. {OWN}?")
    assert not english(teacher)
    upload(teacher, WEEK, f"{OWN};{OWN}\n{OWN};2".encode())
    assert teacher.select("div.cp-quiz-box select")
    assert not english(teacher)
    do(teacher, "columns", **{"column:0": "question", "column:1": "right"})
    assert teacher.select(".cp-pack-questions")
    assert not english(teacher)
