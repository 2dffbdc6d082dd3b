"""Bots that students write, at a table and in a simulation."""

import pytest

import chemplay
from chemplay.engine import simulation
from chemplay.ui.simulated import Share
from tests.ui.pages import Page, play_out, words


class Copycat:
    def __init__(self):
        self.seats, self._helper = set(), chemplay.bot("easy", seed=1)

    def choose(self, observation):
        self.seats.add(observation.seat)
        return self._helper.choose(observation)


class Faulty:
    name = "<b>Ada's</b>"

    def __init__(self, fault):
        self.fault = fault

    def choose(self, observation):
        return self.fault(observation)


def divide(observation):
    return 1 / 0


def until_it_fails(bot):
    page = Page(chemplay.play("valence", opponents=[bot], seed=3, pace=0))
    while page.moves:
        page.send("move", value=page.moves[0])
    before = page.match
    page.let_bots_play()
    assert page.match is before
    return page


@pytest.mark.parametrize("game", chemplay.GAMES)
def test_a_students_bot_plays_a_whole_game_and_its_rematch(game):
    bot, others = Copycat(), ["easy"] * (game == "exodus")
    page = Page(chemplay.play(game, opponents=[bot, *others], seed=1, pace=0))
    assert "Copycat" in page.text("scores")
    play_out([page])
    assert (page.frame["over"], bot.seats) == (True, {1})
    assert not page.session.deal  # Beating one's own bot earns no gold.
    page.send("rematch")
    assert "Copycat" in page.text("scores")


def test_a_bot_that_raises_shows_its_own_traceback_and_the_game_is_kept():
    page = until_it_fails(bot := Faulty(divide))
    assert "<b>Ada's</b> stopped with an error" in page.text("prompt")
    (traceback,) = (each.get_text() for each in page.select("pre"))
    assert traceback.endswith("ZeroDivisionError: division by zero\n")
    assert (traceback.count("File "), "own_bots.py" in traceback.replace("test_own", "")) == (
        2,
        False,
    )

    mended = Page(
        chemplay.play("valence", opponents=[Copycat()], seed=3, pace=0), match=page.frame["match"]
    )
    assert (mended.session.id, mended.session.names[1]) == (page.session.id, "Copycat")
    bot.fault = lambda observation: observation.moves[0]
    moves = len(page.match.steps)
    page.press("Try again")
    assert (len(page.match.steps), page.select("pre")) == (moves + 1, [])


@pytest.mark.parametrize(
    "fault",
    [
        lambda seen: None,
        lambda seen: "end-turn",
        lambda seen: seen.moves,
        lambda seen: next(m for m in seen.game.move_type.__args__ if m.__name__ == "EndTurn")(),
    ],
)
def test_a_move_that_is_not_allowed_is_named_with_some_that_are(fault):
    page = until_it_fails(Faulty(fault))
    assert "chose a move that is not allowed." in page.text("prompt")
    assert "KeepHand()" in page.select("pre")[0].get_text()


def test_a_save_with_an_own_bot_opens_anywhere_with_the_normal_bot_in_its_place():
    page = Page(chemplay.play("valence", opponents=[Copycat()], seed=3, pace=0))
    elsewhere = Page.at(page.match)
    assert elsewhere.session.names == ["You", "Normal bot"]


@pytest.mark.parametrize(
    ("opponents", "why"),
    [
        ([Copycat], r"is a class. Make a bot from it, as in Copycat\(\)"),
        ([divide], r"an object that has a method choose\(observation\)"),
        (Copycat(), "must be a list"),
        ([Copycat(), "remote"], "cannot sit at a shared table"),
    ],
)
def test_what_is_no_bot_is_refused(opponents, why):
    with pytest.raises(chemplay.ChemplayError, match=why):
        chemplay.play("exodus", opponents=opponents)


def test_a_simulation_has_a_row_for_each_game_and_agrees_with_the_command(capsys):
    results = chemplay.simulate("valence", bots=["normal", "random"], games=6, seed=5)
    assert "6" in capsys.readouterr().err  # The progress bar.
    levels, game = ["normal", "random"], chemplay.new_match("valence").game
    report = simulation.report(levels, simulation.play_games(game, "standard", levels, 6, 5))
    assert list(results.wins.values()) == [bot.wins for bot in report.bots]
    assert [row["bot_0"] for row in results.games] == ["Normal bot", "Random bot"] * 3
    for row in results.games:
        assert row["winner"] == row[f"bot_{row['winning_seat']}"]
        assert all(isinstance(value, str | int | float) for value in row.values())


def test_results_draw_wins_and_lengths_and_keep_a_bots_name_as_text():
    twins = [Faulty(Copycat().choose), Faulty(Copycat().choose)]
    results = chemplay.simulate("valence", bots=twins, games=5, progress=False)
    html, wins = results._repr_html_(), results.wins["<b>Ada's</b> 1"]
    assert f"<b>Ada's</b> 1: {wins} ({20 * wins}%), so probably" in words(html)
    assert "How long the games were" in html
    solitaire = chemplay.simulate("chemistry-set", variant="solitaire", games=2, progress=False)
    assert "Whoever went first" not in solitaire._repr_html_()


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    # From Newcombe, "Two-sided confidence intervals for the single proportion" (1998), method 3.
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_uncertainty_is_wilsons(wins, games, interval):
    assert Share(wins, games).likely == pytest.approx(interval, abs=5e-5)


def test_a_bot_that_fails_in_a_simulation_is_told_the_deal_and_its_traceback():
    with pytest.raises(
        chemplay.ChemplayError, match=r"(?s)in game 1, .* seed=\d+.*1 / 0"
    ) as caught:
        chemplay.simulate("valence", bots=["easy", Faulty(divide)], progress=False)
    assert "ZeroDivisionError" in caught.value._render_traceback_()[0]


def test_a_game_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_MOVES", 5)
    with pytest.raises(chemplay.ChemplayError, match="has not ended after 5 moves"):
        chemplay.simulate("valence", progress=False)


@pytest.mark.parametrize(
    "arguments",
    [{"games": 0}, {"games": 2.5}, {"bots": "easy"}, {"bots": []}, {"bots": ["best", "easy"]}],
)
def test_a_simulation_refuses_bad_arguments(arguments):
    with pytest.raises(chemplay.ChemplayError):
        chemplay.simulate("valence", **arguments)
