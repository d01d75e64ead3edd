"""Cards, and the deck that a game is dealt from."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from .looks import Looks


class Card(Struct, frozen=True, omit_defaults=True):
    """A description. `when` is its script: what an object must be for the card to fit."""

    id: str
    text: str
    kind: str | None = None
    when: str | None = None


class Deck(Struct, frozen=True):
    """All that a game takes from its packs, so that a save needs no pack to open.

    `cards` is in file order, with a card repeated once for each copy. `lore` holds, for each pack
    that brings any, its own `scales`, `traits`, `kinds` and `objects` tables as written. `looks` is unset, and so
    is not saved, unless a pack has pictures, icons or colours.
    """

    cards: tuple[Card, ...]
    language: str = "es"
    packs: tuple[str, ...] = ()
    lore: tuple[dict[str, Any], ...] = ()
    looks: Looks | UnsetType = UNSET
