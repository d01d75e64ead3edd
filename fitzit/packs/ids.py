"""Ids for what was written without one."""

import re
from collections.abc import Iterable

from ..base.text import fold


def slug(text: str) -> str:
    """`¿Es de plástico?` gives `es-de-plastico`. A text with no letter or digit gives nothing."""
    return "-".join(re.findall(r"[^\W_]+", fold(text)))[:48].rstrip("-")


class Ids:
    """Hands out ids that differ from each other, and from those already taken."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = set(taken)
        self._last: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        found = wanted
        while found in self.taken:
            self._last[wanted] = self._last.get(wanted, 1) + 1
            found = f"{wanted}-{self._last[wanted]}"
        self.taken.add(found)
        return found
