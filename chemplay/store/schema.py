"""The tables as they stand. A change here needs a migration, and a new `REVISION`."""

import hashlib

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

REVISION = "0011"
FIRST_TEACHER = "first"  # The id of the teacher whose key the server prints as it starts.

metadata = MetaData()

matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    Column("head", Text, nullable=False),  # The save, less its steps and its snapshot.
    Column("snapshot", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("updated", Float, nullable=False),  # Seconds since 1970.
)

steps = Table(
    "steps",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("step", Text, nullable=False),
)

decks = Table(
    "decks",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    Column("deck", Text, nullable=False),  # JSON: its name, and the copies of each card.
    Column("made", Float, nullable=False),
)

collections = Table(
    "collections",
    metadata,
    Column("id", String(32), primary_key=True),  # Secret: only its exported file shows it.
    Column("game", String(32), nullable=False),
    Column("owner", String(64)),  # Null for the Supply room, and for one that was set aside.
    Column("nickname", String(40), nullable=False),
    Column("gold", BigInteger, CheckConstraint("gold >= 0"), nullable=False),
    Column("changed", Float, nullable=False),  # 0 while it is as it was first given.
    Column("takings", BigInteger, nullable=False, server_default="0"),  # From all its sales here.
    Column("replaces", String(40)),  # Whose collection left this browser, until that is noticed.
    UniqueConstraint("game", "owner"),
)

# The earlier states of a collection that were exported, here or elsewhere.
collection_history = Table(
    "collection_history",
    metadata,
    Column("collection", ForeignKey("collections.id"), primary_key=True),
    Column("changed", Float, primary_key=True),
    Column("file", Text),  # JSON. Null if that file never passed through this server.
)

holdings = Table(
    "holdings",
    metadata,
    Column("collection", ForeignKey("collections.id"), primary_key=True),
    Column("card", String(60), primary_key=True),
    Column("copies", Integer, CheckConstraint("copies >= 0"), nullable=False),  # Listed ones too.
)

listings = Table(
    "listings",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seller", ForeignKey("collections.id"), nullable=False, index=True),
    Column("card", String(60), nullable=False),
    Column("price", Integer, nullable=False),  # For each copy.
    Column("quantity", Integer, CheckConstraint("quantity >= 0"), nullable=False),  # Unsold.
    Column("made", Float, nullable=False),
)

rewards = Table(
    "rewards",
    metadata,
    Column("deal", String(64), primary_key=True),  # A game has one, wherever its file goes.
    Column("collection", ForeignKey("collections.id"), nullable=False, index=True),
    Column("reward", Text, nullable=False),  # JSON: the gold and the cards.
)

works = Table(
    "works",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("lesson", String(80), primary_key=True),
    Column("work", Text, nullable=False),  # JSON: a hand-in, without its nickname.
    Column("updated", Float, nullable=False),
)

# The latest first answers in practice and in study games. Mastery is estimated from them.
skill_answers = Table(
    "skill_answers",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("id", String(16), primary_key=True),  # A digest of what was asked.
    Column("skill", String(40), nullable=False),
    Column("level", Integer, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("guess", Float, nullable=False),  # The chance of being right without knowing.
    Column("source", String(10), nullable=False),
    Column("made", Float, nullable=False),
)

# Stars for challenges, and the molecules in albums.
trophies = Table(
    "trophies",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("shelf", String(20), primary_key=True),
    Column("name", String(500), primary_key=True),
    Column("level", Integer, nullable=False),
)

teachers = Table(
    "teachers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", String(40), nullable=False),  # Empty for the first.
    Column("key", String(40), nullable=False),
)

# A student, in all their classes. Their id is the `owner` of their games, decks and work.
people = Table(
    "people",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("code", String(8), nullable=False),  # It is printed on slips, so it cannot be a hash.
    Column("knows_code", Boolean, nullable=False),
    Column("wrong_codes", Integer, nullable=False),
    Column("wrong_since", Float, nullable=False),
)

# The browsers that people are signed in on, or have asked their teacher to let them in on.
devices = Table(
    "devices",
    metadata,
    Column("id", String(64), primary_key=True),  # The hash of its secret.
    Column("person", ForeignKey("people.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("admitted", Boolean, nullable=False),
    Column("made", Float, nullable=False),
)

classes = Table(
    "classes",
    metadata,
    Column("code", String(6), primary_key=True),
    Column("name", String(40), nullable=False),
    Column("assignment", Text, nullable=False),  # The id of the one that it is doing now, if any.
    Column("admits", Boolean, nullable=False),
    Column("paused_until", Float, nullable=False),
    Column("made", Float, nullable=False),
    Column("teacher", String(32), nullable=False, server_default=FIRST_TEACHER),
)

# A person's place in one class.
students = Table(
    "students",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("class_code", ForeignKey("classes.code", ondelete="CASCADE"), nullable=False),
    Column("owner", String(64), nullable=False, index=True),  # A person's id.
    Column("nickname", String(40), nullable=False),
    Column("joined", Float, nullable=False),  # 0 unless it is the class that they last opened.
    Column("seen", Float, nullable=False),
    Column("page", String(80), nullable=False),  # A lesson's name. Empty for the class's page.
    Column("table_code", String(6)),
    Column("page_seen", Float, nullable=False, server_default="0"),  # When `page` last spoke.
    Column("school_id", String(40), nullable=False, server_default=""),
    Index("ix_students_class_code", "class_code"),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", String(10), primary_key=True),  # Its class's code, and four more symbols.
    Column("class_code", ForeignKey("classes.code", ondelete="CASCADE"), nullable=False),
    Column("lesson", String(80), nullable=False),  # Empty for a game.
    Column("task", Text, nullable=False),  # JSON: an Assignment.
    Column("made", Float, nullable=False),
    Column("own_lesson", Text),  # As it was when it was set, so that no edit changes a mark.
    Index("ix_assignments_class_code", "class_code", "lesson"),
)

attempts = Table(
    "attempts",
    metadata,
    Column("assignment", ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column("student", ForeignKey("students.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("version", String(64), nullable=False),  # Of the lesson that earned its mark.
    Column("earned", Integer),  # Null in one from an older store, until it is first read.
    Column("out_of", Integer, nullable=False),
    Column("ideas", Text, nullable=False),  # JSON: the ids of the wrong ideas that it shows.
    Column("began", Float, nullable=False),  # 0 while it is blank.
    Column("finished", Float, nullable=False),  # 0 until then.
    Column("updated", Float, nullable=False),
    Column("work", Text, nullable=False),  # JSON: a hand-in, or the answers given in games.
)

# The files that a teacher has added.
hand_ins = Table(
    "hand_ins",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("class_code", ForeignKey("classes.code", ondelete="CASCADE"), nullable=False),
    Column("student", ForeignKey("students.id", ondelete="CASCADE"), index=True),  # Null: unknown.
    Column("file", String(200), nullable=False),
    Column("sender", String(200), nullable=False),  # Their name, as a learning platform gave it.
    Column("lesson", String(80), nullable=False),
    Column("work_id", String(80), nullable=False),
    Column("work", Text, nullable=False),
    Column("added", Float, nullable=False),
    Column("counted", Boolean, nullable=False),  # It has been joined to its student's attempt.
    Column("contested", Boolean, nullable=False),  # Another sender's file fits the same student.
    Index("ix_hand_ins_class_code", "class_code"),
)

mistakes = Table(
    "mistakes",
    metadata,
    Column("student", ForeignKey("students.id", ondelete="CASCADE"), primary_key=True),
    Column("mistake", String(300), primary_key=True),  # A code and its facts.
    Column("made", Float, nullable=False),  # Last made.
)

shared_tables = Table(
    "shared_tables",
    metadata,
    Column("code", String(6), primary_key=True),
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("class_code", ForeignKey("classes.code", ondelete="CASCADE"), index=True),
    Column("hints", Boolean, nullable=False),
    Column("same_deal", Boolean, nullable=False),
    Column("stopped", Boolean, nullable=False),
    Column("rematch", String(6)),
    Column("made", Float, nullable=False),
    Column("assignment", String(10), index=True),
)

# Only people's seats. A match's own set-up says where its bots sit.
seats = Table(
    "seats",
    metadata,
    Column("table_code", ForeignKey("shared_tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("owner", String(64), index=True),  # Null while it is free.
    Column("student", ForeignKey("students.id", ondelete="SET NULL"), index=True),
    Column("stand_in", Boolean, nullable=False),  # A bot plays until its owner is back.
    Column("seen", Float, nullable=False),
)

packs = Table(
    "packs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", String(40), nullable=False),
    Column(
        "holds", Text, nullable=False
    ),  # JSON: the kind and number of what it has for each game.
    Column("pack", Text, nullable=False),  # Its file.
    Column("updated", Float, nullable=False),
    Column("teacher", String(32), nullable=False, server_default=FIRST_TEACHER),
)

wrong_guesses = Table(
    "wrong_guesses",
    metadata,
    Column("guesser", String(64), nullable=False),
    Column("made", Float, nullable=False),
)

# The latest changes, by which processes that share a SQLite file hear of each other's.
news = Table(
    "news",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("item", Text, nullable=False),
)

settings = Table(
    "settings",
    metadata,
    Column("name", String(40), primary_key=True),
    Column("value", Text, nullable=False),
)


def owner_of(secret: str) -> str:
    """Name a browser by its random secret, of which only this hash is stored."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
