"""Where cards can go, and which objects fit the old cards there."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from fitzit import Direction, Opening, Placed, View
from fitzit.lore import Lore

from .levels import Level


class Fits(NamedTuple):
    """Bitsets of objects, for some cards: all surely fit; all do but one, which is unsure; none surely fails."""

    sure: int
    one_doubt: int
    possible: int

    def both(self, other: "Fits") -> "Fits":
        one_doubt = (self.sure & other.one_doubt) | (self.one_doubt & other.sure)
        return Fits(self.sure & other.sure, one_doubt, self.possible & other.possible)


@lru_cache(maxsize=4096)
def fits_of(lore: Lore, script: str | None) -> Fits:
    fit = lore.fit(script)
    # A card that was taught by example is a lesson, and a wild guess at it would teach a child nonsense.
    lesson = lore.lesson(script)
    possible = fit.safe if lesson and not lesson.script else lore.everything & ~fit.no
    # An opinion is worth a try with anything. Where a card has sure fits, its unsure ones are a last resort.
    return Fits(fit.safe, fit.safe or possible, possible)


class Spot(NamedTuple):
    """Somewhere to lay cards. `before` maps a number of new cards to how many of them go before the run."""

    opening: Opening
    before: dict[int, int]
    old: tuple[Placed, ...]
    fits: Fits


class Run:
    """A run of the grid. Its spots are worked out only if some object fits its `first` card too."""

    __slots__ = ("_direction", "_spots", "cards", "first")

    def __init__(self, direction: Direction, cards: tuple[Placed, ...], lore: Lore) -> None:
        self._direction, self.cards, self.first = direction, cards, fits_of(lore, cards[0].card.when)
        self._spots: list[Spot] | None = None

    def spots(self, view: View, lore: Lore, level: Level) -> list[Spot]:
        if self._spots is None:
            opening = view.grid.opening(self.cards[0], self._direction, bool(view.rules["bridging"]))
            self._spots = [
                Spot(opening, before, old, reduce(Fits.both, [fits_of(lore, placed.card.when) for placed in old]))
                for old, before in _ways(opening, level, len(view.hand))
            ] if opening else []  # fmt: skip
        return self._spots


def _ways(opening: Opening, level: Level, hand: int) -> Iterator[tuple[tuple[Placed, ...], dict[int, int]]]:
    """Each set of old cards that a line here can take in, with a `Spot.before` for it."""
    most = min(level.most_cards + bool(level.stretches), hand)
    if any(opening.before) or any(opening.after):
        found: dict[tuple[Placed, ...], dict[int, int]] = {}
        for before, after, old in opening.ways(most):
            if before + after + len(old) <= level.longest_line:
                found.setdefault(old, {}).setdefault(before + after, before)
        yield from found.items()
    else:
        room = min(most, len(opening.before) + len(opening.after), level.longest_line - len(opening.run))
        yield opening.run, {count: max(0, count - len(opening.after)) for count in range(1, room + 1)}
