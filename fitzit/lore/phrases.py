"""Finding the object in a phrase: Spanish puts it first, and English last."""

from msgspec import Struct
from msgspec.structs import replace

from ..base.text import fold
from .grammar import split_words
from .names import LONGEST_NAME, Names, Senses


class Modifier(Struct, frozen=True):
    """A word or a name said of the object. `link` is "" (beside it), of, with, without, for, other or portion."""

    word: str
    link: str = ""


class Phrase(Struct, frozen=True):
    """A phrase taken apart. `head` is the words that name the object, known or not.

    `things` and `minor` are the head's usual and rarer senses. A `copy` ("toy" or "plush") is not
    one of them, but imitates them.
    """

    language: str
    head: str
    modifiers: tuple[Modifier, ...] = ()
    things: int = 0
    minor: int = 0
    exact: bool = True
    diminutive: bool = False
    copy: str | None = None


def read_phrase(text: str, names: Names, animals: int) -> Phrase:
    phrase = _Reader(names).read(split_words(text))
    grammar = names.grammar
    if not grammar.stores.isdisjoint(grammar.singulars(fold(phrase.head))):
        return phrase
    for modifier in phrase.modifiers:
        copy = grammar.copies.get(fold(modifier.word)) if modifier.link in ("", "of", "other") else None
        if copy and (copy != "stuffed" or phrase.things & animals):
            others = tuple(other for other in phrase.modifiers if other != modifier)
            return replace(phrase, modifiers=others, copy="toy" if copy == "toy" else "plush")
    return phrase


class _Reader:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.grammar = names.grammar

    def read(self, words: list[str], *, whole: bool = True) -> Phrase:
        start = 0
        while start < len(words) - 1 and self._is_determiner(words[start]) and not self._starts_name(words, start):
            start += 1
        words = words[start:]
        if senses := self.names.look_up(words):
            return self._phrase(words, senses, [])
        phrase = self._head_first(words) if self.grammar.head_first else self._head_last(words)
        return (whole and " " not in phrase.head and self._part(words, phrase.head)) or phrase

    def _is_determiner(self, word: str) -> bool:
        return word.isdigit() or fold(word) in self.grammar.determiners

    def _starts_name(self, words: list[str], start: int) -> bool:
        """Whether a name of several words starts here, such as «tres leches». An article never counts."""
        return words[start] not in self.grammar.articles and self._longest(words[start : start + LONGEST_NAME])[0] > 1

    def _longest(self, words: list[str]) -> tuple[int, Senses | None]:
        for length in range(min(len(words), LONGEST_NAME), 0, -1):
            if senses := self.names.look_up(words[:length]):
                return length, senses
        return 1, None

    def _part(self, words: list[str], head: str) -> Phrase | None:
        """The phrase for a portion or a sort of something: a slice of bread is bread."""
        forms = self.grammar.singulars(fold(head))
        portion = not self.grammar.portions.isdisjoint(forms)
        if not portion and self.grammar.sorts.isdisjoint(forms):
            return None
        at = words.index(head)
        of = next((i for i in range(at + 1, len(words)) if words[i] in self.grammar.links), None)
        if of and self.grammar.links[words[of]] == "of":
            inner, outer = self.read(words[of + 1 :], whole=False), words[:at] + words[at + 1 : of]
        elif portion and not self.grammar.head_first and not self.names.look_up([head]):
            inner, outer = self.read(words[:at] + words[at + 1 :], whole=False), []
        else:
            return None
        added = [*self._modifiers(outer), *[Modifier(head, "portion")] * portion]
        return replace(inner, modifiers=(*added, *inner.modifiers)) if inner.things or not portion else None

    def _head_first(self, words: list[str]) -> Phrase:
        start = 0
        while self._is_leading(words[start : start + LONGEST_NAME]):
            start += 1
        before, words = self._modifiers(words[:start]), words[start:]
        length, senses = self._longest(words)
        # An adjective may split a name: «cepillo eléctrico de dientes».
        link = next((i for i, word in enumerate(words[:4]) if word in self.grammar.links), 0)
        if length == 1 and link > 1:
            joined = words[:1] + words[link:]
            longer, found = self._longest(joined)
            if longer > 1:
                return self._phrase(joined[:longer], found, before + self._modifiers(words[1:link] + joined[longer:]))
        return self._phrase(words[:length], senses, before + self._modifiers(words[length:]))

    def _is_leading(self, words: list[str]) -> bool:
        if len(words) < 2 or fold(words[0]) not in self.grammar.leading or words[1] in self.grammar.links:
            return False
        length, senses = self._longest(words)
        return not senses or (length == 1 and self._longest(words[1:])[1] is not None)

    def _head_last(self, words: list[str]) -> Phrase:
        links = self.grammar.links
        end = next((i for i in range(1, len(words) - 1) if links.get(words[i], "and") != "and"), len(words))
        # A name may run on past a link, as «bar of soap» does. The longest name wins.
        for stop in range(min(len(words), end + LONGEST_NAME // 2), end - 1, -1):
            for start in range(max(stop - LONGEST_NAME, 0), end):
                if senses := self.names.look_up(words[start:stop]):
                    return self._phrase(words[start:stop], senses, self._modifiers(words[:start] + words[stop:]))
        return self._phrase(words[end - 1 : end], None, self._modifiers(words[: end - 1] + words[end:]))

    def _modifiers(self, words: list[str]) -> list[Modifier]:
        found, link, at = [], "", 0
        while at < len(words):
            role, length = self.grammar.links.get(words[at]), 1
            if role and role != "and":
                link = role
            elif not role and not self._is_determiner(words[at]):
                # A complement may be a name of several words: «tarta de Bob Esponja».
                length = self._longest(words[at : at + LONGEST_NAME])[0] if link else 1
                found.append(Modifier(" ".join(words[at : at + length]), link))
            at += length
        return found

    def _phrase(self, head: list[str], senses: Senses | None, modifiers: list[Modifier]) -> Phrase:
        senses = senses or Senses(0)
        found = (senses.main, senses.minor, senses.exact, senses.diminutive)
        return Phrase(self.grammar.language, " ".join(head), tuple(modifiers), *found)
