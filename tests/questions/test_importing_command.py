from argparse import Namespace

import pytest

from chemplay.cli import questions
from chemplay.errors import BadFile, BadOption


def run(file=None, template=None):
    questions.run(Namespace(file=file, template=template, columns=None, first_row=None))


@pytest.mark.parametrize("name", ["ours.csv", "ours.XLSX"])
def test_a_template_is_written_once_and_reads_back(name, tmp_path, capsys):
    run(template=tmp_path / name)
    with pytest.raises(BadFile, match="already there"):
        run(template=tmp_path / name)
    run(tmp_path / name)
    shown = capsys.readouterr().out
    assert "Right: 44 g/mol, give or take 0.1" in shown
    assert "five questions, none skipped, no warnings" in shown


def test_every_skipped_row_and_warning_is_shown_safely(tmp_path, capsys):
    steering = "Which noble gas glows red in the signs over shops\x1b]0;x\x07\x9b?,Ne"
    rows = ["Question,Right answer", *[steering] * 25, "Argon?"]
    (tmp_path / "quiz").write_text("\n".join(rows), encoding="utf-8")
    run(tmp_path / "quiz")
    shown = capsys.readouterr().out
    assert "And 5 more." in shown
    assert "Row 27: It has no right answer." in shown
    assert shown.count("same question as Row 2.") == 24
    assert shown.replace("\n", "").isprintable()


def test_refusals(tmp_path):
    (tmp_path / "bare.csv").write_text("Question,Right answer")
    with pytest.raises(BadFile, match="no question"):
        run(tmp_path / "bare.csv")
    with pytest.raises(BadFile, match="cannot be written"):
        run(template=tmp_path / "missing" / "ours.csv")
    with pytest.raises(BadOption, match="must end in"):
        run(template=tmp_path / "ours.pdf")
    with pytest.raises(BadOption, match="Name a file"):
        run()
