import pytest

import chemplay
from chemplay.teaching.practice import PRACTISED
from tests.language.pseudo import PSEUDO, english_in, english_sent_to
from tests.ui.classes import Teacher
from tests.ui.pages import Page
from tests.ui.practising import practise, turn_of


@pytest.mark.parametrize("skill", PRACTISED)
def test_practice_speaks_the_readers_language(skill):
    page = Page(chemplay.practice(skill), language=PSEUDO)
    for level in "111222333":
        page.send("level", value=level)
        turn = turn_of(page)
        page.send("pass", value=turn.id)
        for frame in (each for each in page.received if each["type"] == "frame"):
            for name in filter(None, (turn.task.subject, turn.task.question.answers[0])):
                frame["announce"] = frame["announce"].replace(name, "")  # Names are in English.
    page.send("skills")
    assert not english_sent_to(page)


def test_the_gradebooks_skills_speak_the_readers_language():
    teacher = Teacher(language=PSEUDO)
    teacher.admit("Ada")
    practise(Page(chemplay.practice("moles"), secret="Ada"), "++++")
    assert not english_in(teacher.tab("marks").regions["skills"])
