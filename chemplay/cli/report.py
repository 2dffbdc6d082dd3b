"""`chemplay report`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from chemplay.cli.terminal import say
from chemplay.errors import BadFile
from chemplay.files.disk import read_file
from chemplay.hosts.jupyter.notebook_lesson import read_notebook_lesson
from chemplay.locale import trn
from chemplay.packs.pack import Pack
from chemplay.teaching.class_lists import ListedStudent, read_class_list
from chemplay.teaching.collating import collate
from chemplay.teaching.gradebook_file import GRADEBOOK, gradebook_csv
from chemplay.teaching.hand_ins import read_folder
from chemplay.teaching.lessons import Lesson
from chemplay.teaching.reports import REPORTS
from chemplay.teaching.spreadsheets import as_csv, write_csv


def run(options: argparse.Namespace) -> None:
    folder, separator = options.folder.expanduser(), ";" if options.semicolons else ","
    # One latecomer's report must not take the place of the whole class's.
    beside, prefix = (folder, "") if folder.is_dir() else (folder.parent, f"{folder.stem}-")
    out = (options.out or beside).expanduser()
    paths = {name: out / f"{prefix}{name}" for name in (*REPORTS, GRADEBOOK)}
    class_list, ignore = [], tuple(paths)
    if options.class_list:
        class_list = _class_list(options.class_list.expanduser())
        ignore += (options.class_list.name,)
    own: Sequence[Lesson] = ()
    if options.pack:
        own = Pack.read(options.pack.expanduser()).checked().lessons
        ignore += (options.pack.name,)
    for notebook in options.notebook:
        own = [*own, read_notebook_lesson(notebook.expanduser())]
        ignore += (notebook.name,)
    read, remarks = read_folder(folder, ignore, own)
    say(*remarks)
    if not read:
        raise BadFile(f"There is no hand-in that can be marked in {folder}.")
    marked, columns, students, remarks = collate(read, class_list)
    say(*remarks)
    print(trn("Marked {number} hand-in.", "Marked {number} hand-ins.", len(marked)))
    texts = {name: as_csv(report.rows(marked), separator) for name, report in REPORTS.items()}
    texts[GRADEBOOK] = gradebook_csv(columns, students, separator)
    for name, text in texts.items():
        write_csv(paths[name], text)
        print(f"Wrote {paths[name]}")


def _class_list(path: Path) -> list[ListedStudent]:
    data = read_file(path)
    try:
        students, remarks = read_class_list(data)
    except BadFile as error:
        raise BadFile(f"The class list {path} cannot be used. {error}") from None
    say(*(f"Class list: {remark}" for remark in remarks))
    return students
