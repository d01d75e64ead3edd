"""All that the referee makes of one phrase, and whether two phrases are too close (rule 16)."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from fitzit import Verdict, fold
from fitzit.lore import Lore, Phrase, grammar_of, singulars

from .asides import aside_modifiers, split_aside
from .effects import effect_of
from .ideas import tangibility
from .modifiers import Sense, modified
from .senses import picked, puns
from .wordlists import head_is


class Reading(Struct, frozen=True):
    """`named` and `imitated` are bitsets of objects; `near` and `near_imitated` add their relatives.

    `senses` are the phrase's usual meanings, and `rarer` and `puns` the others. An unknown or vague object is
    compared by `heads`, its noun's forms, and `words`, the words around it that tell one sort from another.
    """

    phrase: Phrase
    tangible: Verdict
    senses: tuple[Sense, ...] = ()
    rarer: tuple[Sense, ...] = ()
    named: int = 0
    near: int = 0
    imitated: int = 0
    near_imitated: int = 0
    heads: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    puns: tuple[Sense, ...] = ()

    @property
    def known(self) -> bool:
        return bool(self.senses)

    @property
    def plain(self) -> int | None:
        """The object's index, if the phrase is just its name and usually means nothing else."""
        things = self.phrase.things
        return things.bit_length() - 1 if len(self.senses) == 1 and self.senses[0].as_listed else None

    @property
    def strange(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word for sense in self.senses for word in sense.strange))

    def close_to(self, earlier: "Reading") -> bool:
        if self.near & earlier.named or self.near_imitated & earlier.imitated:
            return True
        return not self.heads.isdisjoint(earlier.heads) and (self.words <= earlier.words or self.words >= earlier.words)

    def surely_close_to(self, earlier: "Reading", lore: Lore) -> bool:
        """Close whichever sense each player had in mind."""
        if not self.close_to(earlier) or any(sense.loose for sense in self.senses + earlier.senses):
            return False
        relatives = [lore.relatives(1 << thing.index) for thing in lore.members(self.named)]
        return self.named == earlier.named or all(near & earlier.named == earlier.named for near in relatives)


def _tells_apart(word: str, language: str) -> bool:
    """Whether the word makes another object («equipo de pesca», «de fútbol»), and not a variation, as a colour does."""
    effect = effect_of(word, language)
    return effect is None or effect.role in ("made", "place")


def read(text: str, language: str, lore: Lore) -> Reading:
    name, items = split_aside(text)
    phrase = lore.read(name, language)
    aside = aside_modifiers(items, phrase.language, lore)
    copies = grammar_of(phrase.language).copies
    if copy := next((each for each in aside if fold(each.word) in copies), None):
        phrase = replace(phrase, copy="toy" if copies[fold(copy.word)] == "toy" else "plush")
        aside.remove(copy)
    punned = puns(phrase, lore)
    if sense := picked(phrase, aside, lore):
        punned = 0
        phrase = replace(phrase, things=sense[0], minor=0)
        aside.remove(sense[1])
    tangible = tangibility(phrase, language, lore)
    heads = frozenset(filter(None, singulars(fold(phrase.head), language)))
    words = frozenset([fold(each.word) for each in phrase.modifiers if _tells_apart(each.word, language)])
    if tangible != "yes":
        return Reading(phrase, tangible, heads=heads, words=words)

    def senses(things: Iterable[int | None]) -> tuple[Sense, ...]:
        return tuple([modified(phrase, thing, lore, aside) for thing in things])

    things = list(lore.members(phrase.things))
    # A plush something is a plush toy, whatever the something is.
    usual = senses([thing.index for thing in things] or [None])
    figure = all(sense.figure for sense in usual)
    named = 0 if figure else lore.named_by(phrase)
    imitated = phrase.things if figure or phrase.copy else 0
    rarer = senses(thing.index for thing in lore.members(phrase.minor))
    if figure:
        # A material that sits oddly with the usual sense may point to another: a wooden bat.
        usual, rarer = usual + rarer, ()
    if words and (head_is("vague", phrase) or any(sense.limb for sense in usual)):
        return Reading(phrase, tangible, usual, rarer, heads=heads, words=words)
    near, near_imitated = lore.relatives(named), lore.relatives(imitated)
    jokes = senses(thing.index for thing in lore.members(punned))
    return Reading(phrase, tangible, usual, rarer, named, near, imitated, near_imitated, puns=jokes)
