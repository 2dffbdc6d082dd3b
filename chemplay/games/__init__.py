"""The games, each in a folder of its own."""

from collections.abc import Mapping, Sequence

from chemplay.engine.decks import CollectionRules, DeckRules, choose_decks
from chemplay.engine.editing import CardEditing
from chemplay.engine.game import AnyGame, choose_options
from chemplay.errors import check_choice
from chemplay.games.chemistry_set.game import ChemistrySet
from chemplay.games.exodus.game import Exodus
from chemplay.games.molecuwars.decks import MolecuWarsDecks
from chemplay.games.molecuwars.editing import MolecuWarsEditing
from chemplay.games.molecuwars.game import MolecuWars
from chemplay.games.valence.decks import ValenceDecks
from chemplay.games.valence.editing import ValenceEditing
from chemplay.games.valence.game import Valence

_ALL: list[AnyGame] = [ChemistrySet(), MolecuWars(), Exodus(), Valence()]

GAMES = {game.id: game for game in _ALL}
DECK_RULES: dict[str, DeckRules[object]] = {
    "molecuwars": MolecuWarsDecks(),
    "valence": ValenceDecks(),
}
COLLECTION_RULES: dict[str, CollectionRules] = {"valence": ValenceDecks()}
CARD_EDITING: dict[str, CardEditing] = {
    "molecuwars": MolecuWarsEditing(),
    "valence": ValenceEditing(),
}


def find_game(name: str) -> AnyGame:
    check_choice("The game", name, GAMES)
    return GAMES[name]


def cards_with(
    game: AnyGame, decks: Sequence[str | None] | None, players: int, options: Mapping[str, str]
) -> object:
    """The cards for a match with these ready decks, or else the game's standard ones."""
    options = choose_options(game.options, options)
    if decks is None:
        return game.standard_cards(**options)
    chosen = choose_decks(DECK_RULES.get(game.id), decks, players)
    return DECK_RULES[game.id].cards_for(chosen)
