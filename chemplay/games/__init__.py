"""The registry of the games' rules. `chemplay.ui.registry` is the registry of their tables."""

from collections.abc import Mapping, Sequence

from chemplay.engine.decks import choose_decks
from chemplay.engine.game import AnyGame, choose_options
from chemplay.engine.registry import Parts, Registry
from chemplay.errors import check_choice
from chemplay.study.plans import read_plan, with_plan, without_study_options

_REGISTERED = {
    "chemistry-set": "chemplay.games.chemistry_set.game:ChemistrySet",
    "molecuwars": "chemplay.games.molecuwars.game:MolecuWars",
    "exodus": "chemplay.games.exodus.game:Exodus",
    "valence": "chemplay.games.valence.game:Valence",
}

GAMES: Mapping[str, AnyGame] = Registry(_REGISTERED, lambda game: game())
DECK_RULES = Parts(GAMES, lambda game: game.deck_rules)
COLLECTION_RULES = Parts(GAMES, lambda game: game.collection_rules)
PACK_PARTS = Parts(GAMES, lambda game: game.from_pack)
CARD_EDITING = Parts(PACK_PARTS, lambda part: part if part.kind == "edits" else None)
TAKE_MOLECULES = Parts(PACK_PARTS, lambda part: part if part.kind == "molecules" else None)


def find_game(name: str) -> AnyGame:
    check_choice("The game cannot be {value}.", name, GAMES)
    return GAMES[name]


def cards_with(
    game: AnyGame, decks: Sequence[str | None] | None, players: int, options: Mapping[str, str]
) -> object:
    """The cards for a match with these ready decks, or else the game's standard ones."""
    rules = choose_options(game.options, without_study_options(options))
    plan = read_plan(game, options)
    if decks is None:
        return with_plan(game.standard_cards(**rules), plan)
    chosen = choose_decks(DECK_RULES.get(game.id), decks, players)
    return with_plan(DECK_RULES[game.id].cards_for(chosen), plan)
