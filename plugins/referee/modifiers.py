"""Choosing what each word of a phrase means for one sense of its object."""

from functools import reduce
from operator import and_

from msgspec import Struct
from msgspec.structs import replace

from fitzit.lore import Labels, Lore, Modifier, Phrase

from .effects import Effect, apply, effect_of, effects
from .wordlists import head_is

LIVING = "animal or plant or alive"
FOOD = "edible or drinkable"
# Said to be of some material, these are figures: a wooden horse, plastic grapes.
IMITATED = f"{LIVING} or body_part or edible"
HOLDER = "container and not (building or vehicle)"
# A statue of anything else may be made of it: ice, sand, salt.
DEPICTED = "alive or vehicle or building"
ARTIFACT = "man_made and not (edible or drinkable)"
# These are made of several things, so naming one rules out no other.
ASSEMBLED = "vehicle or building or furniture or electric or moving_parts"


class Sense(Struct, frozen=True):
    """One meaning of a phrase. `strange` are its unknown words; if `doubtful`, it may be another thing altogether.

    A `figure` imitates its noun, as a wooden horse does. A `limb` only borrows it, as a table leg does.
    """

    labels: Labels
    strange: tuple[str, ...] = ()
    figure: bool = False
    doubtful: bool = False
    limb: bool = False


def modified(phrase: Phrase, thing: int | None, lore: Lore) -> Sense:
    """What is known of a thing once the rest of the phrase is taken in. None is a thing that is not known."""
    labels = Labels() if thing is None else _as_named(phrase, thing, lore)
    if not (phrase.modifiers or phrase.copy or phrase.diminutive):
        return Sense(labels)
    reader = _Reader(phrase, thing, lore)
    changes = [effect for modifier in phrase.modifiers for effect in reader.effects(modifier)]
    if phrase.diminutive:
        changes.append(_reading("diminutive"))
    if phrase.copy:
        labels = apply(labels, [_reading(phrase.copy)], lore.vocabulary)
    labels = apply(labels, changes, lore.vocabulary)
    return Sense(labels, tuple(reader.strange), reader.figure, reader.doubtful, reader.limb)


def _as_named(phrase: Phrase, thing: int, lore: Lore) -> Labels:
    """The object's labels, with what its name makes sure: a scooter may be electric, and an "electric scooter" is."""
    labels = lore.labels[thing]
    words = phrase.head.split()
    if len(words) < 2 or not lore.fit(ARTIFACT).yes >> thing & 1:
        return labels
    if head_is("workers", replace(phrase, head=words.pop(0 if phrase.language == "es" else -1))):
        return labels
    for word in words:
        effect = effect_of(word, phrase.language)
        if effect and effect.yes and (effect.role == "material" or effect.yes == "electric"):
            bit = lore.vocabulary.traits[effect.yes.split()[0]].bit & labels.maybe
            labels = replace(labels, yes=labels.yes | bit, maybe=labels.maybe & ~bit)
    return labels


def _reading(name: str) -> Effect:
    return effects("readings")[name]


class _Reader:
    def __init__(self, phrase: Phrase, thing: int | None, lore: Lore) -> None:
        self.phrase = phrase
        self.lore = lore
        self.head = 0 if thing is None else 1 << thing
        self.strange: list[str] = []
        self.figure = False
        self.doubtful = False
        self.limb = False
        # After «botella de agua» or «taza con asa», a word may be about the water or the handle.
        self.drifted = False
        self.colour_next = False

    def effects(self, modifier: Modifier) -> list[Effect]:
        if self.colour_next:
            modifier = replace(modifier, link="")
        self.colour_next = modifier.word == "color"
        if modifier.link == "portion":
            return [_reading("portion")]
        noun = self.lore.read(modifier.word, self.phrase.language)
        things = noun.things if noun.language == self.phrase.language else 0
        listed = self._listed(modifier, things)
        if listed is not None:
            listed = [effect.softened() for effect in listed] if self.drifted else listed
            self.drifted = self.drifted or modifier.link in ("with", "without")
            return listed
        found = self._as_noun(modifier, things)
        self.drifted = self.drifted or bool(modifier.link)
        return [found]

    def _is(self, script: str) -> bool:
        """Whether the object is surely so. A copy is only ever something that people make."""
        return script == "man_made" if self.phrase.copy else bool(self.lore.fit(script).yes & self.head)

    def _may_be(self, script: str, things: int) -> bool:
        fit = self.lore.fit(script)
        return bool((fit.yes | fit.maybe) & things)

    def _listed(self, modifier: Modifier, things: int) -> list[Effect] | None:
        """What a listed word does, or None if it is not listed or is just a noun here."""
        link, language = modifier.link, self.phrase.language
        effect = effect_of(modifier.word, language)
        if effect is None:
            return None
        tasty = bool(self.lore.fit(FOOD).yes & things)
        if tasty and self._is(FOOD):
            return [_reading("flavour"), effect] if effect.role == "colour" and not link else None
        if effect.role == "material":
            return self._material(effect, modifier, things, tasty)
        if effect.role == "part":
            return self._part(effect, link, things)
        if link and things and (effect.role == "colour" or (link == "of" and tasty)):
            return None
        if effect.role == "food" and (self.phrase.copy or not self._may_be(FOOD, self.head)):
            return None
        if effect.role == "made" and not self._is("man_made"):
            return None
        return [effect.softened() if link in ("with", "without") else effect]

    def _part(self, effect: Effect, link: str, things: int) -> list[Effect] | None:
        if link not in ("with", "without", "other") and (link or things):
            return None
        return [replace(effect, yes="", no=effect.yes.split()[0]) if link == "without" else effect]

    def _material(self, effect: Effect, modifier: Modifier, things: int, tasty: bool) -> list[Effect] | None:
        word, link, language = modifier.word, modifier.link, self.phrase.language
        plural = link and not effect_of(word, language, inflected=False)
        works_it = head_is("workers", self.phrase)
        a_tree = self._may_be("plant", self.head) and self.lore.fit("plant").yes & things
        if link not in ("", "of") or plural or works_it or a_tree or (tasty and self._is(HOLDER)):
            return None
        if self._is(IMITATED):
            self.figure = not self.drifted
            return [_reading("figure"), effect]
        if not self._is("man_made"):
            return [_reading("strange"), effect]
        if not self._is(ASSEMBLED):
            return [effect]
        partly = replace(effect, rivals="", shakes=f"{effect.shakes} {effect.rivals}")
        # A paper plane is not much like a plane.
        usual = self._may_be(effect.yes.split()[0], self.head) or self._is("furniture")
        return [partly] if usual else [_reading("remade"), partly]

    def _as_noun(self, modifier: Modifier, things: int) -> Effect:
        link = modifier.link
        if things and link in ("", "of") and not self.phrase.copy and (effect := self._belonging(things)):
            return effect
        if self._is(HOLDER) and (things or self.drifted) and link != "without":
            return _reading("contents")
        if self._is(FOOD) and not self._is(LIVING) and (self._may_be(FOOD, things) or self.drifted):
            return _reading("flavour")
        if self._is("toy") and self.lore.fit("animal").yes & things:
            return _reading("likeness")
        if not things:
            self.strange.append(modifier.word)
        if link in ("with", "without"):
            return _reading("addition")
        self.doubtful = True
        if self._is("man_made") and not self._is(FOOD):
            return self._sort(things) if things else _reading("made")
        natural = things and not self.lore.fit("man_made").yes & things
        return _reading("species" if natural and self._is(LIVING) else "strange")

    def _belonging(self, whole: int) -> Effect | None:
        """The reading of a picture of something, or of a part of something that people make."""
        if head_is("depictions", self.phrase) and self.lore.fit(DEPICTED).yes & whole:
            return _reading("subject")
        if self.drifted or whole & ~self.lore.fit(ARTIFACT).yes:
            return None
        if head_is("components", self.phrase) and self._is("man_made"):
            self.doubtful = True
            return _reading("component")
        if not (head_is("limbs", self.phrase) and self._is("body_part")):
            return None
        self.limb = True
        rows = [self.lore.labels[thing.index] for thing in self.lore.members(whole)]
        spans = {
            name: f"{scale.steps[0]}..{scale.steps[max(row.spans[name][1] for row in rows)]}"
            for name, scale in self.lore.vocabulary.scales.items()
            if all(name in row.spans for row in rows)
        }
        return replace(_reading("limb"), spans=spans)

    def _sort(self, things: int) -> Effect:
        """The effect of a sort, as in "diamond ring". It keeps the head's parts, and what both nouns agree on."""
        effect, vocabulary = _reading("sort"), self.lore.vocabulary
        if self.phrase.copy:
            return effect
        rows = [self.lore.labels[thing.index] for thing in self.lore.members(self.head | things)]
        own = self.lore.labels[self.head.bit_length() - 1]
        # Neither planes nor windows are round, and yet a plane's window is.
        lacking = reduce(and_, [row.no for row in rows]) & ~vocabulary.groups["shape"]
        agreed = reduce(and_, [row.yes for row in rows]) | lacking
        kept = (
            agreed & ~vocabulary.groups["material"] & ~vocabulary.groups["colour"]
            | own.yes & vocabulary.groups["parts"]
        )
        widens = {
            scale: (min(span[0] for span in spans) - first - 1, max(span[1] for span in spans) - last + 1)
            for scale, (first, last) in own.spans.items()
            if (spans := [row.spans[scale] for row in rows if scale in row.spans])
        }
        return replace(effect, keeps=" ".join([effect.keeps, *vocabulary.names(kept), *widens]), widens=widens)
