"""What is wrong with a pack, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from ..base.errors import FitzitError
from ..base.i18n import Messages
from ..base.suggesting import did_you_mean
from ..base.text import clean

_ = Messages(__file__)

KeyPath = tuple[str | int, ...]


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Fault(Struct, frozen=True):
    """`code` is stable, `message` says what and how to mend it, and a warning does not stop a game."""

    place: Place
    code: str
    message: str
    card: str | None = None
    warning: bool = False

    def __str__(self) -> str:
        parts = (str(self.place), self.card, _("warning") if self.warning else None, self.message)
        return clean(": ".join(part for part in parts if part))


class PackError(FitzitError):
    """A pack that cannot be used, with all its faults."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = in_order(faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def in_order(faults: Iterable[Fault]) -> list[Fault]:
    return sorted(faults, key=lambda fault: (fault.place.file, fault.place.line or 0))


def short(text: str, width: int = 60) -> str:
    """Enough of a text to recognise it in a message."""
    text = clean(text)
    return text if len(text) <= width else text[: width - 1] + "…"


def suggestion(word: str, choices: Iterable[str]) -> str:
    return did_you_mean(short(word), choices)
