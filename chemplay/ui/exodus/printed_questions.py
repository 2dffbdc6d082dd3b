"""This prints the question cards. Each has its answer on a flap that folds back."""

import math
from functools import reduce

from msgspec.structs import replace

from chemplay.engine.chance import Chance
from chemplay.games.exodus.box import Box
from chemplay.games.exodus.works import Colour
from chemplay.locale import tr
from chemplay.questions.marking import key_in_words
from chemplay.questions.question import Question, translated
from chemplay.ui.exodus.cards import structure
from chemplay.ui.printing.sheets import Cutout, Part, cut_sheets
from chemplay.ui.templating import render

MOST_OF_A_COLOUR = 12  # More than the map has lanes of any colour.

_LONGEST_NAME = 42
_MOST_WORDINGS = 3
_SCALES = (1, 0.9, 0.8, 0.7, 0.6)  # Of 10 pt. Anything smaller cannot be read across a table.
# In ems of 10 pt: the room on a card for text, its picture, and an ample letter.
_WIDTH, _HEIGHT = 24, 18.5
_PICTURE_WIDTH, _PICTURE_HEIGHT = 14, 9.75
_LETTER = 0.56


def part(box: Box) -> Part:
    """Print each pile in turn, with no gaps, so that a short quiz takes little paper."""
    cards, advice, too_long = list[Cutout](), [tr("One set for each table.")], 0
    for colours, subject in box.piles().items():
        chance = Chance(0)  # So that a page printed again is the same page.
        fitting = [question for question in map(translated, subject.questions) if _scale(question)]
        chosen = chance.shuffled(fitting)[: MOST_OF_A_COLOUR * len(colours)]
        name, written = subject.name, f"{len(subject.questions):,}"
        cards += (_cutout(colours, name, _mixed(each, chance)) for each in chosen)
        name = name[:_LONGEST_NAME] + "…" * (len(name) > _LONGEST_NAME)
        # Translators: How many of a subject's questions are printed.
        advice.append(
            tr(
                "{subject}: {printed} of {written}.",
                subject=name,
                printed=len(chosen),
                written=written,
            )
        )
        too_long += len(subject.questions) - len(fitting)
    if too_long:
        advice.append(
            tr(
                "Too long for a card: {count}. Shorten those, or ask them aloud.",
                count=f"{too_long:,}",
            )
        )
    sheets = cut_sheets(cards, (90, 80)) or [render("exodus/printing.html", "no_questions")]
    return Part(tr("Questions"), " ".join(advice), sheets)


def _mixed(question: Question, chance: Chance) -> Question:
    """A teacher's file may always list the right choice first."""
    if question.kind == "true-false":
        return question
    return replace(question, choices=tuple(chance.shuffled(question.choices)))


def _cutout(colours: tuple[Colour, ...], subject: str, question: Question) -> Cutout:
    drawn = structure(question)
    face = render(
        "exodus/printing.html", "question", colours, subject, question, drawn, _key(question)
    )
    return Cutout(face, _scale(question))


def _key(question: Question) -> str:
    """Give the answer with the leeway that the computer allows, since a player marks it."""
    if question.kind == "typed":
        wordings = reduce(_either, question.answers[:_MOST_WORDINGS])
        more = len(question.answers) > _MOST_WORDINGS
        return tr("{answers}, or the like", answers=wordings) if more else wordings
    margin = f" (± {question.tolerance:g})" if question.tolerance else ""
    return key_in_words(question) + margin


def _either(one: str, other: str) -> str:
    """Unlike `listed`, this adds no comma, which a name such as ethane-1,2-diol also has."""
    return tr("{one} or {other}", one=one, other=other)


def _scale(question: Question) -> float:
    """The largest lettering in which it fits a card, or 0 if there is none."""
    return next((s for s in _SCALES if _height(question, _WIDTH / s) <= _HEIGHT / s), 0)


def _height(question: Question, width: float) -> float:
    """Estimate its height in ems, on the high side, since the page has no script to measure it."""

    def height(text: str, width: float, size: float = 1) -> float:
        return 1.2 * size * math.ceil(len(text) * _LETTER * size / width)

    is_drawn = bool(question.structure or question.picture)
    stem = height(
        f"{tr('True or false?')} {question.prompt}",
        width - _PICTURE_WIDTH * is_drawn,
    )
    advice = height(f"{tr('Choose all that apply.')} {question.unit}", width) + 0.5
    choices = sum(height(choice, width - 1.3) + 0.25 for choice in question.choices)
    flap = height(_key(question), width, 0.85) + height(question.explanation, width, 0.8)
    has_advice = question.kind == "several" or bool(question.unit)
    return (
        max(stem, _PICTURE_HEIGHT * is_drawn) + advice * has_advice + choices + max(flap, 3) + 1.5
    )
