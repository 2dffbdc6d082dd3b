"""Runs the course of a game: the deal, the end of a turn, drawing, scoring and the end."""

from msgspec.structs import replace

from chemplay.engine.chance import Chance
from chemplay.engine.events import Event
from chemplay.games.chemistry_set import matching
from chemplay.games.chemistry_set.cards import (
    CENTRES,
    FACE_UP,
    HAND_SIZE,
    Card,
    CardSet,
    Deck,
    Experiment,
    standard_deck,
)
from chemplay.games.chemistry_set.state import MOLECULES_AT_ONCE, Player, State, Turn, VariantName
from chemplay.study.wording import study_data

ACTIONS_A_TURN = 2
MOST_TURNS_EACH = 60
# So that study mode's bonuses do not shorten the game, for one player and for two.
STUDY_EXTRA_POINTS = {1: 3, 2: 5}
_FAMILIAR_FACE_UP: dict[CardSet, int] = {"carbon": 4, "oxygen": 4, "nitrogen": 2}


def deal(
    deck: Deck, variant: VariantName, players: int, chance: Chance
) -> tuple[State, list[Event]]:
    experiments, counts, pool = [], FACE_UP, deck.experiments
    if deck.study and deck.study.level == 1 and pool == standard_deck().experiments:
        familiar = study_data(__package__)["familiar"]
        counts, pool = _FAMILIAR_FACE_UP, tuple(card for card in pool if card.id in familiar)
    for card_set, count in counts.items():
        cards = chance.shuffled([card for card in pool if card.set == card_set])
        experiments += sorted(cards[:count], key=lambda card: card.points)
    state = State(
        variant,
        deck.points_to_win + (STUDY_EXTRA_POINTS[players] if deck.study else 0),
        tuple(experiments),
        [Player() for _ in range(players)],
        pile=chance.shuffled(deck.atom_cards()),
        discards=[],
        research=[],
        turn=Turn("mulligan", 0),
        chance=chance,
    )
    events = [event for seat in range(players) for event in refill(state, seat)]
    return state, events + offer_mulligan(state, 0)


def offer_mulligan(state: State, from_seat: int) -> list[Event]:
    """Ask the next player who may take one. Once nobody may, pick who starts."""
    if state.variant == "solitaire":
        return begin_turn(state, 0)
    for seat in range(from_seat, len(state.players)):
        if sum(card in CENTRES for card in state.players[seat].hand) < 2:
            state.turn = Turn("mulligan", seat)
            return []
    first = state.chance.below(len(state.players))
    state.turn = replace(state.turn, first_seat=first)
    return [Event("first", first, reveals=True), *begin_turn(state, first)]


def begin_turn(state: State, seat: int) -> list[Event]:
    number = state.turn.number + 1
    if number > MOST_TURNS_EACH * len(state.players):
        return end_game(state, "time", turns=MOST_TURNS_EACH)
    actions = 1 if number == 1 and state.variant != "solitaire" else ACTIONS_A_TURN
    state.turn = Turn("actions", seat, number, state.turn.first_seat, actions)
    return []


def end_turn(state: State) -> list[Event]:
    events = [Event("end turn", state.turn.seat), *score_finished(state)]
    state.waiting = ()
    if state.turn.phase == "last action":
        return events + end_game(state, "last action")
    if sum([len(player.made) for player in state.players]) == len(state.experiments):
        return events + end_game(state, "all made")
    if state.variant != "solitaire":
        return events + draw_up(state)
    if state.player.score >= state.points_to_win:
        return events + end_game(state, "points", points=state.points_to_win)
    if not state.pile:
        return events + end_game(state, "no cards")
    if len(set(state.player.hand)) > 1:
        state.turn = replace(state.turn, phase="keep")
        return events
    return events + keep_only(state, state.player.hand[:1])


def keep_only(state: State, kept: list[Card]) -> list[Event]:
    """End a solitaire turn."""
    hand = state.player.hand
    for card in kept:
        hand.remove(card)
    events = [Event("keep", 0, facts={"cards": sorted(hand)})] if hand else []
    state.discards += hand
    state.player.hand = kept
    return events + refill(state, 0) + begin_turn(state, 0)


def draw_up(state: State) -> list[Event]:
    """Refill at the end of a turn, pausing while the research pile offers a choice."""
    seat = state.turn.seat
    if state.research and len(state.player.hand) < HAND_SIZE:
        state.turn = replace(state.turn, phase="draw")
        return []
    events, rival = refill(state, seat), 1 - seat
    if state.player.score < state.points_to_win:
        return events + begin_turn(state, rival)
    state.turn = Turn("last action", rival, state.turn.number, state.turn.first_seat, 1)
    return [*events, Event("end in sight", seat, facts={"points": state.players[seat].score})]


def refill(state: State, seat: int) -> list[Event]:
    return draw(state, seat, HAND_SIZE - len(state.players[seat].hand))


def draw(state: State, seat: int, count: int) -> list[Event]:
    events, drawn = [], []
    for _ in range(count):
        if not state.pile and state.discards and state.variant != "solitaire":
            state.pile, state.discards = state.chance.shuffled(state.discards), []
            events.append(Event("shuffle", None))
        if state.pile:
            drawn.append(state.pile.pop())
    state.players[seat].hand += drawn
    if drawn:
        events.append(
            Event("draw", seat, facts={"cards": sorted(drawn)}, only_for=seat, reveals=True)
        )
    return events


def end_game(state: State, why: str, **facts: int) -> list[Event]:
    state.turn = replace(state.turn, phase="over", actions_left=0)
    return [Event("over", None, facts={"why": why, **facts})]


def score_finished(state: State) -> list[Event]:
    return [event for molecule in range(MOLECULES_AT_ONCE) for event in score(state, molecule)]


def due(state: State, molecule: int) -> Experiment | None:
    """Find the card that one of the trays of the player to act can take in this turn."""
    build = state.player.molecules[molecule]
    card = matching.match(build, state.face_up) if build and build.finished else None
    return card if card and card.id not in state.waiting else None


def score(state: State, molecule: int) -> list[Event]:
    player = state.player
    if not (build := player.molecules[molecule]) or not (card := due(state, molecule)):
        return []
    player.made += (card,)
    player.molecules[molecule] = None
    state.discards += build.cards
    facts = {"molecule": molecule, "experiment": card.id, "points": card.points}
    return [Event("score", state.turn.seat, facts=facts)]
