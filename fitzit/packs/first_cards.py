"""The base cards as a pack of format 1 knew them."""

from functools import cache

from msgspec.structs import replace

from .finding import BUILT_IN
from .pack import Entry
from .source import Source


@cache
def _first_cards() -> dict[str, dict[str, str]]:
    import tomli

    return tomli.loads((BUILT_IN / "formats" / "first-cards.toml").read_text(encoding="utf-8"))


def as_known_to(source: Source, entry: Entry) -> Entry:
    """An inherited card, as it was when this pack was written. Its own text would not suit a newer script."""
    older = source.header.get("format", 1) == 1 and source.path.parent != BUILT_IN
    if older and entry.source.path.parent == BUILT_IN and (first := _first_cards().get(entry.card.id)):
        card = replace(entry.card, text=first[entry.language], when=first["when"])
        return replace(entry, card=card, script=card.when)
    return entry
