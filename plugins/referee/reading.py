"""All that the referee makes of one phrase, and whether two phrases are too close (rule 16)."""

from collections.abc import Iterable

from msgspec import Struct

from fitzit import Verdict, fold
from fitzit.lore import Lore, Phrase, singulars

from .effects import effect_of
from .ideas import tangibility
from .modifiers import Sense, modified


class Reading(Struct, frozen=True):
    """`named` and `imitated` are bitsets of objects; `near` and `near_imitated` add their relatives.

    `senses` are the phrase's usual meanings, and `rarer` the others. `overriding` says that the usual
    ones are a pack's own. An unknown object has only `heads`, its noun's forms, and `words`, the
    unknown words around it.
    """

    phrase: Phrase
    tangible: Verdict
    senses: tuple[Sense, ...] = ()
    rarer: tuple[Sense, ...] = ()
    overriding: bool = False
    named: int = 0
    near: int = 0
    imitated: int = 0
    near_imitated: int = 0
    heads: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()

    @property
    def known(self) -> bool:
        return bool(self.senses)

    @property
    def strange(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word for sense in self.senses for word in sense.strange))

    def close_to(self, earlier: "Reading") -> bool:
        if self.near & earlier.named or self.near_imitated & earlier.imitated:
            return True
        return not self.heads.isdisjoint(earlier.heads) and (self.words <= earlier.words or self.words >= earlier.words)

    def surely_close_to(self, earlier: "Reading", lore: Lore) -> bool:
        """Close whichever sense each player had in mind."""
        if not self.close_to(earlier):
            return False
        mine, theirs = self.phrase.things, earlier.phrase.things
        if mine == theirs or not self.near & earlier.named:
            return True
        if self.strange or earlier.strange:
            return False
        return all(
            lore.relatives(1 << thing.index) & earlier.named == earlier.named for thing in lore.members(self.named)
        )


def read(text: str, language: str, lore: Lore) -> Reading:
    phrase = lore.read(text, language)
    tangible = tangibility(phrase, language, lore)
    if tangible != "yes":
        words = [fold(each.word) for each in phrase.modifiers if not effect_of(each.word, language)]
        heads = frozenset(filter(None, singulars(fold(phrase.head), language)))
        return Reading(phrase, tangible, heads=heads, words=frozenset(words))

    def senses(things: Iterable[int | None]) -> tuple[Sense, ...]:
        return tuple([modified(phrase, thing, lore) for thing in things])

    things = list(lore.members(phrase.things))
    # A plush something is a plush toy, whatever the something is.
    usual = senses([thing.index for thing in things] or [None])
    figure = all(sense.figure for sense in usual)
    named = 0 if figure else lore.find(text, language)
    imitated = phrase.things if figure or phrase.copy else 0
    rarer = senses(thing.index for thing in lore.members(phrase.minor))
    overriding = any(thing.from_pack for thing in things)
    return Reading(
        phrase, tangible, usual, rarer, overriding, named, lore.relatives(named), imitated, lore.relatives(imitated)
    )
