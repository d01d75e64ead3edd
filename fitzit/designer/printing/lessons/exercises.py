"""Choosing the cards and the objects of one worksheet."""

from collections.abc import Iterable
from functools import reduce
from operator import and_
from random import Random
from typing import NamedTuple

from ....model.cards import Card
from .facts import Facts, Known
from .grids import best_grid

_TRIES = 40
_ROWS = 3


class Grid(NamedTuple):
    """`ticks` has a row for each card. A cell whose answer is not sure is None, and is not asked."""

    cards: list[Card]
    objects: list[str]
    ticks: list[list[bool | None]]


class Match(NamedTuple):
    """Each card's answer is the place of the one object that fits it."""

    cards: list[Card]
    objects: list[str]
    answers: list[int]


class OddOneOut(NamedTuple):
    """Each row has a card, some objects, and the place of the one that does not fit."""

    rows: list[tuple[Card, list[str], int]]


class Naming(NamedTuple):
    """Each row has cards, and objects that fit them all, if any is known."""

    rows: list[tuple[list[Card], list[str]]]


class Examples(NamedTuple):
    """The pupil names an object that fits each card, and one that does not."""

    cards: list[Card]


Exercise = Grid | Match | OddOneOut | Naming | Examples


def has_answers(exercise: Exercise) -> bool:
    return any(row[1] for row in exercise.rows) if isinstance(exercise, Naming) else not isinstance(exercise, Examples)


class Setter:
    """Sets one sheet. It repeats a card or an object only when it runs short."""

    def __init__(self, facts: Facts, random: Random) -> None:
        self.facts, self.random = facts, random
        self.used: set[Card] = set()
        self.named = 0

    def exercises(self) -> list[Exercise]:
        # Those that are hardest to find choose first.
        match, grid, naming = self._match(), self._grid(), self._naming()
        found: list[Exercise] = [each for each in (grid, match, self._odd_one_out(), naming) if each]
        if len(found) < 3:
            cards = self._use(self._shuffled(self.facts.cards)[: 4 if found else 7])
            found.append(Examples(cards))
        if not naming and (pairs := self._open_pairs(_ROWS if len(found) > 1 else 6)):
            found.append(pairs)
        return found

    def _shuffled(self, cards: Iterable[Known]) -> list[Known]:
        """Short and unused cards come first, and plain ones tend to."""
        return sorted(
            cards, key=lambda k: (len(k.card.text) > 90, k.card in self.used, k.arguable + self.random.random())
        )

    def _use(self, cards: Iterable[Known]) -> list[Card]:
        chosen = [known.card for known in cards]
        self.used.update(chosen)
        return chosen

    def _pick(self, objects: int, count: int) -> list[int]:
        picked = self.facts.pick(objects, count, self.random, avoid=self.named)
        self.named |= sum(1 << index for index in picked)
        return picked

    def _grid(self) -> Grid | None:
        cards = [known for known in self.facts.cards if known.yes and known.no]
        rows, objects = best_grid(self.facts, lambda: self._shuffled(cards), self.random, avoid=self.named)
        if len(rows) < 2 or len(objects) < 3:
            return None
        self.named |= sum(1 << index for index in objects)
        ticks = [[bool(row.yes >> i & 1) if row.sure >> i & 1 else None for i in objects] for row in rows]
        return Grid(self._use(rows), [*map(self.facts.name, objects)], ticks)

    def _match(self) -> Match | None:
        """Each object surely fits its own card, and surely fits none of the others."""
        best: dict[Known, int] = {}
        for circle in self.facts.circles:
            for _try in range(_TRIES):
                chosen: dict[Known, int] = {}
                for known in self._shuffled(self.facts.cards):
                    more = {other: objects & known.no for other, objects in chosen.items()}
                    more[known] = reduce(and_, (other.no for other in chosen), known.yes & circle)
                    chosen = more if all(more.values()) and len(more) <= 4 else chosen
                best = max(best, chosen, key=len)
                if len(best) == 4:
                    break
            if len(best) >= 3:
                names = [self.facts.name(self._pick(objects, 1)[0]) for objects in best.values()]
                shown = self.random.sample(names, len(names))
                shown = shown[1:] + shown[:1] if shown == names else shown
                return (
                    Match(self._use(best), shown, [*map(shown.index, names)]) if len({*names}) == len(names) else None
                )
        return None

    def _odd_one_out(self) -> OddOneOut | None:
        rows = []
        for known in self._shuffled(known for known in self.facts.cards if known.no and known.yes.bit_count() >= 3):
            names = [self.facts.name(index) for index in self._pick(known.yes, 3)]
            odd, place = self.facts.name(self._pick(known.no, 1)[0]), self.random.randint(0, len(names))
            if odd not in names and len(names) == 3:
                rows.append((self._use([known])[0], [*names[:place], odd, *names[place:]], place))
            if len(rows) == _ROWS:
                break
        return OddOneOut(rows) if rows else None

    def _naming(self) -> Naming | None:
        rows: list[tuple[list[Card], list[str]]] = []
        cards = self._shuffled(known for known in self.facts.cards if known.yes)
        while cards and len(rows) < _ROWS:
            line = [cards.pop(0)]
            objects = next(line[0].yes & circle for circle in self.facts.circles if line[0].yes & circle)
            for known in list(cards):
                both = objects & known.yes
                # A card that rules nothing out would be no more to think about.
                if len(line) < (3 if len(rows) == _ROWS - 1 else 2) and both.bit_count() >= 2 and both != objects:
                    line.append(known)
                    cards.remove(known)
                    objects = both
            if len(line) > 1:
                rows.append((self._use(line), [self.facts.name(index) for index in self._pick(objects, 3)]))
        return Naming(rows) if rows else None

    def _open_pairs(self, count: int) -> Naming | None:
        """Cards of one kind tend to contradict each other, so a pair has two kinds where it can."""
        rows: list[tuple[list[Card], list[str]]] = []
        cards = self._shuffled(self.facts.cards)
        while len(cards) > 1 and len(rows) < count:
            first = cards.pop(0)
            second = next((known for known in cards if known.card.kind != first.card.kind), cards[0])
            cards.remove(second)
            rows.append((self._use([first, second]), []))
        return Naming(rows) if rows else None
