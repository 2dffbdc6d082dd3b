"""A teacher's own questions and puzzles, made from the arguments of a notebook's calls."""

from collections.abc import Mapping, Sequence
from numbers import Real

from msgspec.structs import replace

from chemplay.engine.match import Match
from chemplay.errors import BadOption, check_choice
from chemplay.questions.question import Kind, Question
from chemplay.teaching.game_puzzles import puzzles_in
from chemplay.teaching.own_lessons import from_bank
from chemplay.teaching.puzzles import Puzzle
from chemplay.teaching.questions import LessonQuestion

Answer = str | float

_LONGEST_TEXT = 2000
_MOST_HINTS = 20


def own_question(
    prompt: str,
    right: Answer | Sequence[Answer] | None,
    wrong: Answer | Sequence[Answer] | Mapping[str, str],
    unit: str,
    within: float,
    explanation: str,
) -> LessonQuestion:
    """Make a question. With wrong answers it offers a choice, and without them it is typed."""
    replies = {_text("wrong", k): v for k, v in wrong.items()} if isinstance(wrong, Mapping) else {}
    rights = _texts("right", right)
    wrongs = _texts("wrong", list(wrong) if isinstance(wrong, Mapping) else wrong)
    if not rights:
        raise BadOption("A question needs its answer, as in right='iodine'.")
    choices = (*rights, *wrongs)
    if twice := [text for text in choices if choices.count(text) > 1]:
        raise BadOption(f"The answer {twice[0]!r:.60} is given twice.")
    if isinstance(within, bool) or not isinstance(within, Real) or not 0 <= within < float("inf"):
        raise BadOption(f"within has to be a number, such as 0.5, and not {within!r:.60}.")
    kind: Kind = "several" if len(rights) > 1 else "single"
    if not wrongs:
        kind = "number" if all(map(_is_a_number, rights)) else "typed"
    if (unit or within) and kind != "number":
        raise BadOption("unit and within are for a number that is typed in, such as right=44.")
    try:
        question = Question(
            kind,
            1,
            _text("prompt", prompt),
            choices if wrongs else (),
            unit and _text("unit", unit),
            answers=rights,
            explanation=explanation and _text("explanation", explanation),
            tolerance=float(within),
        )
    except ValueError as error:
        raise BadOption(f"That question cannot be asked: {error}") from None
    asked = from_bank(question)
    told = [
        replace(c, reply=_text("A reply", replies[c.text])) if c.text in replies else c
        for c in asked.choices
    ]
    return replace(asked, choices=told)


def own_puzzle(match: Match, goal: str | None, turn: int | None, hints: Sequence[str]) -> Puzzle:
    """Make a puzzle of something that seat 0 did in a match. It starts as late as it can."""
    offers = puzzles_in(match, match.setup.table.get("options", {}))
    goals = dict.fromkeys(offer.puzzle.goal for offer in offers)
    meant = [each for each in goals if str(goal).casefold().strip(" .") == each.casefold()[:-1]]
    check_choice("In this match, the goal cannot be {value}.", next(iter(meant), goal), goals)
    starts = {offer.turn: offer.puzzle for offer in offers if offer.puzzle.goal == meant[0]}
    turn = max(starts) if turn is None else turn
    check_choice("For this goal, the turn cannot be {value}.", turn, starts)
    if len(own_hints := _texts("hints", hints)) > _MOST_HINTS:
        raise BadOption(f"A puzzle can have {_MOST_HINTS} hints at most.")
    return replace(starts[turn], hints=list(own_hints) or starts[turn].hints)


def _is_a_number(text: str) -> bool:
    try:
        Question("number", 1, "", answers=(text,))
    except ValueError:
        return False
    return True


def _texts(name: str, given: object) -> tuple[str, ...]:
    several = given if isinstance(given, list | tuple) else () if given is None else [given]
    return tuple(_text(name, each) for each in several)


def _text(name: str, given: object) -> str:
    if isinstance(given, Real) and not isinstance(given, bool):
        given = f"{float(given):.12g}"
    if not isinstance(given, str) or not 0 < len(given.strip()) <= _LONGEST_TEXT:
        raise BadOption(
            f"{name} has to be a text of up to {_LONGEST_TEXT:,} characters, and not {given!r:.60}."
        )
    return given.strip()
