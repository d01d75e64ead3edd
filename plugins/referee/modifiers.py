"""Choosing what each word of a phrase means for one sense of its object."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from msgspec import Struct
from msgspec.structs import replace

from fitzit.lore import Labels, Lore, Modifier, Phrase

from .effects import Effect, apply, bits, effect_of, effects
from .wordlists import depicts, head_is

LIVING = "animal or plant or alive"
FOOD = "edible or drinkable"
# Said to be of some material, these are figures: a wooden horse, plastic grapes.
IMITATED = f"{LIVING} or body_part or edible or not man_made"
HOLDER = "container and not (building or vehicle)"
# A statue of anything else may be made of it: ice, sand, salt.
DEPICTED = "alive or vehicle or building"
ARTIFACT = "man_made and not (edible or drinkable)"
# These are made of several things, so naming one rules out no other.
ASSEMBLED = "vehicle or building or furniture or electric or moving_parts"
HANDY = "size <= shoe and weight <= brick and not liquid and not fixed"
# No table lets a name grow until it fits everything.
MOST_CHANGES = 3


class Sense(Struct, frozen=True):
    """One meaning of a phrase. `strange` are its unknown words; if `loose`, it may be another thing altogether.

    A `figure` imitates its noun, as a wooden horse does. A `limb` only borrows it, as a table leg does.
    `farfetched` counts the words that it does not suit, or that are too many. It is `as_listed` if no word changed it.
    `at_best` has as sure all that its words allow: that bears out a stretch, and nothing impossible.
    """

    labels: Labels
    strange: tuple[str, ...] = ()
    figure: bool = False
    loose: bool = False
    limb: bool = False
    farfetched: int = 0
    as_listed: bool = False
    at_best: Labels | None = None


def modified(phrase: Phrase, thing: int | None, lore: Lore, aside: Sequence[Modifier] = ()) -> Sense:
    """What is known of a thing once the rest of the phrase is taken in. None is a thing that is not known."""
    labels = Labels() if thing is None else _as_named(phrase, thing, lore)
    if not (phrase.modifiers or phrase.copy or phrase.diminutive or aside):
        return Sense(labels, as_listed=thing is not None and labels is lore.labels[thing])
    listed = labels
    if phrase.copy:
        labels = apply(labels, [_reading(phrase.copy)], lore.vocabulary)
    reader = _Reader(phrase, labels, lore)
    changes = [effect for modifier in phrase.modifiers for effect in reader.effects(modifier)]
    for modifier in aside:
        reader.drifted, reader.argued = False, True
        changes += reader.effects(modifier)
    if phrase.diminutive:
        changes.append(_reading("diminutive"))
    labels = apply(reader.labels, changes, lore.vocabulary)
    if labels.spans != listed.spans and lore.examine(HANDY, labels).verdict in ("yes", "maybe"):
        labels = apply(labels, [Effect(allows="one_hand")], lore.vocabulary)
    granted = labels.maybe & listed.no
    best = replace(labels, yes=labels.yes | granted, maybe=labels.maybe & ~granted)
    found = (tuple(reader.strange), reader.figure, reader.loose, reader.limb, reader.farfetched)
    return Sense(labels, *found, at_best=best if granted else None)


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
    """`labels` are those of the thing that the words are said of: a figure's, once a material has made it one."""

    def __init__(self, phrase: Phrase, labels: Labels, lore: Lore) -> None:
        self.phrase = phrase
        self.lore = lore
        self.labels = labels
        self.strange: list[str] = []
        self.figure = False
        self.loose = False
        self.limb = False
        self.farfetched = 0
        # After «botella de agua» or «taza con asa», a word may be about the water or the handle.
        self.drifted = False
        self.argued = False
        self._colour_next = False
        self._changes = 0

    def effects(self, modifier: Modifier) -> list[Effect]:
        if self._colour_next:
            modifier = replace(modifier, link="")
        self._colour_next = modifier.word == "color"
        if modifier.link == "portion":
            return [_reading("portion")]
        things = self.lore.read_in(modifier.word, self.phrase.language).things
        found = self._listed(modifier, things)
        if found is None:
            found = [self._as_noun(modifier, things)]
            self.drifted = self.drifted or bool(modifier.link)
        else:
            found = [effect.softened() for effect in found] if self.drifted else found
            self.drifted = self.drifted or modifier.link in ("with", "without")
        self._changes += any(effect.yes or effect.allows or effect.widens for effect in found)
        return [self._stretch(effect) for effect in found] if self._changes > MOST_CHANGES else found

    def _stretch(self, effect: Effect) -> Effect:
        self.farfetched += 1
        return effect.stretched()

    def _is(self, script: str) -> bool:
        return self.lore.examine(script, self.labels).verdict == "yes"

    def _may_be(self, script: str) -> bool:
        return self.lore.examine(script, self.labels).verdict in ("yes", "maybe")

    def _become(self, reading: str) -> None:
        self.labels = apply(self.labels, [_reading(reading)], self.lore.vocabulary)

    def _listed(self, modifier: Modifier, things: int) -> list[Effect] | None:
        """What a listed word does, or None if it is not listed or is just a noun here."""
        link = modifier.link
        effect = effect_of(modifier.word, self.phrase.language)
        if effect is None:
            return None
        tasty = bool(self.lore.fit(FOOD).yes & things)
        if tasty and self._is(FOOD) and not self._is("animal") and (effect.role != "colour" or link):
            return None
        if effect.role == "likeness" and things and depicts(self.phrase):
            return None
        if effect.role == "material":
            return self._material(effect, modifier, things, tasty)
        if effect.role == "part":
            if link == "without":
                return [Effect(no=effect.yes.split()[0])]
            if link not in ("with", "other") and (link or things):
                return None
        elif link and things and (effect.role == "colour" or (link == "of" and tasty) or link == "with"):
            return None
        if (effect.role == "food" and not self._may_be(FOOD)) or (effect.role == "made" and not self._is("man_made")):
            return None if link and things else [self._stretch(Effect())]
        while effect.milder and effect.role != "size" and not effect.is_apt(self.labels, self.lore):
            effect = effects("words")[effect.milder]
        if not effect.is_apt(self.labels, self.lore):
            return [self._stretch(effect)]
        if effect.role == "likeness" and not (link == "with" or self.drifted):
            self.figure, self.labels = True, apply(self.labels, [effect], self.lore.vocabulary)
            return []
        return [effect.softened() if link in ("with", "without") and effect.role != "part" else effect]

    def _material(self, effect: Effect, modifier: Modifier, things: int, tasty: bool) -> list[Effect] | None:
        word, link, language = modifier.word, modifier.link, self.phrase.language
        plural = link and not effect_of(word, language, inflected=False)
        a_tree = self._may_be("plant") and self.lore.fit("plant").yes & things
        if link == "with" and not plural and self._is(ARTIFACT):
            return [effect.softened()]
        if link not in ("", "of", "other") or plural or a_tree or head_is("workers", self.phrase):
            return None
        if self._is(HOLDER) and (tasty or (things and effect.clears)):
            return None
        if not effect.is_apt(self.labels, self.lore):
            return [self._stretch(effect)]
        if self.drifted or effect.clears:
            self.figure = self.figure or not self.drifted
        elif self._is(IMITATED):
            self.figure = True
            self._become("figure")
        elif self._is(ASSEMBLED):
            # A paper plane is not much like a plane.
            finding = self.lore.examine(effect.yes.split()[0], self.labels)
            if finding.verdict != "no" or self._is("furniture or toy or size <= backpack"):
                return [replace(effect, rivals="", drops=f"{effect.drops} {effect.rivals}")]
            self._become("remade")
        return [effect]

    def _as_noun(self, modifier: Modifier, things: int) -> Effect:
        link = modifier.link
        if not things:
            self.strange.append(modifier.word)
            self.loose = self.loose or link not in ("with", "without")
            return _reading("unheard_of" if head_is("vague", self.phrase) else "strange")
        if link == "without":
            return _reading("lack")
        rows = [self.lore.labels[thing.index] for thing in self.lore.members(things)]
        if link == "made":
            effect = self._lent(_reading("stuff"), rows)
            return effect if self._is(ARTIFACT) else self._stretch(effect)
        if link in ("", "of") and not self.phrase.copy and (part := self._belonging(things, rows)):
            return self._lent(part, rows)
        if self._is(HOLDER):
            return self._lent(_reading("contents"), rows)
        if self._is(FOOD) and not self._is(LIVING) and things & ~self.lore.fit(FOOD).no:
            return self._lent(_reading("flavour"), rows)
        if self._is("toy") and self.lore.fit("animal").yes & things:
            return self._lent(_reading("likeness"), rows)
        if link == "with":
            effect = self._lent(_reading("addition"), rows)
            return effect if self._has_room(rows) else self._stretch(effect)
        self.loose = True
        effect = self._lent(_reading("sort" if self._is(ARTIFACT) else "species"), rows)
        return replace(effect, widens=self._toward(rows, 4 if head_is("vague", self.phrase) else 1))

    def _belonging(self, whole: int, rows: list[Labels]) -> Effect | None:
        """The reading of a picture of something, or of a part of something that people make."""
        if depicts(self.phrase) and self.lore.fit(DEPICTED).yes & whole:
            return _reading("subject")
        if self.drifted or whole & ~self.lore.fit(ARTIFACT).yes:
            return None
        if head_is("components", self.phrase) and self._is("man_made"):
            self.loose = True
            return _reading("component")
        if not (head_is("limbs", self.phrase) and self._is("body_part")):
            return None
        self.limb = True
        spans = {
            name: f"{scale.steps[0]}..{scale.steps[max(row.spans[name][1] for row in rows)]}"
            for name, scale in self.lore.vocabulary.scales.items()
            if all(name in row.spans for row in rows)
        }
        return replace(_reading("limb"), spans=spans)

    def _lent(self, effect: Effect, rows: list[Labels]) -> Effect:
        """The effect with what another noun brings: some of its traits may hold, and the rest are a stretch."""
        vocabulary, theirs = self.lore.vocabulary, reduce(or_, [row.yes for row in rows])
        lent = vocabulary.names(theirs & bits(effect.lends, vocabulary))
        # Any noun can be dragged into an argument, so there it makes nothing a stretch.
        unlike = vocabulary.groups["category"] | vocabulary.groups["nature"]
        hinted = [] if self.argued else vocabulary.names(theirs & ~unlike)
        return replace(effect, allows=" ".join([effect.allows, *lent]), stretches=" ".join([effect.stretches, *hinted]))

    def _has_room(self, rows: list[Labels]) -> bool:
        """Whether the object could come with such a thing: a cake with candles, but no banana with an engine."""
        own = self.labels.spans.get("size", (0, 0))
        fits = any(row.spans.get("size", own)[0] <= own[1] for row in rows)
        carried = "wearable or decorates or liquid or powdery or music or not man_made"
        return fits and (self._is(ARTIFACT) or any(self.lore.examine(carried, row).verdict != "no" for row in rows))

    def _toward(self, rows: list[Labels], most: int) -> dict[str, tuple[int, int]]:
        """How far each scale moves toward the other noun's: a doll's chair is smaller, and a ship's bell larger."""
        moves = {}
        for scale, (first, last) in self.labels.spans.items():
            if spans := [row.spans[scale] for row in rows if scale in row.spans]:
                down, up = min(span[0] for span in spans) - first, max(span[1] for span in spans) - last
                moves[scale] = (max(min(down, 0), -most), min(max(up, 0), most))
        return moves
