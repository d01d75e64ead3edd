"""An object that the game knows, and its names."""

import re
from typing import Literal

from msgspec import Struct

from ..base.text import clean, fold

_ARTICLES = "el|la|los|las|un|una|unos|unas|a|an|the"
_ARTICLE = re.compile(rf"({_ARTICLES}) (?=\S)", re.IGNORECASE)
_NAME = re.compile(rf"(?:(?:{_ARTICLES}) )?([^, ](?:[^,]*[^, ])?)", re.IGNORECASE)
_SPANISH_ARTICLES = {
    "el": "el",
    "la": "la",
    "los": "los",
    "las": "las",
    "un": "el",
    "una": "la",
    "unos": "los",
    "unas": "las",
}
# A feminine noun takes `el` when it starts with a stressed a: el agua, el hacha, el águila.
_STRESSED_A = re.compile(r"(h?(á\w*a|au?[^aeiouáéíóú ]+[iu]?a)|ave)\b")


class Thing(Struct, frozen=True):
    """`index` is its bit in every bitset. `written` has its names by language, with their articles.

    An `easy` object is one that a small child would name, and a `rare` one is one that bots and hints leave alone.
    """

    index: int
    id: str
    kind: str | None
    families: tuple[str, ...]
    easy: bool
    written: dict[str, str]
    minor: str = ""
    from_pack: bool = False
    rare: bool = False

    def names(self, language: str) -> tuple[str, ...]:
        """Its names in this language, without articles. It may have none."""
        written = self.written.get(language, "")
        return split_names(written) if self.from_pack else tuple(_NAME.findall(written))  # Shipped ones are clean.

    def name(self, language: str) -> str:
        """Its usual name: in this language if it has one."""
        names = self.names(language) or split_names(",".join(self.written.values()))
        return names[0] if names else clean(self.id.replace("_", " "))

    def seldom_is(self, name: str) -> bool:
        """Whether this name of its usually means another object."""
        return bool(self.minor) and fold(name) in split_names(fold(self.minor))

    @property
    def article(self) -> str | None:
        """The definite article of its usual Spanish name, if it was given."""
        found = _ARTICLE.match(clean(self.written.get("es", "")))
        return _SPANISH_ARTICLES.get(found[1].lower()) if found else None

    @property
    def gender(self) -> Literal["m", "f"] | None:
        """The gender of its usual Spanish name, if its article was given."""
        if self.article is None:
            return None
        return (
            "f"
            if self.article in ("la", "las") or (self.article == "el" and _STRESSED_A.match(self.name("es")))
            else "m"
        )


def split_names(written: str) -> tuple[str, ...]:
    return tuple(_NAME.findall(clean(written)))
