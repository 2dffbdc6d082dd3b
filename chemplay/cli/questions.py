"""`chemplay questions`."""

import argparse
from pathlib import Path

from chemplay.cli.terminal import say
from chemplay.errors import BadFile, BadOption
from chemplay.files.disk import read_file
from chemplay.questions.importing import ROLES, Bank, Columns, Sample, preview
from chemplay.questions.importing.template import template
from chemplay.questions.marking import key_in_words
from chemplay.questions.question import Question

_PREVIEWED = 20


def run(options: argparse.Namespace) -> None:
    if not options.file and not options.template:
        raise BadOption("Name a file of questions to check, or ask for --template questions.xlsx.")
    if options.template:
        _write_template(options.template.expanduser())
    if options.file:
        bank = read_quiz(options.file, options)
        _preview(bank)
        if not bank.questions:
            raise BadFile("This file has no question that can be asked.")


def read_quiz(path: Path, options: argparse.Namespace) -> Bank:
    """Read a quiz file. If it is a sheet that gives no question, show its columns."""
    columns = Columns.named(options.columns, options.first_row)
    bank, sample, why_none = preview(read_file(path), columns)
    if sample and not (bank and bank.questions):
        _show_columns(sample)
    if bank is None:
        raise BadFile(why_none)
    return bank


def _show_columns(sample: Sample) -> None:
    say(f"The columns hold, in rows {', '.join(str(row.number) for row in sample.rows[:3])}:")
    for number, cells in enumerate(zip(*(row.cells for row in sample.rows[:3]), strict=True), 1):
        say(f"  {number}. {' | '.join(cells)}")
    say(
        "To say which is which, name them in order, and give the row of the first question:",
        "  --columns question,choice,choice,right --first-row 2",
        f"The names are {', '.join(ROLES)}.",
    )


def _write_template(path: Path) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise BadOption("The template's name must end in .xlsx or .csv.")
    data = template("csv" if path.suffix.lower() == ".csv" else "xlsx")
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise BadFile(f"{path} is already there. Choose another name.") from None
    except OSError as error:
        raise BadFile(f"{path} cannot be written: {error.strerror}.") from None
    say(f"Wrote {path}")


def _preview(bank: Bank) -> None:
    for number, question in enumerate(bank.questions[:_PREVIEWED], 1):
        _show(number, question, bank.topics[number - 1])
    if len(bank.questions) > _PREVIEWED:
        say(f"And {len(bank.questions) - _PREVIEWED:,} more.")
    for title, problems in (("Skipped", bank.problems), ("Worth a look", bank.warnings)):
        if problems:
            print(f"\n{title}:")
            for problem in problems:
                say(f"  {problem}")
    print(f"\nRead in the {bank.layout} layout: {bank.summary}.")


def _show(number: int, question: Question, topic: str) -> None:
    picture = "with a picture" if question.picture else ""
    about = (topic, f"level {question.level}", question.kind, question.structure, picture)
    say(f"{number}. {question.prompt} ({', '.join(filter(None, about))})")
    if question.kind == "number":
        margin = f", give or take {question.tolerance:g}" if question.tolerance else ""
        say(f"   Right: {key_in_words(question)}{margin}")
    else:
        any_one = " (any one)" * (question.kind == "single" and len(question.answers) > 1)
        say(f"   Right: {' | '.join(question.answers)}{any_one}")
    if wrong := [choice for choice in question.choices if choice not in question.answers]:
        say(f"   Wrong: {' | '.join(wrong)}")
