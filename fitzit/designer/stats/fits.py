"""What scripts say about cards in twos and in hands. A card's reach is the objects that fit it, or may."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice
from random import Random
from typing import NamedTuple

from ...lore import Lore
from ...model.cards import Card
from ..similar import repeats
from .records import Pair

HAND = 5
HANDS_DEALT = 10_000
MOST_COMPARED = 3_000
MOST_LISTED = 100
ALIKE = 0.9


class Reach(NamedTuple):
    card: Card
    sure: int
    objects: int
    weight: int
    guessed: bool = False


def reaches(cards: Sequence[Card], lore: Lore) -> list[Reach]:
    return [_reach(card, lore) for card in cards if card.when]


def _reach(card: Card, lore: Lore) -> Reach:
    fit, lesson = lore.fit(card.when), lore.lesson(card.when)
    yes, maybe = fit.yes & lore.in_theme, fit.maybe & lore.in_theme
    guessed = bool(lesson and not lesson.script and lore.in_theme & ~lesson.objects)
    return Reach(card, yes, yes | maybe, yes.bit_count() * 2 + maybe.bit_count(), guessed)


def best_plays(cards: list[Reach], seed: int) -> list[float] | None:
    """The share of hands whose best safe play, through one card on the table, lays 0, 1 ... 5 cards."""
    if len(cards) <= HAND:
        return None
    random, best = Random(seed), Counter[int]()
    # A matter of opinion has no sure objects, and goes with any that it may fit.
    safe = [card.sure or card.objects for card in cards]
    for _ in range(HANDS_DEALT):
        anchor, *hand = random.sample(safe, HAND + 1)
        # Item n has the objects that fit the anchor and n cards or more.
        fitting = [anchor] + [0] * HAND
        for card in hand:
            for n in range(HAND, 0, -1):
                fitting[n] |= fitting[n - 1] & card
        best[sum(map(bool, fitting[1:]))] += 1
    return [best[size] / HANDS_DEALT for size in range(HAND + 1)]


class Pairs:
    """Every pair of different cards. The lists keep to those with a card of `own`."""

    def __init__(self, cards: list[Reach], own: set[str]) -> None:
        # A card that nothing fits would contradict them all, which is one fault and not hundreds.
        # Guesses are too rough to tell a designer that two cards are one.
        fitted = (reach for reach in dict.fromkeys(cards) if reach.objects and not reach.guessed)
        self._cards = sorted(fitted, key=lambda reach: reach.card.id not in own)[:MOST_COMPARED]
        self._own = own
        self.compared = len(self._cards)
        self._apart = self._alike = 0
        self._duplicates: list[tuple[Card, Card]] = []
        # Two wide cards that never meet are a real contradiction; two narrow ones may just have missed.
        widest = nlargest(MOST_LISTED, self._compare(), key=lambda found: found[0])
        self.contradictions = _varied([_pair(one, other) for _weight, one, other in widest])
        self.duplicates = [_pair(one, other) for one, other in self._duplicates]
        pairs = self.compared * (self.compared - 1) // 2
        self.contradicting = round(self._apart / pairs, 4) if pairs else None
        self.duplicating = round(self._alike / pairs, 5) if pairs else None

    def _compare(self) -> Iterator[tuple[int, Card, Card]]:
        for at, one in enumerate(self._cards):
            listed = one.card.id in self._own
            for other in self._cards[at + 1 :]:
                if not one.objects & other.objects:
                    self._apart += 1
                    if listed:
                        yield min(one.weight, other.weight), one.card, other.card
                elif _alike(one, other):
                    self._alike += 1
                    if listed and len(self._duplicates) < MOST_LISTED:
                        self._duplicates.append((one.card, other.card))


def _varied(pairs: list[Pair]) -> list[Pair]:
    """Pairs of cards that have not been seen yet go first, or one card would fill the top of the list."""
    seen: Counter[str] = Counter()
    times = {}
    for pair in pairs:
        times[pair] = max(seen[card] for card in pair.ids)
        seen.update(pair.ids)
    return sorted(pairs, key=times.__getitem__)


def _alike(one: Reach, other: Reach) -> bool:
    """They share nine in ten of their sure objects, and of their possible ones. Opinions have no sure ones."""
    if not (one.sure and ALIKE * one.weight <= other.weight <= one.weight / ALIKE):
        return False
    sets = ((one.sure, other.sure), (one.objects, other.objects))
    return all((mine & theirs).bit_count() >= ALIKE * (mine | theirs).bit_count() for mine, theirs in sets)


def worded_alike(cards: Sequence[Card], own: set[str]) -> list[Pair]:
    """The pairs of cards whose texts are nearly the same, whether or not they have scripts."""
    pairs = ((cards[later], cards[earlier]) for later, earlier, _same in repeats([card.text for card in cards]))
    mine = ((one, other) for one, other in pairs if one.id in own or other.id in own)
    return [Pair((one.id, other.id), (one.text, other.text), "wording") for one, other in islice(mine, MOST_LISTED)]


def _pair(one: Card, other: Card) -> Pair:
    return Pair((one.id, other.id), (one.text, other.text))
