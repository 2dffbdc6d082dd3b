"""Twins of a match, which one seat cannot tell apart. What differs between them has leaked.

A twin is made from the real state, by what the rules call hidden. It is not made with a game's
`view` or `sample`, since whatever the view gave away would then be the same in both.
"""

import random

import msgspec
from msgspec.structs import replace

from chemplay.engine.chance import Chance
from chemplay.games.molecuwars.cards import Atomical


def twin_of(match, seat, seed=0):
    """The match with all that is hidden from the seat changed. None is a spectator's seat."""

    def reworded(events):
        return [e if e.seen_by(seat) else replace(e, text="other", facts={}) for e in events]

    luck, twin = random.Random(seed), match.copy()
    twin.state = match.state.copy()
    twin.state.chance = Chance(luck.getrandbits(63))
    twin.setup = replace(match.setup, seed=luck.getrandbits(63))
    twin.opening = reworded(match.opening)
    twin.steps = [replace(step, events=reworded(step.events)) for step in match.steps]
    others = [each for each in range(match.setup.players) if each != seat]
    SHUFFLES[match.game.id](twin, others, luck)
    if (study := getattr(twin.state, "study", None)) and study.key:
        twin.state.study = replace(study, key=_other_key(study, luck))
    return twin


def shown(match, seat):
    """A seat's view and moves, as text, in which the order of a dict's keys counts too."""
    seen = match.observe(seat)
    return msgspec.json.encode([seen.view, seen.moves])


def _other_key(study, luck):
    """Another answer to the task that is open, with another reason."""
    key, task = study.key, study.progress.asking.task
    wrong = [(choice,) for choice in task.choices if (choice,) != key.answer]
    answer = luck.choice(wrong) if wrong else ("9",) * len(key.answer)
    question = key.question and _rekeyed(key.question, luck)
    facts = dict.fromkeys(key.facts, "other")
    return replace(key, subject="other", answer=answer, facts=facts, question=question)


def _redeal(luck, *zones):
    """Shuffle these lists together, in place. Each keeps its size."""
    cards = [card for zone in zones for card in zone]
    luck.shuffle(cards)
    for zone in zones:
        zone[:] = [cards.pop() for _ in zone]


def _chemistry_set(twin, others, luck):
    state = twin.state
    _redeal(luck, state.pile, state.discards, *(state.players[seat].hand for seat in others))


def _valence(twin, others, luck):
    for seat, deck in enumerate(twin.state.decks):
        _redeal(luck, deck, twin.state.hands[seat] if seat in others else [])


def _molecuwars(twin, others, luck):
    for seat, secrets in enumerate(twin.state.secrets):
        _redeal(luck, secrets.deck, secrets.hand if seat in others else [])
        if seat in others and secrets.seed:
            secrets.deck.append(secrets.seed.atomical)
            card = luck.choice([card for card in secrets.deck if isinstance(card, Atomical)])
            secrets.deck.remove(card)
            secrets.seed = replace(secrets.seed, atomical=card, state=luck.choice(card.states))


def _exodus(twin, others, luck):
    state, box = twin.state, twin.setup.cards
    hands = [state.hands[seat] for seat in others]
    cards = [list(hand.cards) for hand in hands]
    offers = [list(hand.offer) for hand in hands]
    tickets = [[hand.ticket] if hand.ticket else [] for hand in hands]
    _redeal(luck, state.deck, *cards)
    _redeal(luck, state.tickets, *offers, *tickets)
    for seat, held, offer, ticket in zip(others, cards, offers, tickets, strict=True):
        kept = ticket[0] if ticket else None
        state.change_hand(seat, cards=tuple(sorted(held)), offer=tuple(offer), ticket=kept)

    subjects = [
        replace(subject, questions=tuple(_rekeyed(each, luck) for each in subject.questions))
        for subject in box.subjects
    ]
    twin.setup = replace(twin.setup, cards=replace(box, subjects=tuple(subjects)))
    for (colour, *_), subject in twin.setup.cards.piles().items():
        if pile := state.piles[colour]:
            # The level is printed on the back, so that of the top question is no secret.
            alike = [each for each in subject.questions if each.level == pile[-1].level]
            below = luck.choices(subject.questions, k=len(pile) - 1)
            state.piles[colour] = (*below, luck.choice(alike))
    state.question = state.question and _rekeyed(state.question, luck)


def _rekeyed(question, luck):
    wrong = [choice for choice in question.choices if (choice,) != question.answers]
    key = luck.choice(wrong or ["987654"])
    return replace(question, answers=(key,), explanation="Other.", tolerance=question.tolerance + 1)


SHUFFLES = {
    "chemistry-set": _chemistry_set,
    "exodus": _exodus,
    "molecuwars": _molecuwars,
    "valence": _valence,
}
