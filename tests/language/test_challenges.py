import pytest

import chemplay
from chemplay.teaching.challenges import all_challenges
from tests.challenges.climbing import build, solve
from tests.language.pseudo import PSEUDO, english_sent_to
from tests.ui.pages import Page


@pytest.mark.parametrize(
    "name", ["a-breath", "fishy-twins", "four-oxygens", "one-carbon", "make-it-fizz"]
)
def test_a_challenge_speaks_the_readers_language(name):
    page = Page(chemplay.challenges(), language=PSEUDO)
    page.send("challenge", value=name)
    page.send("hint")
    solve(page, name)
    assert page.select(".cp-ch-earned", "rung")
    assert all_challenges()[name].solved not in page.text()
    assert not english_sent_to(page)


def test_the_album_speaks_the_readers_language():
    page = Page(chemplay.album(), language=PSEUDO)
    page.send("sticker", value="O")
    build(page, "O")
    for at in range(12):
        page.send("set", value=str(at))
    assert not english_sent_to(page)
