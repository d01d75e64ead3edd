"""Taking an argument apart: what it says that the object is, and the words that it would add to its name."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from fitzit import fold
from fitzit.lore import Lore, Phrase, grammar_of, split_words

from .effects import Effect, effect_of, effects
from .wordlists import folded, word_file

_PAUSE = re.compile(r"[,;:.!?¡¿()…—«»\"]| - ")
LONGEST_ARGUMENT = 80  # words
LONGEST_NOUN = 5  # words
PERSON = "alive and legs and upright and not tail and not wings"


class Claim(Struct, frozen=True):
    """One thing that an argument says of the object: an entry of `modifiers.toml`, a copy, a noun, or only a word.

    `word` is as it was written, unless it was a cue. `link` is as in `Modifier`. A noun's may also be "is" (the
    object is said to be one), "made" (of it), "for", "at" (a place or a source) or "mention".
    """

    word: str = ""
    link: str = ""
    effect: Effect | None = None
    copy: str = ""
    noun: Phrase | None = None


class Argument(Struct, frozen=True):
    """Its claims in their order, and whether it has any of the `singling`, `naming` and `shaping` words."""

    language: str
    claims: list[Claim]
    singles_out: bool
    renames: bool
    gives_a_shape: bool


class SmallWords(Struct, frozen=True):
    """One language's lists from `arguments.toml`, which explains them."""

    denials: frozenset[str]
    turns: frozenset[str]
    being: frozenset[str]
    naming: frozenset[str]
    likening: frozenset[str]
    shaping: frozenset[str]
    having: frozenset[str]
    filling: frozenset[str]
    placing: frozenset[str]
    making: frozenset[str]
    singling: frozenset[str]
    stand_ins: frozenset[str]
    fillers: frozenset[str]
    fancies: frozenset[str]
    idle: frozenset[str]


@cache
def _small_words(language: str) -> SmallWords:
    return SmallWords(**{key: folded(words) for key, words in word_file("arguments")[language].items()})


@cache
def _cues(language: str) -> dict[str, re.Pattern[str]]:
    return {
        name: re.compile("|".join(fold(both[language]).replace("*", "[^_]*").split()))
        for name, both in word_file("arguments")["cues"].items()
        if language in both
    }


def take_apart(argument: str, head: str, language: str, lore: Lore) -> Argument:
    """All that an argument in this language says of the object whose noun is `head`."""
    small, left = _small_words(language), LONGEST_ARGUMENT
    clauses: list[list[str]] = []
    for part in _PAUSE.split(argument)[:LONGEST_ARGUMENT]:
        words = split_words(part)[:left]
        clauses += _affirmed(words, small)
        left -= len(words)
    said = {fold(word) for words in clauses for word in words}
    claims = [claim for words in clauses for claim in _Clause(words, head, language, lore).claims()]
    flags = [not said.isdisjoint(some) for some in (small.singling, small.naming, small.shaping)]
    return Argument(language, claims if said.isdisjoint(small.fancies) else [], *flags)


def _affirmed(words: list[str], small: SmallWords) -> Iterator[list[str]]:
    """The runs of words that affirm something. A denial lasts until a turn, or until a second verb."""
    clause: list[str] = []
    denied_at = None
    for at, word in enumerate(words):
        key = fold(word)
        if key in small.turns or key in small.denials:
            yield clause
            clause, denied_at = [], at if key in small.denials else None
        elif denied_at is None or (at - denied_at > 2 and key in small.being):
            clause, denied_at = [*clause, word], None
    yield clause


class _Clause:
    def __init__(self, words: list[str], head: str, language: str, lore: Lore) -> None:
        self.words, self.keys = words, [fold(word) for word in words]
        self.language, self.lore = language, lore
        self.small, self.grammar = _small_words(language), grammar_of(language)
        self.own = {form for word in split_words(head) for form in self.grammar.singulars(fold(word))}
        self.determiners = self.grammar.determiners - self.small.being
        self.no_nouns = self.small.being | self.small.having | self.small.naming | self.small.stand_ins

    def claims(self) -> Iterator[Claim]:
        noun_ends = 0
        for at, key in enumerate(self.keys):
            if self._is_own(at) or key in self.grammar.determiners or key in self.grammar.links:
                continue
            yield Claim(self.words[at])
            cued = self._cued(at)
            if copy := self._copy(at, cued):
                # One "from the toy farm" is a toy, and one that "has a toy mouse" is not.
                from_a_set = self.language == "en" and self._key(self._before(at)) in ("from", "in", "on", "off")
                yield from [Claim(copy=copy)] * (from_a_set or not self._is_of_another(at))
                continue
            if at >= noun_ends and key not in self.no_nouns | self.small.fillers and (noun := self._noun_at(at)):
                noun_ends = at + len(noun.head.split()) + len(noun.modifiers) * (self.language == "en")
                yield from [Claim(noun.head, link, noun=noun)] if (link := self._link(at, noun_ends, noun)) else []
            if key not in self.small.idle and (effect := effect_of(key, self.language)):
                yield from self._as_listed(at, effect)
            yield from (Claim(effect=effects("words")[name]) for name in cued)

    def _key(self, at: int) -> str:
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def _cued(self, at: int) -> list[str]:
        """The entries with a cue that is this word, or a phrase that has it first or, after a small word, second."""
        spans = ((at, at + 1), (at, at + 2), (at, at + 3), (max(at - 1, 0), at + 1))
        phrases = {"_".join(self.keys[start:end]) for start, end in spans}
        return [name for name, cue in _cues(self.language).items() if any(map(cue.fullmatch, phrases))]

    def _is_own(self, at: int) -> bool:
        return not self.own.isdisjoint(self.grammar.singulars(self._key(at)))

    def _before(self, at: int, skipping: frozenset[str] = frozenset()) -> int:
        """The place of the nearest earlier word that is no determiner and is not skipped, or -1."""
        at -= 1
        while at >= 0 and (self.keys[at] in self.determiners or self.keys[at] in skipping):
            at -= 1
        return at

    def _copy(self, at: int, cued: list[str]) -> str:
        """«De mentira» makes a toy, and «es mentira» does not; nor does "the latest model"."""
        if copy := next((name for name in ("toy", "plush") if name in cued), ""):
            return copy
        marked = self._key(at - 1) in ("de", "a", "its", "is", "the") or self._key(at + 1) in self.small.stand_ins
        marked = marked or self._is_own(at + 1) or (self.language == "en" and self._key(at + 1) in ("on", "in"))
        return {"toy": "toy", "": ""}.get(self.grammar.copies.get(self.keys[at], ""), "plush") if marked else ""

    def _known(self, words: list[str]) -> Phrase | None:
        phrase = self.lore.read_in(" ".join(words), self.language)
        return phrase if phrase.things else None

    def _noun_at(self, at: int) -> Phrase | None:
        """The known thing whose name starts here: in English, with the words that describe it."""
        words = self.words[at : at + LONGEST_NOUN]
        if not self._is_introduced(at):
            return None
        if self.language == "es":
            noun = self._known(words)
            return noun if noun and noun.head.startswith(words[0]) else None
        stops = self.no_nouns | self.determiners | self.grammar.links.keys() - {"of"} | self.own
        words = words[: next((n for n, word in enumerate(words) if fold(word) in stops), len(words))]
        found = (self._known(words[:n]) for n in range(len(words), 0, -1))
        return next((noun for noun in found if noun and not any(each.link for each in noun.modifiers)), None)

    def _is_introduced(self, at: int) -> bool:
        """Whether a noun could start here. «Te», «van» and "does" are seldom things."""
        if at == 0:
            return len(self.keys[0]) > 3 and self._key(1) not in self.determiners
        before, small = self.keys[at - 1], self.small
        return before in self.determiners or before in self.grammar.links or before in self.no_nouns | small.fillers

    def _link(self, at: int, end: int, noun: Phrase) -> str:
        """How a noun stands to the object, or nothing for a person or a comparison."""
        small, before = self.small, self._key(self._before(at))
        if self.lore.fit(PERSON).yes & noun.things:
            return ""
        if before in ("of", "from", "de") and self._key(self._before(at) - 1) in ("made", "out", "hecho", "hecha"):
            return "made"
        if self.language == "en" and (self._key(end) in ("one", "ones", "kind") or self._is_own(end)):
            return "of"
        if before in small.having or self._key(self._before(at, frozenset({"de", "of", "in"}))) in small.filling:
            return "with"
        if self._is_explaining(at):
            return "is"
        if before not in small.placing | {"of"}:
            return "" if before in small.likening else "mention"
        # «El del coche», "the one at the cinema", «para el pan».
        owner = self._before(at) - 1
        picks = owner < 0 or self._is_own(owner) or self.keys[owner] in small.stand_ins | self.grammar.articles
        if picks or self.keys[owner] in small.being | {"al", "esos", "esas"}:
            return "of"
        return "for" if before == "for" else "at"

    def _is_explaining(self, at: int) -> bool:
        if self._key(at - 1) in ("de", "of") and self._key(at - 2) in self.grammar.sorts & self.small.stand_ins:
            return True
        verb = self._before(at, self.small.fillers)
        if verb < 0:
            return all(key in self.grammar.articles | self.small.fillers for key in self.keys[:at]) and (
                self._key(self._before(at)) not in ("de", "del") or not self.small.stand_ins.isdisjoint(self.keys[:at])
            )
        between = self.keys[verb + 1 : at]
        sort = not self.small.stand_ins.isdisjoint(between)
        return self.keys[verb] in self.small.being and (sort or not {"de", "del", "en"}.intersection(between))

    def _is_of_another(self, at: int) -> bool:
        """Whether a word describes some other noun, as in «una caja de madera» or "a wooden box"."""
        noun = self._before(at, frozenset({"de", "del", "muy"})) if self.language == "es" else at + 1
        if self.language == "en" and self._key(at - 1) == "of":
            noun = at - 2
        # In «es una estatua de bronce» the statue is the object.
        beside = self._is_other_noun(noun) and not self._is_explaining(noun if self.language == "es" else min(noun, at))
        return beside or self._has_another_subject(at)

    def _has_another_subject(self, at: int) -> bool:
        """As in «mi bolsillo es gigante», but not in «el de mi abuela es de madera»."""
        verb = next((n for n in range(at - 1, 0, -1) if self.keys[n] in self.small.being), 0)
        opens_with_it = verb and self._before(verb - 1) < 0
        return bool(opens_with_it) and (self._is_other_noun(verb - 1) or self.keys[verb - 1] in self.small.idle)

    def _is_other_noun(self, at: int) -> bool:
        key = self._key(at)
        if not key or self._is_own(at) or key in self.no_nouns | self.determiners or key in self.grammar.copies:
            return False
        effect = effect_of(key, self.language)
        return effect.role in ("part", "place") if effect else bool(self._known([key]))

    def _as_listed(self, at: int, effect: Effect) -> Iterator[Claim]:
        word, before = self.words[at], self._key(self._before(at))
        had = not (self.small.having | self.small.filling).isdisjoint(self.keys[:at])
        linked = self.language == "es" and before in ("de", "del", "a", "en", "al") and effect.role != "colour"
        match effect.role:
            case "material" if self._is_of_another(at) or before in self.small.having or (had and before == "in"):
                # «El mango es de madera» is about a part of it, and «mi casa es de madera» is not.
                of_a_part = self._has_another_subject(at) and self.keys[0] in self.grammar.articles
                yield from [Claim(word, "with", effect)] * (had or of_a_part)
            case "material" if self._is_made_of(at):
                yield Claim(word, "of" if linked or self._known([word]) else "", effect)
            case "part" if before in ("sin", "without"):
                yield Claim(word, "without", effect)
            case "part" if had or linked or before == "on" or not self._known([word]):
                yield Claim(word, "with", effect)
            case "place" | "made" if before in self.small.placing or not self._is_of_another(at):
                yield Claim(word, "of" * linked, effect)
            case "sense" if self._is_explaining(at) or before in self.small.placing | {"of"}:
                yield Claim(word, "", effect)
            case "quality" | "colour" | "size" | "state" | "food" | "works" | "likeness" if not self._is_of_another(at):
                yield Claim(word, "of" * linked, effect)

    def _is_made_of(self, at: int) -> bool:
        """Whether a material is said to be the object's, and not what it cuts or is as hard as."""
        before = self._key(at - 1)
        if self._key(at + 1) in self.small.stand_ins or self._is_own(at + 1) or not self._known([self.words[at]]):
            return True
        if at == 0 or before in self.small.making:
            return self._key(at - 2) not in self.small.likening | {"on", "with", "in"}
        return before in ("y", "puro", "pura") or bool(effect_of(before, self.language))
