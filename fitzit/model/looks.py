"""How a deck's cards look. It is kept apart from `Card`, which every event repeats."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

#: A picture is named by a hash of its content, never by a path: a save may come from anyone.
Fingerprint = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Colour = Annotated[str, Meta(pattern=r"\A#[0-9a-f]{6}\Z")]


class Look(Struct, frozen=True, omit_defaults=True):
    """One card's. Its icon is a small picture or an emoji."""

    picture: Fingerprint | None = None
    icon: Fingerprint | None = None
    emoji: Annotated[str, Meta(max_length=40)] | None = None


class Looks(Struct, frozen=True, omit_defaults=True):
    """`cards` go by id, and `colours` by kind as the cards write it. `pictured` is whether any card has a picture."""

    cards: dict[str, Look] = {}
    colours: dict[str, Colour] = {}
    back: Fingerprint | None = None
    pictured: bool = False

    @property
    def fingerprints(self) -> list[str]:
        """Of every picture, icon and back."""
        named = {self.back, *(one for look in self.cards.values() for one in (look.picture, look.icon))}
        return sorted(filter(None, named))

    def only(self, ids: Iterable[str]) -> "Looks":
        """The same, with nothing of any other card."""
        return Looks({one: self.cards[one] for one in ids if one in self.cards}, self.colours, self.back, self.pictured)
