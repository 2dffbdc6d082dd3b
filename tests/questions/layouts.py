"""One quiz in every layout. Each question is its text, four choices and the right one's place."""

from xml.sax.saxutils import escape

from tests.documents import as_docx, as_moodle_xml, as_ods, as_xls, moodle_question
from tests.workbooks import as_csv, as_xlsx

LETTERS = "ABCD"


def _rows(quiz):
    header = ["Question", *(f"Option {letter}" for letter in "ABCD"), "Answer"]
    return [header, *([text, *choices, LETTERS[right]] for text, choices, right in quiz)]


def _lettered(choices, starred=None):
    return "".join(
        f"{'*' * (at == starred)}{LETTERS[at]}) {each}\n" for at, each in enumerate(choices)
    )


def _aiken(quiz):
    return "\n".join(
        f"{text}\n{_lettered(choices)}ANSWER: {LETTERS[right]}\n" for text, choices, right in quiz
    )


def _numbered(quiz):
    return "".join(f"{at}. {text}\n{_lettered(*rest)}" for at, (text, *rest) in enumerate(quiz, 1))


def _gift(quiz):
    def escaped(text):
        return text.translate({ord(sign): f"\\{sign}" for sign in "~=#{}:"})

    def answers(choices, right):
        return "".join(f"{'~='[at == right]}{escaped(each)}\n" for at, each in enumerate(choices))

    return "\n".join(f"::::[plain]{escaped(text)} {{\n{answers(*rest)}}}\n" for text, *rest in quiz)


def _moodle(text, choices, right):
    answers = ((100 * (at == right), f"<p>{escape(each)}</p>") for at, each in enumerate(choices))
    return moodle_question("multichoice", f"<p>{escape(text)}</p>", *answers)


LAYOUTS = {
    "CSV": lambda quiz: as_csv(_rows(quiz)),
    "xlsx": lambda quiz: as_xlsx(_rows(quiz)),
    "ods": lambda quiz: as_ods(_rows(quiz)),
    "xls": lambda quiz: as_xls(_rows(quiz)),
    "GIFT": lambda quiz: _gift(quiz).encode(),
    "Aiken": lambda quiz: _aiken(quiz).encode(),
    "Numbered text": lambda quiz: _numbered(quiz).encode(),
    "docx": lambda quiz: as_docx(_numbered(quiz)),
    "Moodle XML": lambda quiz: as_moodle_xml(*(_moodle(*each) for each in quiz)),
}
