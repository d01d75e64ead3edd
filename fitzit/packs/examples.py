"""A card's examples: the objects that its designer says fit it, and those that do not.

They travel in `Deck.lore`, under a name that is then the card's whole script. So whatever runs scripts, a plugin
included, honours them, and a saved game holds them once and not in every play.
"""

import re
from hashlib import sha256
from typing import Any

from msgspec import Struct

KEYS = ("fits", "does_not_fit")

# A comma in brackets belongs to its object: «toalla (mojada, de playa)».
_NAME = re.compile(r"(?:\([^()]{0,200}\)|[^,;/|])+")


class Examples(Struct, frozen=True):
    """`language` is the one that the objects are named in, which a translation of the card does not change."""

    fits: tuple[str, ...] = ()
    does_not_fit: tuple[str, ...] = ()
    language: str = "es"

    def __bool__(self) -> bool:
        return bool(self.fits or self.does_not_fit)

    @property
    def count(self) -> int:
        return len(self.fits) + len(self.does_not_fit)

    def table(self, script: str | None) -> dict[str, Any]:
        """As `fitzit.lore` reads them, with the card's own script, which decides the other objects."""
        lists = {"fits": list(self.fits), "does_not_fit": list(self.does_not_fit)}
        return lists | {"language": self.language} | ({"when": script} if script else {})

    def name(self, script: str | None) -> str:
        """Made from what they say, so that it cannot clash with another pack's."""
        said = "\n".join([",".join(self.fits), ",".join(self.does_not_fit), self.language, script or ""])
        return "examples_" + sha256(said.encode()).hexdigest()[:12]


def listed(value: object) -> tuple[str, ...]:
    """The objects in a list, or in one text with commas, each once."""
    items = value if isinstance(value, list) else [value]
    names = (name.strip().rstrip(".… ") for item in items if isinstance(item, str) for name in _NAME.findall(item))
    return tuple(dict.fromkeys(filter(None, names)))
