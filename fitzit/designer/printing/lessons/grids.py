"""Finding cards and objects of which nearly every pair is sure. A few examples a card leave many gaps."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from .facts import Facts, Known

CARDS, OBJECTS = 4, 6
_TRIES, _CANDIDATES = 30, 80

Found = tuple[list[Known], list[int]]


def best_grid(facts: Facts, shuffled: Callable[[], list[Known]], random: Random, *, avoid: int) -> Found:
    """Its rows and its objects. Each row has a tick and a blank."""
    best: Found = ([], [])
    for circle in facts.circles:
        for _try in range(_TRIES):
            rows = _rows(shuffled()[:_CANDIDATES], circle)
            best = max(best, _filled(rows, circle, facts, random, avoid), key=_score)
        if _score(best) >= 0.6 * CARDS * OBJECTS:
            break
    return best


def _score(found: Found) -> float:
    """Cells that are asked count for it. Those that cannot be, and rows that repeat another, count against it."""
    rows, objects = found
    chosen = sum(1 << index for index in objects)
    asked = sum((row.sure & chosen).bit_count() for row in rows)
    repeats = len(rows) - len({row.yes & chosen for row in rows})
    return asked - 1.5 * (len(rows) * len(objects) - asked) - 2 * repeats


def _rows(cards: list[Known], common: int) -> list[Known]:
    rows, cards = cards[:1], cards[1:]
    while cards and len(rows) < CARDS:
        common &= rows[-1].sure
        # Past two dozen objects in common, any card is as good as another.
        rows.append(max(cards, key=lambda known: min(24, (known.sure & common).bit_count())))
        cards.remove(rows[-1])
    return rows


def _filled(rows: list[Known], circle: int, facts: Facts, random: Random, avoid: int) -> Found:
    needed = [*(row.yes for row in rows), *(row.no for row in rows)]
    chosen = 0
    objects: dict[str, int] = {}
    for step, wanted in enumerate([*needed, *needed]):
        if len(objects) < OBJECTS and (step >= len(needed) or not wanted & chosen):
            for index in facts.pick(_surest(rows, wanted & circle & ~chosen), 1, random, avoid=avoid):
                chosen |= 1 << objects.setdefault(facts.name(index), index)
    rows = [row for row in rows if row.yes & chosen and row.no & chosen]
    asked = [index for index in objects.values() if any(row.sure >> index & 1 for row in rows)]
    return rows, random.sample(asked, len(asked))


def _surest(rows: list[Known], objects: int) -> int:
    """Those of the objects of which the most rows are sure."""
    at_least = [objects] + [0] * len(rows)
    for row in rows:
        at_least = [objects, *(now | fewer & row.sure for fewer, now in pairwise(at_least))]
    return next((found for found in reversed(at_least[1:]) if found), 0)
