"""All that the referee makes of one phrase, and whether two phrases are too close (rule 16)."""

from collections.abc import Iterable

from msgspec import Struct

from fitzit import Verdict, fold
from fitzit.lore import Lore, Phrase, singulars

from .effects import effect_of
from .ideas import tangibility
from .modifiers import Sense, modified
from .wordlists import head_is


class Reading(Struct, frozen=True):
    """`named` and `imitated` are bitsets of objects; `near` and `near_imitated` add their relatives.

    `senses` are the phrase's usual meanings, and `rarer` the others. `overriding` says that the usual
    ones are a pack's own. An unknown or vague object is compared by `heads`, its noun's forms, and
    `words`, the words around it that tell one sort from another.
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
        if not self.close_to(earlier) or any(sense.doubtful for sense in self.senses + earlier.senses):
            return False
        relatives = [lore.relatives(1 << thing.index) for thing in lore.members(self.named)]
        return self.named == earlier.named or all(near & earlier.named == earlier.named for near in relatives)


def _tells_apart(word: str, language: str) -> bool:
    """Whether the word makes another object («equipo de pesca», «de fútbol»), and not a variation, as a colour does."""
    effect = effect_of(word, language)
    return effect is None or effect.role == "made"


def read(text: str, language: str, lore: Lore) -> Reading:
    phrase = lore.read(text, language)
    tangible = tangibility(phrase, language, lore)
    heads = frozenset(filter(None, singulars(fold(phrase.head), language)))
    words = frozenset([fold(each.word) for each in phrase.modifiers if _tells_apart(each.word, language)])
    if tangible != "yes":
        return Reading(phrase, tangible, heads=heads, words=words)

    def senses(things: Iterable[int | None]) -> tuple[Sense, ...]:
        return tuple([modified(phrase, thing, lore) for thing in things])

    things = list(lore.members(phrase.things))
    # A plush something is a plush toy, whatever the something is.
    usual = senses([thing.index for thing in things] or [None])
    figure = all(sense.figure for sense in usual)
    named = 0 if figure else lore.find(text, language)
    imitated = phrase.things if figure or phrase.copy else 0
    rarer = senses(thing.index for thing in lore.members(phrase.minor))
    if figure or any(sense.strange for sense in usual):
        # Words that sit oddly with the usual sense may point to another: a wooden bat.
        usual, rarer = usual + rarer, ()
    overriding = any(t.from_pack for t in things) and not any(t.from_pack for t in lore.members(phrase.minor))
    if words and (head_is("vague", phrase) or any(sense.limb for sense in usual)):
        return Reading(phrase, tangible, usual, rarer, overriding, heads=heads, words=words)
    return Reading(
        phrase, tangible, usual, rarer, overriding, named, lore.relatives(named), imitated, lore.relatives(imitated)
    )
