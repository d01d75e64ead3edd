"""What a modifier does to an object's labels. The effects themselves are in `words/`."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct, convert

from fitzit import fold
from fitzit.lore import Labels, Lore, Vocabulary, singulars

from .wordlists import folded, word_file

_NO_LIKENESS_IS = "alive animal plant body_part grows edible drinkable"


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of `modifiers.toml` or `readings.toml`, whose opening comments explain the keys."""

    es: str = ""
    en: str = ""
    role: str = ""
    suits: str = ""
    picks: str = ""
    yes: str = ""
    no: str = ""
    rivals: str = ""
    clears: str = ""
    drops: str = ""
    allows: str = ""
    stretches: str = ""
    lends: str = ""
    keeps: str = ""
    widens: dict[str, tuple[int, int]] = {}
    reach: dict[str, tuple[int, int]] = {}
    spans: dict[str, str] = {}
    milder: str = ""

    def softened(self) -> "Effect":
        """This effect for a word that may describe only a part, or something else in the phrase."""
        return Effect(allows=self.yes, drops=f"{self.no} {self.rivals}", stretches=self.allows)

    def stretched(self) -> "Effect":
        """This effect for a word that the object does not suit: whatever it would grant is doubtful."""
        widens = self.widens if self.role == "size" else {}
        return Effect(stretches=f"{self.yes} {self.allows}", drops=self.no, widens=widens, reach=self.reach)

    def is_apt(self, labels: Labels, lore: Lore) -> bool:
        """Whether it can be said of an object with these labels."""
        if self.suits and lore.examine(self.suits, labels).verdict != "no":
            return True
        if not self.yes or self.role in ("material", "likeness") or self.milder:
            return not self.suits
        finding = lore.examine(self.yes.split()[0], labels)
        return finding.verdict != "no" or not finding.firm


@cache
def effects(table: str) -> dict[str, Effect]:
    return convert(word_file("modifiers" if table == "words" else table)[table], dict[str, Effect])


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
    cleared = unsure = stretched = yes = no = rivalled = 0
    spans, reach = dict(labels.spans), dict(labels.reach)
    for change in changes:
        kept = bits(change.keeps, vocabulary)
        gone = bits(change.clears, vocabulary) & ~kept
        cleared |= gone
        unsure |= bits(change.drops, vocabulary) & (labels.yes | labels.maybe) & ~kept
        unsure |= bits(change.allows, vocabulary) & (~labels.yes | gone)
        stretched |= bits(change.stretches, vocabulary) & ~kept
        yes |= bits(change.yes, vocabulary)
        no |= bits(change.no, vocabulary)
        rivals = bits(change.rivals, vocabulary) & ~kept
        # A green banana is still a bit yellow; a wooden spoon is not a bit metal.
        lingering = rivals & labels.yes if change.role == "colour" else 0
        unsure |= lingering
        rivalled |= rivals & ~lingering
        _move(spans, reach, change, vocabulary)
    for change in changes:
        for name, span in change.spans.items():
            steps = vocabulary.scales[name].steps
            if ends := [steps.index(step) for step in span.split("..") if step in steps]:
                spans[name] = (min(ends), max(ends))
    denied = (no | rivalled | cleared & ~unsure & bits(_NO_LIKENESS_IS, vocabulary)) & ~yes
    open_ = ~(yes | denied)
    now_no = (labels.no | cleared) & ~unsure & open_ | denied
    return Labels(
        yes=labels.yes & ~cleared & ~unsure & open_ | yes,
        no=now_no,
        maybe=(labels.maybe & ~cleared | unsure) & open_,
        spans=spans,
        seldom=(labels.seldom & ~cleared | stretched) & now_no & ~denied,
        never=labels.never & ~cleared & ~stretched & now_no | denied,
        reach=reach,
        thing=None if any("all" in change.clears.split() for change in changes) else labels.thing,
    )


@lru_cache(maxsize=4096)
def bits(names: str, vocabulary: Vocabulary) -> int:
    """The traits that a list names, singly or by group."""
    found = 0
    for name in names.split():
        if name == "all":
            return (1 << len(vocabulary.traits)) - 1
        found |= vocabulary.traits[name].bit if name in vocabulary.traits else vocabulary.groups.get(name, 0)
    return found


def _move(
    spans: dict[str, tuple[int, int]], reach: dict[str, tuple[int, int]], change: Effect, vocabulary: Vocabulary
) -> None:
    for name, (first, last) in spans.items():
        top = len(vocabulary.scales[name].steps) - 1
        if moves := change.widens.get(name):
            # Only a word for a size takes a thing down to a speck.
            least = 0 if change.role == "size" else min(first, 1)
            first, last = spans[name] = (min(max(first + moves[0], least), top), min(last + moves[1], top))
        if moves := change.reach.get(name):
            reach[name] = (max(first + min(moves[0], -1), 0), min(last + max(moves[1], 1), top))
