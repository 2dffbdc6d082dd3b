"""A class tournament, from the teacher's page."""

from random import Random

from chemplay.teaching.tournaments import TableResult, group, result_of, standings
from tests.playing import finished
from tests.ui.classes import Teacher
from tests.ui.pages import play_out

NAMES = ("Ada", "<b>Bo", "Cy", "Di")


def beat(winner, loser):
    return TableResult({winner: 3, loser: 1}, frozenset([winner]))


def seated_tournament():
    teacher = Teacher()
    pages = dict(zip(NAMES, teacher.admit(*NAMES), strict=True))
    teacher.seat(pages.values(), tournament="on")
    return teacher, pages


def play_round(teacher, pages):
    """Play every table out, and give each student's points as their own result screen has it."""
    play_out(pages.values())
    teacher.poll()
    said = {name: page.text("results") for name, page in pages.items()}
    return {name: 3 if "You win!" in s else 2 if "a draw" in s else 1 for name, s in said.items()}


def podium(teacher):
    teacher.press("Show the podium")
    shown = {li.strong.get_text(): li.small.get_text() for li in teacher.select(".cp-podium li")}
    teacher.press("Back to the class")
    return shown


def test_two_rounds_bring_new_rivals_and_a_podium_of_the_winners():
    teacher, pages = seated_tournament()
    assert podium(teacher) == {}
    before = {name: page.frame["code"] for name, page in pages.items()}
    first = play_round(teacher, pages)
    teacher.press("Start round 2")
    for page in pages.values():
        page.poll()
    assert len({(before[name], page.frame["code"]) for name, page in pages.items()}) == 4
    second = play_round(teacher, pages)

    shown = podium(teacher)
    for name, page in pages.items():
        points = first[name] + second[name]
        steps = [words for names, words in shown.items() if name in names]
        assert steps == [f"{points} points"] * len(steps)
        assert steps if points == 6 else points > 2 or not steps
        page.send("leave")
        assert f"you had {points} points in the tournament." in page.text()
        assert ("on the podium!" in page.text()) == bool(steps)


def test_a_rematch_earns_nothing_and_the_teacher_can_turn_it_all_off():
    teacher, pages = seated_tournament()
    play_round(teacher, pages)
    before = podium(teacher)
    for page in pages.values():
        page.send("rematch")
    play_round(teacher, pages)
    assert podium(teacher) == before != {}

    teacher.press("Turn the tournament off")
    teacher.send("project", value="podium")
    assert "podium" not in teacher.text()
    pages["Ada"].send("leave")
    assert "tournament" not in pages["Ada"].text()
    teacher.press("Make it a tournament")
    assert podium(teacher) == before


def test_homework_is_no_tournament_and_a_round_with_no_move_earns_nothing():
    teacher, pages = seated_tournament()
    teacher.order("end")
    pages["Ada"].send("leave")
    assert (podium(teacher), "in the tournament" in pages["Ada"].text()) == ({}, False)
    teacher.order("game:valence", tournament="on", when="homework")
    pages["Ada"].poll()
    diary = pages["Ada"].shown.student._diary
    assert [task.tournament for task, _ in diary.classes[0].work if task.homework] == [False]


def test_a_win_that_a_bot_played_earns_only_what_the_student_did():
    played = finished(("valence", "standard", 2), seed=1)
    (winner,) = played.outcome.winners
    students = {winner: "winner", 1 - winner: "loser"}
    for own_moves, points in ((1000, 3), (2, 1), (0, 0)):
        match, made = played.after(0), 0
        for step in played.steps:
            made += step.seat == winner
            match.play(step.move, step.seat, stand_in=step.seat == winner and made > own_moves)
        assert result_of(match, students).points == {"winner": points, "loser": 1}


def test_stronger_rivals_break_a_tie_and_only_three_places_are_given():
    results = [beat("a", "b"), beat("c", "d"), beat("e", "f"), beat("g", "h"), beat("b", "h")]
    places = {each.student: each.place for each in standings(results)}
    assert places == {"b": 1, "a": 2, "g": 3} | dict.fromkeys("cdefh")
    assert [each.place for each in standings(results[:2])] == [1, 1, None, None]


def test_a_class_of_thirty_meets_new_rivals_on_like_points_for_three_rounds():
    chance, students, results, met = Random(1), [*map(str, range(30))], [], set()
    for _ in range(3):
        points = {each.student: each.points for each in standings(results)}
        tables = group(chance.sample(students, 30), 2, results)
        assert sorted(who for table in tables for who in table) == sorted(students)
        assert sum(points.get(a) != points.get(b) for a, b in tables) <= 3
        met |= {frozenset(table) for table in tables}
        results += [beat(*chance.sample(table, 2)) for table in tables]
    assert len(met) == 45
