"""How much a file may hold. Each limit is well above real use."""

from chemplay.errors import BadFile
from chemplay.locale import tr

LARGEST_FILE = 2_000_000  # In bytes, for a hand-in or a collection.
LARGEST_SAVE = 8_000_000  # It may carry a pack. A page's connection takes up to 10 MB at once.
LARGEST_WORK_FILE = 30_000_000  # Only a site opens one, so it crosses no connection.
LARGEST_SHEET = 8_000_000
DEEPEST_JSON = 100  # Lists and objects, one inside another.
MOST_LINES = 500_000
MOST_ROWS = 50_000
MOST_COLUMNS = 100
MOST_CELLS = 500_000  # In a workbook, where one that is only coloured in counts too.
MOST_SHEETS = 100
MOST_STUDENTS = 100  # In a class, and so in its list.
LARGEST_UNPACKED = 40_000_000  # A workbook or a document is a zip file.
MOST_PARTS = 2000  # In that zip file.
MOST_TAGS = 3_000_000  # Each takes time to parse, however few bytes it has.
DEEPEST_XML = 256  # This one is libxml2's own.
MOST_PARAGRAPHS = 150_000
LARGEST_QUESTION_PICTURE = 150_000  # A larger one is scaled down.
LARGEST_PICTURES = 4_000_000  # Of one file's questions together, so that they fit in a pack.
MOST_PIXELS = 50_000_000
MOST_FILES = 5000  # In a folder or a zip of hand-ins.
LARGEST_ZIP = 100_000_000  # Of hand-ins, both packed and unpacked.
DEEPEST_ZIP = 3  # A student's zip, in a platform's, in a teacher's.


def too_large(why: str) -> BadFile:
    """Make the error for a file past a limit, from a translated sentence that says which."""
    advice = tr("Copy just what you need into a new file.")
    return BadFile(f"{why} {advice}")


def check_count(count: int, limit: int, why: str) -> None:
    """Refuse a file that is past a limit. `why` is a sentence about `{limit}`, to be translated."""
    if count > limit:
        raise too_large(tr(why, limit=f"{limit:,}"))
