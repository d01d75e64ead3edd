"""What a mistyped word was probably meant to be."""

from collections.abc import Iterable

from .i18n import Messages
from .text import closest

_ = Messages(__file__)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to add to a message, with its leading space, or nothing."""
    return suggesting(closest(word, choices))


def suggesting(near: str | None) -> str:
    """The same, for a word that has been found in another way."""
    return " " + _("Did you mean «{word}»?", word=near) if near else ""
