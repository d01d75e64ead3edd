"""The objects that a bot can call to mind."""

from collections.abc import Iterator
from functools import cache
from random import Random

from fitzit import View, repeat_of
from fitzit.lore import Lore, Thing, load_lore

from .levels import Level


class Memory:
    """One turn's objects: all that are neither repeats of earlier ones nor close to them."""

    def __init__(self, view: View, level: Level, chance: Random) -> None:
        self.lore = load_lore(view.lore)
        self.language = view.pack_language if view.pack_language in ("es", "en") else "en"
        self.earlier = (*view.objects, view.play.object) if view.play else view.objects
        self._chance = chance
        self._easy, easy_ones = _easy(self.lore)
        known = self._easy if level.only_easy_objects else self.lore.everything
        self.known = self.in_mind = known & ~self.lore.ruled_out(self.earlier, self.language)
        if level.thinks_of:
            thoughts = chance.choices(easy_ones, k=level.thinks_of)
            if not level.only_easy_objects:
                thoughts += chance.choices(self.lore.things, k=level.thinks_of // 2)
            self.in_mind &= sum({1 << thing.index for thing in thoughts})

    def names(self, things: int) -> Iterator[str]:
        """Names for these objects that will be understood as meant: everyday ones first, otherwise by chance."""
        for group in (things & self._easy, things & ~self._easy):
            while group:
                bit = _any_bit(group, self._chance)
                group ^= bit
                name = self.lore.things[bit.bit_length() - 1].name(self.language)
                if self.lore.find(name, self.language) == bit and not repeat_of(name, self.earlier, self.language):
                    yield name


@cache
def _easy(lore: Lore) -> tuple[int, list[Thing]]:
    """The everyday objects, as a bitset and a list. A pack's own count too, since its cards may fit little else."""
    things = [thing for thing in lore.things if thing.easy or thing.from_pack]
    return sum(1 << thing.index for thing in things), things


def _any_bit(bits: int, chance: Random) -> int:
    for _ in range(chance.randrange(min(bits.bit_count(), 64))):
        bits &= bits - 1
    if bits.bit_count() > 64:
        # Too many to count through: jump to anywhere, and take the next one.
        skip = chance.randrange(bits.bit_length())
        bits = bits >> skip << skip
    return bits & -bits
