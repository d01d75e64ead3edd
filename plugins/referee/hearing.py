"""Rule 33: the name that an object would have had, if what an argument adds had been said at first."""

from msgspec.structs import replace

from fitzit.lore import Lore, grammar_of, split_words

from .arguments import Argument, Claim, take_apart
from .asides import aside_modifiers, item_for, split_aside, with_aside
from .effects import Effect, effect_of, effects
from .modifiers import ARTIFACT
from .reading import Reading, read
from .renaming import renamed
from .senses import picked

# A thing is of one material, colour or size at a time, so a later argument cannot bring another.
ONE_AT_A_TIME = ("material", "colour", "size")
# What can be said of a thing depends on these, so they are heard first. "" is a toy or a plush one.
FIRST = ("", "sense", "likeness", "material")
MOST_CLAIMS = 24


def hear(text: str, argument: str, language: str, lore: Lore) -> str | None:
    """The object with what the argument adds, or None if it adds nothing that can be said of it."""
    reading = read(text, language, lore)
    sounds_like = {code: _small_words_in(argument, code) for code in ("es", "en")}
    for spoken in sorted(sounds_like, key=lambda code: (-sounds_like[code], code != language)):
        said = take_apart(argument, reading.phrase.head, spoken, lore)
        heard = _Hearing(text, reading, said, language, lore).outcome()
        if heard != text or sounds_like[spoken]:
            break
    return heard if heard != text else None


def _small_words_in(argument: str, language: str) -> int:
    """How much an argument sounds like a language."""
    small = grammar_of(language)
    return sum(word in small.determiners or word in small.links for word in split_words(argument) if word != "a")


class _Hearing:
    """Tries an argument's claims on the object one by one, and keeps those that it can bear."""

    def __init__(self, text: str, reading: Reading, argument: Argument, language: str, lore: Lore) -> None:
        self.argument, self.language, self.lore = argument, language, lore
        self.name, self.items = split_aside(text)
        self.text, self.reading = text, reading

    def outcome(self) -> str:
        at_first = self.reading
        if name := renamed(self.name, at_first.phrase, self.argument, self.lore):
            self._take(name, self.items)
        things = self.reading.phrase.things
        if not things:
            return self.text
        nouns = [one for one in self.argument.claims if one.noun and not one.noun.things & things][:MOST_CLAIMS]
        # A listed word is heard as such, and only where it is said of the object.
        spoken = self.argument.language
        nouns = [one for one in nouns if not (effect_of(one.word, spoken) or one.word in grammar_of(spoken).copies)]
        for claim in nouns:
            if claim.link in ("of", "for", "at") and self._picks_a_sense(claim):
                self._try(claim)
        self._hear_listed_words()
        # «El del cine» tells which one it is, unless something better already has.
        untold = self.reading is at_first and self.lore.fit(ARTIFACT).yes & things
        for claim in nouns:
            if claim.link in ("with", "made") or (claim.link == "of" and untold):
                self._try(claim)
        return self.text

    def _picks_a_sense(self, claim: Claim) -> bool:
        phrase = self.reading.phrase
        return bool(picked(phrase, aside_modifiers([self._item(claim)], phrase.language, self.lore), self.lore))

    def _hear_listed_words(self) -> None:
        phrase = self.reading.phrase
        earlier = [*phrase.modifiers, *aside_modifiers(self.items, phrase.language, self.lore)]
        settled = [effect for each in earlier if (effect := effect_of(each.word, phrase.language))]
        heard = [effect_of(word, phrase.language) for word in phrase.head.split()]
        for claim in sorted([one for one in self.argument.claims if one.copy or one.effect], key=_order)[:MOST_CLAIMS]:
            if claim.effect is None:
                self._try(claim)
            elif claim.effect not in heard and self._may_add(claim, claim.effect, settled) and self._try(claim):
                heard.append(claim.effect)
                settled += [claim.effect] * (claim.effect.role == "size")

    def _may_add(self, claim: Claim, effect: Effect, settled: list[Effect]) -> bool:
        asserted = claim.word and claim.link != "without" and not self.argument.singles_out
        if asserted and effect.role in ("quality", "part"):
            # Merely to say that it is so adds nothing. A part counts if the object could have it anyway.
            bare = replace(effect, suits="")
            return effect.role == "part" and any(bare.is_apt(one.labels, self.lore) for one in self.reading.senses)
        return claim.link == "with" or not any(_contradicts(effect, other) for other in settled)

    def _item(self, claim: Claim) -> str:
        return item_for(claim, self.argument.language, self.reading.phrase, self.lore)

    def _take(self, name: str, items: list[str]) -> None:
        self.name, self.items, self.text = name, items, with_aside(name, items)
        self.reading = read(self.text, self.language, self.lore)

    def _try(self, claim: Claim) -> bool:
        """Add a claim if it can be said of the object, and changes what is known of it."""
        if claim.copy and self.reading.phrase.copy:
            return False
        items = [*self.items, self._item(claim)]
        after = read(with_aside(self.name, items), self.language, self.lore)
        if _strain(after) > _strain(self.reading):
            milder = claim.effect and claim.effect.milder
            return bool(milder and self._try(Claim(effect=effects("words")[milder])))
        if changed := _known(after) != _known(self.reading):
            self._take(self.name, items)
        return changed


def _order(claim: Claim) -> int:
    role = claim.effect.role or "other" if claim.effect else ""
    return FIRST.index(role) if role in FIRST else len(FIRST)


def _contradicts(effect: Effect, other: Effect) -> bool:
    rivals = effect.role == other.role and effect.role in ONE_AT_A_TIME
    return rivals or not set(effect.yes.split()).isdisjoint(other.no.split())


def _strain(reading: Reading) -> int:
    """How much of a phrase is far-fetched or not understood, in the sense that suits it best."""
    return min((sense.farfetched + len(sense.strange) for sense in reading.senses + reading.rarer), default=0)


def _known(reading: Reading) -> list[object]:
    return [sense.labels for sense in reading.senses + reading.rarer]
