"""What an answer key may rest on: verdicts that are neither a stretch nor a guess."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ....base.text import fold
from ....lore import load_lore
from ....lore.verdicts import indices
from ....model.cards import Card
from ....packs import Pack, kind_key
from ....packs.pack import lore_of


class Known(NamedTuple):
    """A card, with the objects that surely fit it and those that surely do not, as bitsets.

    `arguable` goes from 0 to 1 with the share of its fits that are only a stretch. An opinion has 1.
    """

    card: Card
    yes: int
    no: int
    arguable: float

    @property
    def sure(self) -> int:
        return self.yes | self.no


class Facts:
    def __init__(self, packs: list[Pack], cards: Sequence[Card]) -> None:
        self._lore = lore = load_lore(lore_of(packs))
        self._language = language = packs[0].language
        entries = [entry for pack in packs for entry in pack.entries.values()]
        self._written = {fold(name) for e in entries for name in (*e.examples.fits, *e.examples.does_not_fit)}
        # An object whose name has another usual sense would make a right answer look wrong.
        plain = [
            thing
            for thing in lore.members(lore.in_theme & ~lore.own)
            if not thing.rare
            and thing.names(language)
            and lore.find(thing.name(language), language) == 1 << thing.index
        ]
        own = lore.own if language in ("es", "en") else self._with_own_names()
        # Whether a cartoon is alive is for the table to argue, and not for a key.
        real = [thing for thing in plain if thing.name(language).islower()]
        easy = own | sum(1 << thing.index for thing in real if thing.easy)
        self.usable = own | sum(1 << thing.index for thing in plain)
        #: The objects to prefer, and then ever more of them.
        self.circles = [circle for circle in (own, easy, self.usable) if circle]
        self.cards = [self._known(card) for card in {card.text: card for card in cards}.values()]

    def name(self, index: int) -> str:
        """As the pack's examples call it, since names differ by country."""
        thing = self._lore.things[index]
        names = thing.names(self._language)
        return next((name for name in names if fold(name) in self._written), thing.name(self._language))

    def pick(self, objects: int, count: int, random: Random, *, avoid: int = 0) -> list[int]:
        """Up to `count` of these, with different names: the preferred ones first, and those to `avoid` last."""
        picked: dict[str, int] = {}
        for circle in self.circles:
            for group in (objects & circle & ~avoid, objects & circle & avoid):
                shuffled = list(indices(group))
                for index in random.sample(shuffled, min(len(shuffled), count + len(picked))):
                    picked.setdefault(fold(self.name(index)), index)
                if len(picked) >= count:
                    return list(picked.values())[:count]
        return list(picked.values())

    def _with_own_names(self) -> int:
        """In a third language, the shipped objects have no name that a pupil could read."""
        return sum(1 << thing.index for thing in self._lore.members(self._lore.own) if thing.from_pack)

    def _known(self, card: Card) -> Known:
        fit = self._lore.fit(card.when)
        trusted = self.usable & ~fit.guessed
        yes, unsure = fit.yes & ~fit.usual & trusted, (fit.maybe | fit.doubtful | fit.usual) & trusted
        arguable = (
            1 if kind_key(card.kind or "") == "opinion" else unsure.bit_count() / ((yes | unsure).bit_count() or 1)
        )
        return Known(card, yes, fit.impossible & trusted, arguable)
