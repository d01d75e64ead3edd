"""A pack, with all that it inherits."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from ..model.cards import Card
from .faults import Fault, Place
from .source import Source


class Entry(Struct, frozen=True):
    """A card with its number of copies, the language of its text, and the last file to write it."""

    card: Card
    copies: int
    language: str
    source: Source
    index: int

    @property
    def place(self) -> Place:
        return self.source.place("cards", self.index)

    def fault(self, key: str, code: str, message: str, *, warning: bool = False) -> Fault:
        return self.source.fault(("cards", self.index, key), code, message, warning=warning)


class Pack(Struct, frozen=True):
    """`entries` has each card once, by id, in file order. `language` has no region: `es` for `es-MX`."""

    id: str
    name: str
    language: str
    description: str
    entries: dict[str, Entry]
    source: Source
    parent: "Pack | None" = None

    @property
    def path(self) -> Path:
        return self.source.path

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards in file order, each repeated once for each copy."""
        return tuple(entry.card for entry in self.entries.values() for _ in range(entry.copies))

    @property
    def lore(self) -> tuple[dict[str, Any], ...]:
        """The scales, traits, kinds and objects of the packs that it extends, and then its own."""
        inherited = self.parent.lore if self.parent else ()
        return (*inherited, self.source.lore) if self.source.lore else inherited

    def where(self, card_id: str) -> Place:
        """The file and line at which a card is written."""
        return self.entries[card_id].place
