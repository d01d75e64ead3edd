"""Which of a name's senses some words point to, and the senses that it has only as a pun."""

from collections.abc import Sequence
from functools import cache, lru_cache

from fitzit import fold
from fitzit.lore import Labels, Lore, Modifier, Phrase, singulars

from .effects import bits, effect_of
from .wordlists import word_file

# What tells two senses apart, and what a thing has in common with those that it goes with.
TELLING = "category nature place use power edible drinkable"
CLEAR_LEAD = 0.08


def puns(phrase: Phrase, lore: Lore) -> int:
    """The objects that a phrase's noun means only in some places, or as a joke."""
    listed = _listed_senses(phrase.language)
    ids = next((listed[form] for form in singulars(fold(phrase.head), phrase.language) if form in listed), "").split()
    found = sum(_bits_by_id(lore).get(one, 0) for one in ids)
    replaced = found and any(thing.from_pack for thing in lore.members(phrase.things))
    return 0 if phrase.copy or replaced else found & ~phrase.things & ~phrase.minor


@cache
def _listed_senses(language: str) -> dict[str, str]:
    return {fold(name): ids for name, ids in word_file("senses")[language].items()}


@lru_cache(maxsize=8)
def _bits_by_id(lore: Lore) -> dict[str, int]:
    return {thing.id: 1 << thing.index for thing in lore.things if not thing.from_pack}


def picked(phrase: Phrase, modifiers: Sequence[Modifier], lore: Lore) -> tuple[int, Modifier] | None:
    """The senses that one of these words points to, with that word, if the name has several."""
    senses = phrase.things | phrase.minor | puns(phrase, lore) if modifiers else 0
    for modifier in modifiers if senses & (senses - 1) else ():
        effect = effect_of(modifier.word, phrase.language)
        if effect is None or effect.role == "part":
            meant = _nearest(senses, modifier, phrase.language, lore)
        elif effect.picks or effect.role in ("place", "made"):
            meant = lore.fit(effect.picks or f"{effect.yes} {effect.allows} man_made".split()[0]).yes & senses
        else:
            continue
        if meant not in (0, senses):
            return meant, modifier
    return None


def _nearest(senses: int, modifier: Modifier, language: str, lore: Lore) -> int:
    """The sense that is clearly most like the modifier's noun."""
    nouns = lore.find(modifier.word, language) if modifier.link in ("", "of", "for") else 0
    if not nouns or lore.relatives(nouns) & senses:
        return lore.relatives(nouns) & senses
    others = [lore.labels[thing.index] for thing in lore.members(nouns)]
    telling = bits(TELLING, lore.vocabulary)
    likeness = {
        thing.index: max(_likeness(lore.labels[thing.index], other, telling) for other in others)
        for thing in lore.members(senses)
    }
    best, second = sorted(likeness, key=lambda sense: -likeness[sense])[:2]
    return 1 << best if likeness[best] - likeness[second] >= CLEAR_LEAD else 0


def _likeness(one: Labels, other: Labels, traits: int) -> float:
    shared = (one.yes & (other.yes | other.maybe) & traits).bit_count()
    shared += (other.yes & (one.yes | one.maybe) & traits).bit_count()
    return shared / ((one.yes & traits).bit_count() + (other.yes & traits).bit_count() or 1)
