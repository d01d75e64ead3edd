"""What a modifier does to an object's labels. The effects themselves are in `words/modifiers.toml`."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct, convert

from fitzit import fold
from fitzit.lore import Labels, Vocabulary, singulars

from .wordlists import folded, word_file


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of `modifiers.toml`, whose opening comment explains the keys."""

    es: str = ""
    en: str = ""
    role: str = ""
    yes: str = ""
    no: str = ""
    shakes: str = ""
    drops: str = ""
    allows: str = ""
    keeps: str = ""
    rivals: str = ""
    widens: dict[str, tuple[int, int]] = {}
    spans: dict[str, str] = {}

    def softened(self) -> "Effect":
        """This effect for a word that may describe something else in the phrase: it only casts doubt."""
        shakes = " ".join([self.yes, self.no, self.shakes, self.rivals, *self.spans])
        return Effect(shakes=shakes, allows=self.allows, keeps=self.keeps, widens=self.widens)


@cache
def effects(table: str) -> dict[str, Effect]:
    return convert(word_file("modifiers")[table], dict[str, Effect])


@cache
def _by_word(language: str) -> dict[str, Effect]:
    return {word: effect for effect in effects("words").values() for word in folded(getattr(effect, language))}


def effect_of(word: str, language: str, *, inflected: bool = True) -> Effect | None:
    """The effect of a listed word; if `inflected`, in any number and gender."""
    forms = singulars(fold(word), language) if inflected else [fold(word)]
    if inflected and language == "es":
        forms += [form[:-1] + "o" for form in forms if form.endswith("a")]
    known = _by_word(language)
    return next((known[form] for form in forms if form in known), None)


def is_neutral(word: str, language: str) -> bool:
    return effect_of(word, language) is effects("words")["neutral"]


def apply(labels: Labels, changes: Sequence[Effect], vocabulary: Vocabulary) -> Labels:
    """The labels after these effects. Doubts are applied before certainties, so the words' order does not matter."""
    shaken = yes = no = 0
    spans = dict(labels.spans)
    for change in changes:
        kept = _bits(change.keeps, vocabulary)
        shaken |= _bits(change.shakes, vocabulary) & ~kept
        shaken |= _bits(change.drops, vocabulary) & labels.yes
        shaken |= _bits(change.allows, vocabulary) & labels.no & ~kept
        yes |= _bits(change.yes, vocabulary)
        no |= _bits(change.no, vocabulary)
        rivals = _bits(change.rivals, vocabulary) & ~kept
        # A green banana is still a bit yellow; a wooden spoon is not a bit metal.
        lingering = rivals & labels.yes if change.role == "colour" else 0
        shaken |= lingering
        no |= rivals & ~lingering
        _move(spans, change, vocabulary)
    for change in changes:
        for name, span in change.spans.items():
            steps = vocabulary.scales[name].steps
            if ends := [steps.index(step) for step in span.split("..") if step in steps]:
                spans[name] = (min(ends), max(ends))
    said = yes | no
    maybe = (labels.maybe | (labels.yes | labels.no) & shaken) & ~said
    return Labels(labels.yes & ~shaken & ~said | yes, (labels.no & ~shaken | no) & ~yes, maybe, spans)


def _bits(names: str, vocabulary: Vocabulary) -> int:
    """The traits that a list names, singly or by group. Scales are passed over."""
    found = 0
    for name in names.split():
        if name == "all":
            return (1 << len(vocabulary.traits)) - 1
        found |= vocabulary.traits[name].bit if name in vocabulary.traits else vocabulary.groups.get(name, 0)
    return found


def _move(spans: dict[str, tuple[int, int]], change: Effect, vocabulary: Vocabulary) -> None:
    shaken = change.shakes.split()
    for name, (first, last) in spans.items():
        top = len(vocabulary.scales[name].steps) - 1
        if name not in change.keeps.split() and (name in shaken or "all" in shaken):
            spans[name] = (0, top)
        elif moves := change.widens.get(name):
            spans[name] = (max(first + moves[0], 0), min(last + moves[1], top))
