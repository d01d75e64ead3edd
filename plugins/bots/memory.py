"""The objects that a bot can call to mind."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from fitzit import View, repeat_of
from fitzit.lore import Lore, load_lore

from .levels import Level

# How often a bot that can name something that it likes does so.
FONDNESS = 0.4


class Stock(NamedTuple):
    """Some objects, as one bitset and as a bit each."""

    together: int
    each: list[int]


class Memory:
    """One turn's objects: all familiar ones that are neither repeats of earlier ones nor close to them."""

    def __init__(self, view: View, level: Level, chance: Random, liking: str | None = None) -> None:
        self.lore = load_lore(view.lore)
        self.language = view.pack_language if view.pack_language in ("es", "en") else "en"
        self.earlier = (*view.taken, view.play.meant) if view.play else view.taken
        self._chance = chance
        easy, familiar = _stocks(self.lore)
        self._easy = easy.together
        self._liked = self.lore.fit(liking).yes & self._easy if liking and chance.random() < FONDNESS else 0
        known = easy if level.only_easy_objects else familiar
        self.known = self.in_mind = known.together & ~self.lore.ruled_out(self.earlier, self.language)
        if level.thinks_of:
            thoughts = _any_of(easy, level.thinks_of, chance)
            self.in_mind &= thoughts | (0 if level.only_easy_objects else _any_of(known, level.thinks_of // 2, chance))

    def names(self, things: int) -> Iterator[str]:
        """Names for these objects that will be understood as meant: everyday ones first, otherwise by chance."""
        for group in (things & self._liked, things & self._easy & ~self._liked, things & ~self._easy):
            while group:
                bit = _any_bit(group, self._chance)
                group ^= bit
                name = self.lore.things[bit.bit_length() - 1].name(self.language)
                if self.lore.find(name, self.language) == bit and not repeat_of(name, self.earlier, self.language):
                    yield name


@cache
def _stocks(lore: Lore) -> tuple[Stock, Stock]:
    """The everyday objects, and all but the rare. A pack's own are both, since its cards may fit little else."""
    easy = [1 << thing.index for thing in lore.things if not thing.rare and (thing.easy or thing.from_pack)]
    familiar = [1 << thing.index for thing in lore.things if not thing.rare]
    return Stock(sum(easy), easy), Stock(sum(familiar), familiar)


def _any_of(stock: Stock, count: int, chance: Random) -> int:
    found = 0
    for bit in chance.choices(stock.each, k=count):
        found |= bit
    return found


def _any_bit(bits: int, chance: Random) -> int:
    for _ in range(chance.randrange(min(bits.bit_count(), 64))):
        bits &= bits - 1
    if bits.bit_count() > 64:
        # Too many to count through: jump to anywhere, and take the next one.
        skip = chance.randrange(bits.bit_length())
        bits = bits >> skip << skip
    return bits & -bits
