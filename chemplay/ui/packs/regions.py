"""Drawing the regions of the teacher's page for packs."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from markupsafe import Markup

from chemplay.engine.decks import translated
from chemplay.engine.editing import LONGEST_FACT
from chemplay.files.sheets import LARGEST_SHEET
from chemplay.games import CARD_EDITING, DECK_RULES, GAMES, PACK_PARTS
from chemplay.locale import tr, trn
from chemplay.packs.molecule_lists import MoleculeList
from chemplay.packs.pack import LONGEST_NAME, fingerprint
from chemplay.questions.corrections import corrections
from chemplay.questions.marking import key_in_words
from chemplay.questions.question import Question
from chemplay.ui.packs.lesson_regions import drawn_lessons
from chemplay.ui.packs.quiz_files import QuizFile, drawn_columns, drawn_corrections, drawn_paste_box
from chemplay.ui.packs.workshop import TABS, TEMPLATE, Workshop
from chemplay.ui.question_pictures import drawn_picture
from chemplay.ui.registry import GAME_UIS
from chemplay.ui.screen import LONGEST_TEXT
from chemplay.ui.templating import render

_A_PAGE = 50


class ListedQuestion(NamedTuple):
    subject: str
    question: Question
    key: str
    picture: Markup
    fingerprint: str  # Empty in a preview, where nothing can be removed.


def workshop_regions(workshop: Workshop, *, can_set: bool) -> dict[str, str]:
    """Draw the whole page. A game can be set from it only while a class is open."""
    title, tabs = tr(GAMES[workshop.game].title), {game: _tab_label(game) for game in TABS}
    can_print = GAME_UIS[workshop.game].printer is not None
    return {
        "page": render(TEMPLATE, "page", LARGEST_SHEET),
        "shelf": render(TEMPLATE, "shelf", workshop, LONGEST_NAME),
        "tabs": render(TEMPLATE, "tabs", workshop, tabs, title, can_set, can_print),
        "part": _part(workshop) if workshop.read is None else _preview(workshop, workshop.read),
    }


def _tab_label(game: str) -> str:
    """Label a game's tab. It names the game only where the kind would not tell it apart."""
    kind, title = PACK_PARTS[game].kind, tr(GAMES[game].title)
    alone = [part.kind for part in PACK_PARTS.values()].count(kind) == 1
    if kind == "questions":
        return tr("Questions") if alone else tr("{game} questions", game=title)
    return tr("Molecules") if alone and kind == "molecules" else tr("{game} cards", game=title)


def _preview(workshop: Workshop, read: QuizFile | MoleculeList) -> Markup:
    if isinstance(read, MoleculeList):
        count, file = len(read.cards), workshop.file
        heading = (
            trn("{number} molecule in {file}", "{number} molecules in {file}", count, file=file)
            if file
            else trn("{number} molecule in your list", "{number} molecules in your list", count)
        )
        listed = _cards(workshop.game, read.cards, removable=False)
        return render(TEMPLATE, "preview", heading, count, read, listed)
    listed = _questions(
        zip(read.bank.topics if read.bank else (), read.questions, strict=True), workshop
    )
    corrected = drawn_corrections(corrections(workshop.pack.questions, read.questions))
    mending = (drawn_paste_box("pack", read) if read.text else Markup()) + drawn_columns(
        "pack", read
    )
    count = len(read.questions)
    return render(TEMPLATE, "preview", read.heading, count, read.bank, listed, corrected, mending)


def _part(workshop: Workshop) -> Markup:
    """Draw what the pack has for the tab on show."""
    if workshop.lessons:
        return drawn_lessons(workshop.lessons, workshop.id)
    game, pack, part = workshop.game, workshop.pack, PACK_PARTS[workshop.game]
    own, draw_dealing = pack.part_for(game), GAME_UIS[game].pack_dealing
    dealing = draw_dealing(own) if own and draw_dealing else ""
    if part.kind == "questions":
        listed = _questions(((each.name, q) for each in own for q in each.questions), workshop)
        title, box = tr(GAMES[game].title), drawn_paste_box("pack", None)
        return render(TEMPLATE, "questions", title, bool(own), box, dealing, listed)
    cards = _cards(game, own.values(), removable=True)
    if part.kind == "molecules":
        return render(TEMPLATE, "molecules", tr(part.blurb), cards, dealing, LONGEST_TEXT)
    choices = sorted(part.cards().values(), key=lambda card: card.name.lower())
    editor = _editor(game, pack.card(game, workshop.card)) if workshop.card else ""
    return render(TEMPLATE, "edits", choices, workshop.card, editor, cards, dealing)


def _questions(held: Iterable[tuple[str, Question]], workshop: Workshop) -> Markup:
    every = list(held)
    first = min(workshop.page, max(0, len(every) - 1) // _A_PAGE) * _A_PAGE
    lines = [
        ListedQuestion(
            subject,
            q,
            key_in_words(q),
            drawn_picture(q.picture),
            "" if workshop.read else fingerprint(q),
        )
        for subject, q in every[first : first + _A_PAGE]
    ]
    return render(TEMPLATE, "question_list", lines, first, len(every), _A_PAGE)


def _cards(game: str, cards: Iterable[Any], *, removable: bool) -> Markup:
    return render(TEMPLATE, "cards", [(card, _face(game, card)) for card in cards], removable)


def _face(game: str, card: Any) -> str:
    draw = GAME_UIS[game].pack_card
    return draw(card) if draw else str(card.name)


def _editor(game: str, card: Any) -> Markup:
    decks = None
    if rules := DECK_RULES.get(game):
        ready = rules.ready_decks().values()
        decks = [translated(deck, rules).name for deck in ready if card.id in deck.cards]
    fields = CARD_EDITING[game].fields(card)
    return render(TEMPLATE, "editor", card, _face(game, card), fields, decks, LONGEST_FACT)
