"""What a lesson is made of: prose, and the questions, puzzles and pictures between it."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

Medium = Literal["screen", "paper"]
SectionId = Literal["opening", "predict", "play", "explain", "example", "limits", "exit", "hand_in"]
EmbedKind = Literal["question", "puzzle", "task", "figure", "molecule", "bench", "hand_in"]

_LINK = re.compile(r"\[([^\]]+)\]\((lesson|game|bench|practice|home):([\w-]*)\)")


class LinkTarget(NamedTuple):
    """A link names the page that it leads to, since each host has its own addresses."""

    kind: str  # "lesson", "game", "bench", "practice" or "home".
    name: str  # A lesson's name or a game's id. The others have none.


Addresses = Callable[[LinkTarget], str | None]


class Prose(NamedTuple):
    """Prose is Markdown, which is put into the reader's language only when it is shown."""

    translated: Callable[[], str]
    keeps_lines: bool = False  # A teacher who starts a new line means one.

    def markdown(self, address_of: Addresses) -> str:
        """Give it with its links. Where a page has no address, only the link's words are left."""

        def link(found: re.Match[str]) -> str:
            address = address_of(LinkTarget(found[2], found[3]))
            return f"[{found[1]}]({address})" if address else found[1]

        return _LINK.sub(link, self.translated())


class Embed(NamedTuple):
    """An embed is something other than prose, such as a question, in its place in a lesson."""

    kind: EmbedKind
    # As `chemplay.ask` and its kin take it: "isomers/exit", "ammonia", a formula to hunt on the
    # bench (or "" to build freely), or the lesson to hand in.
    name: str

    @property
    def key(self) -> str:
        """What a question, a puzzle or a figure is called within its lesson, such as "exit"."""
        return self.name.partition("/")[2]


Block = Prose | Embed


class Section(NamedTuple):
    id: SectionId
    blocks: list[Block]  # The first is its heading.


class WrittenBlock(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """This is a block as a lesson's source has it, with just one of the fields before `only`."""

    prose: str | None = None
    question: str | None = None
    puzzle: str | None = None
    task: str | None = None  # On the bench, and marked. A `bench` is only for trying things.
    figure: str | None = None
    molecule: str | None = None
    bench: str | None = None
    hand_in: bool | None = None
    only: Medium | None = None

    def __post_init__(self) -> None:
        if len(self._kinds()) + (self.prose is not None) != 1:
            raise ValueError(f"A block has just one of: prose, {', '.join(get_args(EmbedKind))}")

    @property
    def kind(self) -> Literal["prose"] | EmbedKind:
        return "prose" if self.prose is not None else self._kinds()[0]

    def block(self, lesson: str, say: Callable[[str], str], *, is_own: bool) -> Block:
        if self.prose is not None:
            paragraphs = self.prose.strip("\n").split("\n\n")
            return Prose(lambda: "\n\n".join(map(say, paragraphs)), keeps_lines=is_own)
        (kind,) = self._kinds()
        if kind in ("question", "puzzle", "task", "figure"):
            return Embed(kind, f"{lesson}/{getattr(self, kind)}")
        return Embed(kind, lesson if kind == "hand_in" else getattr(self, kind))

    def _kinds(self) -> list[EmbedKind]:
        return [kind for kind in get_args(EmbedKind) if getattr(self, kind) is not None]
