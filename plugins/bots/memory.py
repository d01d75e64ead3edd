"""The objects that a bot can call to mind."""

from collections.abc import Iterator
from functools import cache
from random import Random

from fitzit import View, repeat_of
from fitzit.lore import Lore, load_lore

from .levels import Level

# How often a bot that can name something that it likes does so.
FONDNESS = 0.4
_DIGITS = 9


class Memory:
    """One turn's objects: all familiar ones that are neither repeats of earlier ones nor close to them."""

    def __init__(self, view: View, level: Level, chance: Random, liking: str | None = None) -> None:
        self.lore = load_lore(view.lore)
        self.language = view.pack_language if view.pack_language in ("es", "en") else "en"
        self.earlier = (*view.taken, view.play.meant) if view.play else view.taken
        self._chance = chance
        self._easy, familiar = _stocks(self.lore)
        self._liked = self.lore.fit(liking).yes & self._easy if liking and chance.random() < FONDNESS else 0
        known = self._easy if level.only_easy_objects else familiar
        self.known = self.in_mind = known & ~self.lore.ruled_out(self.earlier, self.language)
        if level.thinks_of:
            others = 0 if level.only_easy_objects else _some_of(familiar, level.thinks_of // 2, chance)
            self.in_mind &= _some_of(self._easy, level.thinks_of, chance) | others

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
def _stocks(lore: Lore) -> tuple[int, int]:
    """The theme's everyday objects, and all but the rare. A pack's own are both: its cards may fit little else."""
    own = [thing for thing in lore.members(lore.own) if not (thing.from_pack and thing.rare)]
    familiar = [thing for thing in lore.things if not thing.rare]
    easy = sum({1 << thing.index for thing in (*own, *[thing for thing in familiar if thing.easy])})
    known = easy | sum(1 << thing.index for thing in familiar)
    # A theme may have nothing that a small child would name.
    return easy & lore.in_theme or lore.in_theme, known & lore.in_theme or lore.in_theme


def _some_of(things: int, about: int, chance: Random) -> int:
    """Each object by the same chance. Every binary digit of that chance costs one draw for them all."""
    share, picked = min(about * 2**_DIGITS // (things.bit_count() or 1), 2**_DIGITS - 1), 0
    for digit in range(_DIGITS):
        draw = chance.getrandbits(things.bit_length())
        picked = picked | draw if share >> digit & 1 else picked & draw
    return things & picked


def _any_bit(bits: int, chance: Random) -> int:
    for _ in range(chance.randrange(min(bits.bit_count(), 64))):
        bits &= bits - 1
    if bits.bit_count() > 64:
        # Too many to count through: jump to anywhere, and take the next one.
        skip = chance.randrange(bits.bit_length())
        bits = bits >> skip << skip
    return bits & -bits
