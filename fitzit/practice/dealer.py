"""Dealing a few cards that some known object fits."""

from random import Random
from typing import NamedTuple

from ..lore import Thing, load_lore
from ..model.cards import Card, Deck


class Hand(NamedTuple):
    """`answers` are the known objects that fit every card, the most familiar first."""

    cards: list[Card]
    answers: list[Thing]


class Dealer:
    """Goes round the whole deck before it comes back to a card, as far as the cards go together.

    `size` may be less than was asked for. A deck whose scripts cannot make a hand is dealt blind: not `checked`.
    """

    def __init__(self, deck: Deck, size: int, seed: int | None = None) -> None:
        self._random, self._lore = Random(seed), load_lore(deck.lore)
        cards = list(dict.fromkeys(deck.cards))
        self._fits = {card: self._answers(card) for card in cards}
        fitting = self._objects_that_fit(size)
        most = max(n for n, objects in enumerate(fitting) if objects or not n)
        self.checked = most == size or (most > 0 and all(card.when for card in cards))
        self.size = most if self.checked else min(size, len(cards))
        self._enough = fitting[most]
        self._queue = [card for card in cards if not self.checked or self._fits[card] & self._enough]
        self.left_out = len(cards) - len(self._queue)
        self._random.shuffle(self._queue)

    def _answers(self, card: Card) -> int:
        fit = self._lore.fit(card.when)
        # A matter of opinion surely fits nothing, and is still worth asking.
        return (fit.safe or fit.maybe) & self._lore.in_theme

    def _objects_that_fit(self, most: int) -> list[int]:
        """Item n has the objects that n cards or more fit."""
        fitting = [self._lore.everything] + [0] * most
        for objects in self._fits.values():
            for n in range(most, 0, -1):
                fitting[n] |= fitting[n - 1] & objects
        return fitting

    def is_opinion(self, card: Card) -> bool:
        return not self._lore.fit(card.when).yes

    def deal(self) -> Hand:
        cards = self._queue
        if self.checked:
            thing = self._familiar_first(self._fits[cards[0]] & self._enough)[0]
            cards = [card for card in cards if self._fits[card] >> thing.index & 1]
        cards = cards[: self.size]
        self._queue = [card for card in self._queue if card not in cards] + self._random.sample(cards, len(cards))
        objects = self._lore.everything
        for card in cards:
            objects &= self._fits[card]
        return Hand(cards, self._familiar_first(objects))

    def _familiar_first(self, objects: int) -> list[Thing]:
        things = list(self._lore.members(objects))
        self._random.shuffle(things)
        return sorted(things, key=lambda thing: not (thing.easy or self._lore.own >> thing.index & 1))
