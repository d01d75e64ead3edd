"""Noticing that a pack is about one kind of thing."""

from ...lore import Lore, load_lore
from ...lore.kinds import everyday_kinds
from ...lore.learning.guessing import NARROW_FIELD
from ...packs import Pack

FEWEST_CARDS, FEWEST_EXAMPLES, NEARLY_ALL = 5, 10, 0.95
# Fewer objects would run out in a game, since none is named twice.
SMALLEST_THEME = 50


def evident_theme(pack: Pack) -> str | None:
    """A word for `keep_to`, if most cards have examples, and nearly all that fit them are of one kind."""
    taught = [entry for entry in pack.entries.values() if entry.examples.fits]
    if len(taught) < max(FEWEST_CARDS, len(pack.entries) / 2):
        return None
    lore = load_lore(pack.lore)
    named = {lore.find(name, entry.examples.language) for entry in taught for name in entry.examples.fits} - {0}
    return common_kind(lore, named) if len(named) >= FEWEST_EXAMPLES else None


def common_kind(lore: Lore, named: set[int], *, widest: bool = False) -> str | None:
    """The narrowest or widest kind that has a sense of nearly all these names."""
    category = lore.vocabulary.names(lore.vocabulary.groups["category"])
    themes = {word: lore.theme(word) for word in (*lore.kinship.roots, *category, *everyday_kinds())}
    fitting = [
        word
        for word, objects in themes.items()
        if SMALLEST_THEME <= objects.bit_count() < NARROW_FIELD * len(lore.things)
        and sum(bool(senses & objects) for senses in named) >= NEARLY_ALL * len(named)
    ]
    return (max if widest else min)(fitting, key=lambda word: themes[word].bit_count(), default=None)
