"""Rule 33: the name that an object would have had, if what an argument adds had been said at first."""

from collections.abc import Iterator

from msgspec.structs import replace

from fitzit import fold
from fitzit.lore import Lore, Phrase, grammar, split_words

from .arguments import Argument, Claim, take_apart
from .effects import Effect, effect_of, effects
from .modifiers import ARTIFACT
from .reading import Reading, read
from .senses import MARKS, aside_modifiers, picked, puns, split_aside, with_aside
from .wordlists import depicts

# A thing is of one material, colour or size at a time, so a later argument cannot bring another.
ONE_AT_A_TIME = ("material", "colour", "size")
MOST_CLAIMS = 24
MOST_MENTIONS = 2

_LINKS = {"es": {"of": "de", "with": "con", "without": "sin"}, "en": {"with": "with", "without": "without"}}
_COPIES = {"es": {"toy": "de juguete", "plush": "de peluche"}, "en": {"toy": "toy", "plush": "plush"}}
# The entries whose usual Spanish word is a noun, with the word that goes before it.
_NOUNS = {"material": "de", "place": "de", "made": "de", "part": "con", "likeness": "en"}
_NOUN_WORDS = {
    "adorno": "de",
    "monumento": "de",
    "polvo": "en",
    "pila": "a",
    "bebé": "",
    "artificial": "",
}


def hear(text: str, argument: str, language: str, lore: Lore) -> str | None:
    """The object with what the argument adds, or None if it adds nothing that can be said of it."""
    head = read(text, language, lore).phrase.head
    for spoken in sorted(("es", "en"), key=lambda code: (-_small_words_in(argument, code), code != language)):
        heard = _Hearing(text, spoken, language, lore).of(take_apart(argument, head, spoken, lore))
        if heard != text or _small_words_in(argument, spoken):
            break
    return heard if heard != text else None


def _small_words_in(argument: str, language: str) -> int:
    """How much an argument sounds like a language."""
    small = grammar(language)
    return sum(word in small.determiners or word in small.links for word in split_words(argument) if word != "a")


class _Hearing:
    def __init__(self, text: str, spoken: str, language: str, lore: Lore) -> None:
        self.spoken, self.language, self.lore = spoken, language, lore
        self.name, self.items = split_aside(text)
        self.text = text
        self.reading = read(text, language, lore)

    def of(self, argument: Argument) -> str:
        if renamed := next(self._renamings(argument), None):
            self._take(renamed, self.items)
        if not self.reading.phrase.things:
            return self.text
        phrase = self.reading.phrase
        earlier = [*phrase.modifiers, *aside_modifiers(self.items, phrase.language, self.lore)]
        settled = [effect for each in earlier if (effect := effect_of(each.word, phrase.language))]
        tried = [effect for word in phrase.head.split() if (effect := effect_of(word, phrase.language))]
        nouns = [claim for claim in argument.claims if claim.noun and not claim.noun.things & phrase.things]
        # Which sense is meant, and then a copy, go first: what can be said of a thing depends on them.
        for claim in [one for one in nouns if one.link in ("of", "is", "for", "at")][:MOST_CLAIMS]:
            if picked(self.reading.phrase, aside_modifiers([self._item(claim)], phrase.language, self.lore), self.lore):
                self._try(claim)
        for claim in sorted([one for one in argument.claims if one.copy or one.effect], key=_order)[:MOST_CLAIMS]:
            effect = claim.effect
            if effect is None:
                self._try(claim)
            elif effect not in tried and self._may_add(claim, effect, settled, argument) and self._try(claim):
                tried.append(effect)
        # Other things that it brings up count only while the object is still what it was.
        plain = not (renamed or self.reading.phrase.copy or self.reading.phrase.things != phrase.things)
        plain = plain and not any(effect.role in ("material", "likeness") for effect in tried)
        unexplained = not self.items
        for claim in [one for one in nouns if not effect_of(one.word, self.spoken)][:MOST_CLAIMS]:
            if claim.link in ("with", "made") or (claim.link == "of" and plain and self._is_made()):
                self._try(claim)
            elif plain and unexplained and len(self.items) < MOST_MENTIONS:
                self._try(replace(claim, link="mention"))
        return self.text

    def _may_add(self, claim: Claim, effect: Effect, settled: list[Effect], argument: Argument) -> bool:
        if effect.role in ("quality", "part") and claim.word and claim.link != "without" and not argument.singles_out:
            # Merely to say that it is so adds nothing. A part counts if the object could have it anyway.
            senses = self.reading.senses
            return effect.role == "part" and any(replace(effect, suits="").is_apt(s.labels, self.lore) for s in senses)
        return claim.link == "with" or not _contradicts(effect, settled)

    def _is_made(self) -> bool:
        return bool(self.lore.fit(ARTIFACT).yes & self.reading.phrase.things)

    def _take(self, name: str, items: list[str]) -> None:
        self.name, self.items, self.text = name, items, with_aside(name, items)
        self.reading = read(self.text, self.language, self.lore)

    def _renamings(self, argument: Argument) -> Iterator[str]:
        """Other names for the object, best first: a longer one, the known thing that it is, or a likeness of it."""
        phrase, lore = self.reading.phrase, self.lore
        words = [one.word for one in argument.claims if one == Claim(one.word) and self._may_name(one.word)]
        for word in words if self.spoken == phrase.language and not phrase.copy else ():
            head = phrase.head
            for name in (f"{head} de {word}", f"{head} {word}") if self.spoken == "es" else (f"{word} {head}",):
                longer = lore.read_in(name, self.spoken)
                if longer.things & ~phrase.things and not longer.modifiers:
                    yield self._renamed(longer.head)
        nouns = [(one.link, one.noun) for one in argument.claims if one.noun and not one.noun.things & phrase.things]
        others = phrase.minor | puns(phrase, lore)
        for link, noun in sorted(nouns, key=lambda pair: pair[0] != "is"):
            name = self._name_of(noun)
            if not phrase.things:
                is_place = lore.fit("fixed and size >= house").yes & noun.things
                yield from [name] * (link in ("is", "for") or (argument.renames and link != "with" and not is_place))
            elif link == "with" or phrase.copy:
                continue
            elif noun.things & (lore.relatives(others) | (lore.relatives(phrase.things) if link == "is" else 0)):
                yield self._renamed(name)
            elif link in ("is", "of") and self._is_a_likeness(noun, link == "is" and argument.gives_a_shape):
                yield f"{name} de {self.name}" if phrase.language == "es" else f"{name} of {self.name}"

    def _may_name(self, word: str) -> bool:
        """Whether a word may be the rest of a name. A chair that has wheels is no wheelchair."""
        effect = effect_of(word, self.spoken)
        return effect is None or effect.role in ("material", "made", "place", "works")

    def _is_a_likeness(self, noun: Phrase, has_its_shape: bool) -> bool:
        if depicts(self.reading.phrase):
            return False
        return depicts(noun) or (has_its_shape and bool(self.lore.fit("man_made").yes & noun.things))

    def _renamed(self, head: str) -> str:
        """The name with another noun, and the same words round it."""
        words = " ".join(split_words(self.name))
        return words.replace(self.reading.phrase.head, head, 1) if self.reading.phrase.head in words else head

    def _name_of(self, noun: Phrase) -> str:
        language = self.reading.phrase.language
        return noun.head if noun.language == language else next(self.lore.members(noun.things)).name(language)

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

    def _item(self, claim: Claim) -> str:
        """A claim as a few words in the name's language."""
        language = self.reading.phrase.language
        if claim.copy:
            return _COPIES[language][claim.copy]
        if claim.noun:
            link = MARKS[language].get(claim.link, "de" if language == "es" else "for")
            return f"{link} {self._name_of(claim.noun)}"
        assert claim.effect
        if claim.word and self.spoken == language:
            return f"{_LINKS[language].get(claim.link, '')} {claim.word}".strip()
        word: str = (getattr(claim.effect, language).split() or [claim.word])[0]
        if claim.link in ("with", "without") or language == "en":
            return f"{_LINKS[language].get(claim.link, '')} {word}".strip()
        mark = _NOUN_WORDS.get(word, _NOUNS.get(claim.effect.role))
        return self._agreeing(word) if mark is None else f"{mark} {word}".strip()

    def _agreeing(self, adjective: str) -> str:
        phrase = self.reading.phrase
        noun = fold(phrase.head.partition(" ")[0])
        things = [thing for thing in self.lore.members(phrase.things) if fold(thing.name("es")).startswith(noun)]
        feminine = things[0].gender == "f" if things else noun.endswith(("a", "as"))
        if not adjective.endswith("o") or (adjective.endswith("ndo") and adjective != "redondo"):
            return adjective
        return adjective[:-1] + ("a" if feminine else "o") + "s" * noun.endswith(("as", "os"))


def _order(claim: Claim) -> int:
    return (
        0
        if claim.copy
        else {"sense": 1, "likeness": 2, "material": 3}.get(claim.effect.role if claim.effect else "", 4)
    )


def _contradicts(effect: Effect, settled: list[Effect]) -> bool:
    return any(
        (effect.role == other.role and effect.role in ONE_AT_A_TIME)
        or not set(effect.yes.split()).isdisjoint(other.no.split())
        for other in settled
    )


def _strain(reading: Reading) -> int:
    """How much of a phrase is far-fetched or not understood, in the sense that suits it best."""
    return min((sense.farfetched + len(sense.strange) for sense in reading.senses + reading.rarer), default=0)


def _known(reading: Reading) -> list[object]:
    return [(sense.labels, sense.at_best) for sense in reading.senses + reading.rarer]
