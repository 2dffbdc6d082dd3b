"""Setting a class a game: the teacher's form, and the deal for each table."""

from collections.abc import Mapping

from chemplay.engine.bots import LEVELS
from chemplay.engine.decks import translated
from chemplay.engine.game import choose_options
from chemplay.engine.match import Match, choose_variant
from chemplay.errors import check_choice
from chemplay.games import find_game
from chemplay.packs.pack import Pack, cards_from
from chemplay.store.packs import PackLabel
from chemplay.study.game import topic_name
from chemplay.study.plans import STUDY_OPTIONS, USUAL_LEVEL
from chemplay.teaching.assignments import Assignment
from chemplay.ui.packs import choosing
from chemplay.ui.registry import GAME_UIS
from chemplay.ui.study.forms import study_options_in
from chemplay.ui.table.own_decks import awaiting_decks
from chemplay.ui.table.request import among
from chemplay.ui.table.seating import HUMAN, Seating
from chemplay.ui.templating import render

_TEMPLATE = "classroom/assigning.html"
_DECKS, _OWN = "decks", "own"  # Among an assignment's options, if each student brings a deck.


def game_form(
    name: str, hints: bool, packs: Mapping[str, PackLabel], pack_id: str, when: str
) -> str:
    """Draw the form for setting a game, with this pack chosen if it has anything for it."""
    game, presenter = find_game(name), GAME_UIS[name].presenter
    sizes = sorted({n for variant in game.variants.values() for n in variant.players if n > 2})
    rules = game.deck_rules
    decks = (
        {key: translated(d, rules).name for key, d in rules.ready_decks().items()} if rules else {}
    )
    options = {
        **choosing.options_with(game, packs),
        **choosing.translated_options(presenter.options),
    }
    first = choosing.choice_for(pack_id)
    study = USUAL_LEVEL, {topic: topic_name(topic) for topic in game.study_topics}
    return render(
        _TEMPLATE, "game", game, presenter, options, first, sizes, decks, hints, when, *study
    )


def game_from_form(name: str, form: Mapping[str, str]) -> Assignment:
    """Read that form. Raises BadOption for a game that could not be dealt."""
    game = find_game(name)
    size = form.get("players", "")
    variant, players = choose_variant(
        game, form.get("variant"), int(size) if size.isdecimal() else None
    )
    shown = GAME_UIS[name].presenter.options
    pack_id, options = choosing.chosen_in(game, form)
    options |= {key: form[key] for key in shown if key in form}
    check_choice("A bot's level cannot be {value}.", bots := form.get("bots", "easy"), LEVELS)
    options = choose_options({**game.options, **shown}, options) | study_options_in(game, form)
    decks = [form.get(f"deck {seat}") or None for seat in range(players)]
    if game.deck_rules and form.get(_DECKS) == _OWN:
        options, decks = options | {_DECKS: _OWN}, []
    assignment = Assignment(
        game=name,
        hints=form.get("hints") != "off",
        variant=variant,
        players=players,
        options=options,
        pack=pack_id,
        decks=tuple(decks) if any(decks) else (),
        bots=bots,
        same_deal=form.get("deal") == "same",
        tournament=form.get("tournament") == "on",
    )
    _cards(None, assignment)  # A deck that cannot be had is refused now, and not at the seating.
    return assignment


def deal(pack: Pack | None, assignment: Assignment, students: int) -> Match:
    """Deal one table of the game that is set, with bots in the seats after the students'."""
    game, options = find_game(assignment.game), assignment.options
    seats = (*[HUMAN] * students, *[assignment.bots] * (assignment.players - students))
    shown = among(GAME_UIS[game.id].presenter.options, options)
    seating = Seating(seats, shown, pack=pack.name if pack and game.id in pack.holds else "")
    if options.get(_DECKS) == _OWN:
        seating = awaiting_decks(seating, game.id, pack)
    return Match.new(
        game,
        players=assignment.players,
        variant=assignment.variant,
        seed=assignment.seed,
        cards=_cards(pack, assignment),
        table=seating.written(),
    )


def _cards(pack: Pack | None, assignment: Assignment) -> object:
    game = find_game(assignment.game)
    options = among((*game.options, *STUDY_OPTIONS), assignment.options)
    return cards_from(pack, game, assignment.decks or None, assignment.players, options)
