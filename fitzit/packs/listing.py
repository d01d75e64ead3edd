"""Every pack that has an id on this computer, and what it holds."""

from msgspec import Struct

from ..base.text import fold
from .finding import Found, known_packs
from .loading import examine_pack


class Listed(Struct):
    """`hidden` is for a pack whose id an earlier one has."""

    id: str
    origin: str
    plugin: str | None
    path: str
    hidden: bool
    name: str | None = None
    language: str | None = None
    description: str | None = None
    cards: int | None = None
    error: str | None = None


def list_packs() -> list[Listed]:
    first: dict[str, Found] = {}
    return [_examined(found, hidden=first.setdefault(fold(found.id), found) is not found) for found in known_packs()]


def _examined(found: Found, *, hidden: bool) -> Listed:
    listed = Listed(found.id, found.origin, found.plugin, str(found.path), hidden)
    pack, faults = examine_pack(found.path)
    if pack is None or faults:
        listed.error = str(faults[0])
    else:
        listed.name, listed.language, listed.description = pack.name, pack.language, pack.description
        listed.cards = len(pack.cards)
    return listed
