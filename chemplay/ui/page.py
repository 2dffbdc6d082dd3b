"""What a page is: a plain object, made of parts that each declare the messages they handle."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol, TypeVar

from chemplay.ui.screen import Frame, Message, Screen
from chemplay.ui.visit import Visit

Handler = Callable[[Any, Message], None]
H = TypeVar("H", bound=Handler)


class Page(Protocol):
    def parts(self) -> Sequence[object]:
        """The objects that take messages just now. The first with a handler for one gets it."""
        return [self]

    def frame(self) -> Frame:
        """Draw the page as it stands."""

    def refresh(self) -> bool:
        """Read what other pages have done, and say whether there is anything to redraw."""
        return False

    def facts(self) -> Mapping[str, object]:
        """What a notebook can observe of the page, by name. No browser is sent these."""
        return {}

    def put(self, value: Any) -> None:
        """Show what a notebook has set, such as a molecule."""
        return


class Blueprint(NamedTuple):
    """A page that has been asked for, with what a host needs before it knows who is looking."""

    build: Callable[[Visit, Screen], Page]
    styles: Sequence[str]
    name: str = ""  # The host makes a "place" of it, which is the same after a reload.
    resumes: bool = False  # The browser's tab keeps the id of its match, under that place.
    keeps: str = ""  # The browser keeps a text for it under this key, which may hold "{place}".
    still: Callable[[], str] = str  # Gives HTML for where no page can run.
    personal: bool = True  # It shows the things of whichever student is signed in.


def handles(action: str) -> Callable[[H], H]:
    """Declare that a part's method answers a message, such as a click on `data-do="undo"`."""

    def declare(method: H) -> H:
        vars(method)["handles"] = action
        return method

    return declare


def handlers_of(part: object) -> Mapping[str, Handler]:
    """The handlers that a part's class declares, by the action that each answers."""
    kind: type = type(part)
    return _declared(kind)


@cache
def _declared(kind: type) -> Mapping[str, Handler]:
    return {each.handles: each for each in vars(kind).values() if hasattr(each, "handles")}
