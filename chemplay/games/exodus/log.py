"""This tells each event of The Chemical Exodus as a line of the log."""

from functools import partial

from chemplay.engine.events import Event, Reader
from chemplay.games.exodus.subjects import subject_in_words
from chemplay.games.exodus.turns import MOST_TURNS_EACH, Ending
from chemplay.games.exodus.works import cards_in_words, route_name
from chemplay.locale import tr, trn


def tell(event: Event, reader: Reader) -> str:
    did = partial(reader.did, event)
    match event.kind, event.facts:
        case "first", _:
            return did(tr("You won the draw to go first."), tr("{name} won the draw to go first."))
        case "ticket", _:
            return did(tr("You chose a ticket."), tr("{name} chose a ticket."))
        case "exchange", _:
            return did(tr("You gave up a blocked ticket."), tr("{name} gave up a blocked ticket."))
        case "pass", _:
            return did(tr("You passed."), tr("{name} passed."))
        case "draw", {"count": count}:
            return did(
                trn("You drew {number} card.", "You drew {number} cards.", count),
                trn("{name} drew {number} card.", "{name} drew {number} cards.", count),
            )
        case "build", {"ends": ends, "colour": colour, "length": length, "points": points}:
            return did(
                tr("You built {route} with {cards}: +{points}."),
                tr("{name} built {route} with {cards}: +{points}."),
                route=route_name(*ends),
                cards=cards_in_words(length, colour),
                points=points,
            )
        case "answer", {"subject": subject, "level": level, "right": True}:
            return did(
                tr("You got a level {level} question on {subject} right: +{level}."),
                tr("{name} got a level {level} question on {subject} right: +{level}."),
                level=level,
                subject=subject_in_words(subject),
            )
        case "answer", {"subject": subject, "level": level}:
            return did(
                tr("You missed a level {level} question on {subject}."),
                tr("{name} missed a level {level} question on {subject}."),
                level=level,
                subject=subject_in_words(subject),
            )
        case "bonus", {"points": points}:
            return did(
                trn(
                    "You earned {number} bonus point for the answer: +{count}.",
                    "You earned {number} bonus points for the answer: +{count}.",
                    points,
                ),
                trn(
                    "{name} earned {number} bonus point for the answer: +{count}.",
                    "{name} earned {number} bonus points for the answer: +{count}.",
                    points,
                ),
            )
        case "score", {"product": product, "points": points}:
            return did(
                tr("You finished the ticket for {product}: +{points}."),
                tr("{name} finished the ticket for {product}: +{points}."),
                product=tr(product),
                points=points,
            )
        case "score", {"line": sticks, "points": points}:
            return did(
                trn(
                    "You had the longest line, of {number} stick: +{points}.",
                    "You had the longest line, of {number} sticks: +{points}.",
                    sticks,
                ),
                trn(
                    "{name} had the longest line, of {number} stick: +{points}.",
                    "{name} had the longest line, of {number} sticks: +{points}.",
                    sticks,
                ),
                points=points,
            )
        case "last round", {"sticks": sticks}:
            return did(
                trn(
                    "You had {number} stick left, so the next round is the last.",
                    "You had {number} sticks left, so the next round is the last.",
                    sticks,
                ),
                trn(
                    "{name} had {number} stick left, so the next round is the last.",
                    "{name} had {number} sticks left, so the next round is the last.",
                    sticks,
                ),
            )
        case "over", {"ending": ending}:
            return _why_it_ended(ending)
    return ""


def _why_it_ended(ending: Ending) -> str:
    match ending:
        case "sticks":
            return tr("The game ended because the sticks ran low.")
        case "passes":
            return tr("The game ended because everyone passed.")
        case "turns":
            return trn(
                "The game ended because {count} turn each was played.",
                "The game ended because {count} turns each were played.",
                MOST_TURNS_EACH,
            )
        case "full":
            return tr("The game ended because nobody could build.")
