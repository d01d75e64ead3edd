"""The objects that bots and hints may name."""

from collections.abc import Sequence
from typing import Any

from ..base.i18n import LANGUAGES
from .faults import identifier
from .grammar import fold_each
from .things import Thing

OWN = ("own", "propios", "propio")


def is_own(keep_to: str) -> bool:
    return identifier(keep_to) in OWN


def kept_to(extra: Sequence[dict[str, Any]]) -> list[str]:
    """What a deck's packs keep to. A save may hold anything here."""
    lists = [words for tables in extra if isinstance(words := tables.get("keep_to"), list)]
    return [word for words in lists for word in words if isinstance(word, str)]


def replaced(things: Sequence[Thing]) -> int:
    """The shipped objects whose usual name a pack has given to one of its own."""
    own, found = [thing for thing in things if thing.from_pack], 0
    for code in LANGUAGES:
        if taken := {*fold_each([name for thing in own for name in thing.names(code) if not thing.seldom_is(name)])}:
            usual = fold_each([thing.name(code) for thing in things])
            shipped = (thing for thing, name in zip(things, usual, strict=True) if name in taken)
            found |= sum(1 << thing.index for thing in shipped if not thing.from_pack)
    return found
