"""Study mode has no word that a translator cannot reach, and stores none."""

import pytest
from markupsafe import escape

import chemplay
from chemplay.games import GAMES
from chemplay.locale import speaking
from tests.language.pseudo import PSEUDO, english_in, english_sent_to
from tests.playing import STUDY_KINDS, finished
from tests.study.playing import right_reply, tasks_of
from tests.study.test_chemistry import every_candidate
from tests.ui.pages import Page

pytestmark = pytest.mark.parametrize("kind", STUDY_KINDS, ids=lambda kind: kind[0])


def test_every_task_is_translated(kind):
    wording, said = GAMES[kind[0]].wording, set()
    with speaking(PSEUDO):
        for task, key, _ in every_candidate(kind[0]):
            question = wording.question(task, key)
            said |= {question.prompt, question.explanation, wording.clue(task), *question.choices}
    assert not english_in("".join(f"<p>{escape(words)}</p>" for words in said))


def test_the_table_is_translated_and_the_save_is_not(kind):
    page = Page(chemplay.play(kind[0]), language=PSEUDO)
    page.send("rules")
    for number, match in enumerate(list(tasks_of(kind[0]))[:4]):
        page.upload(match.after(len(match.steps) - 1).encode())
        page.send("hint")
        page.upload(match.encode())
        page.send("hint")
        page.make(right_reply(match)) if number % 2 else page.send("move", value=page.moves[-1])
    with speaking(PSEUDO):
        played = finished(kind, 1).encode()
    assert played == finished(kind, 1).encode()
    page.upload(played)
    assert not english_sent_to(page)
