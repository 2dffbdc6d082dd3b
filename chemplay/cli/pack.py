"""`chemplay pack` makes a teacher's pack, adds to it, or shows what it holds."""

import argparse
from collections.abc import Iterator
from itertools import product

from chemplay.cli.questions import read_quiz
from chemplay.cli.terminal import say
from chemplay.errors import BadFile, BadOption
from chemplay.files.disk import read_file, write_file
from chemplay.games import CARD_EDITING, GAMES, PACK_PARTS, TAKE_MOLECULES
from chemplay.hosts.jupyter.notebook_lesson import read_notebook_lesson
from chemplay.packs.molecule_lists import MoleculeList, read_molecules
from chemplay.packs.pack import LONGEST_NAME, Contents, Pack
from chemplay.questions.corrections import corrections
from chemplay.questions.importing import Bank
from chemplay.questions.marking import key_in_words


def run(options: argparse.Namespace) -> None:
    path = options.file.expanduser()
    adding = options.questions or options.molecules or options.notebook or options.edit
    is_new = not path.exists() and adding
    pack = before = Pack(path.stem[:LONGEST_NAME]) if is_new else Pack.read(path)
    if options.name is not None:
        pack = pack.named(options.name)
    for file in options.questions:
        bank = read_quiz(file, options)
        _report(file, Contents("questions", len(bank.questions)), bank)
        for old, new in corrections(pack.questions, bank.questions).items():
            was, now = key_in_words(old), key_in_words(new)
            say(f"  Replaced: {old.prompt} (The key was {was}, and is {now}.)")
        pack = pack.with_questions(bank.topics, bank.questions)
    for file, game in product(options.molecules, TAKE_MOLECULES):
        listed = read_molecules(game, read_file(file))
        _report(file, Contents("molecules", len(listed.cards)), listed)
        pack = pack.with_molecules(game, listed.cards)
    for file in options.notebook:
        pack = pack.with_lesson(read_notebook_lesson(file.expanduser()))
    for words in options.edit:
        pack = _edit(pack, words)
    if pack != before:
        write_file(path, pack.encode())
    elif is_new:
        raise BadFile(f"There is nothing to put in {path}, so it was not written.")
    say(f"{'Wrote ' * (pack != before)}{path}: {pack.name}", *_contents(pack))


def _report(file: object, found: Contents, read: Bank | MoleculeList) -> None:
    say(f"Read {found.in_words()} from {file}.")
    say(*(f"  Skipped: {problem}" for problem in read.problems))
    say(*(f"  Worth a look: {warning}" for warning in read.warnings))


def _edit(pack: Pack, words: list[str]) -> Pack:
    if len(words) < 2 or not all("=" in change for change in words[2:]):
        raise BadOption("--edit takes a game, a card, and then any changes, such as Attack=3.")
    game, name, *changes = words
    card = pack.card(game, name)
    fields = CARD_EDITING[game].fields(card)
    if not changes:
        say(*(f"{label}={field.text(card)}  {field.help}" for label, field in fields.items()))
    labels = {label.casefold(): label for label in fields}
    typed = (change.partition("=") for change in changes)
    return pack.with_edit(game, name, {labels.get(k.casefold(), k): text for k, _, text in typed})


def _contents(pack: Pack) -> Iterator[str]:
    for game, holds in pack.holds.items():
        yield f"{GAMES[game].title}: {holds.in_words()}"
        yield from (f"  {line}" for line in PACK_PARTS[game].listing(pack.part_for(game)))
    for lesson in pack.lessons:
        yield f"Lesson {lesson.name}: {lesson.title}"
