"""The words of a phrase, and the forms that a noun takes in Spanish and English."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from ..base.plurals import singulars_of
from ..base.text import clean, fold
from .sources import read_tables

_WORD = re.compile(r"[^\W_]+")
_APOSTROPHE = re.compile("['’´`]")
_DIMINUTIVE = re.compile(r"(.{2,}?)(ecit|cit|ecill|(?<=[nre])cill|it)([oa])")
# The spelling changes that keep a sound before -ito: vaquita, hormiguita, tacita, agüita.
_RESPELT = (("qu", "c"), ("gu", "g"), ("c", "z"))


def split_words(text: str) -> list[str]:
    """The words in lower case, with their accents, and without punctuation."""
    return _WORD.findall(_APOSTROPHE.sub("", clean(text).lower()))


def fold_each(names: Sequence[str]) -> list[str]:
    """Thousands of names folded, in one call where that can be done, which is several times quicker."""
    folded = fold(",".join(names)).split(",")
    return folded if len(folded) == len(names) else [fold(name) for name in names]


class Grammar:
    """One language's lists from `grammar.toml`. Every word here is folded."""

    def __init__(self, language: str) -> None:
        lists = read_tables(Path(__file__).with_name("grammar.toml"))[language]

        def words(key: str) -> frozenset[str]:
            return frozenset(lists.get(key, "").split())

        self.language = language
        self.head_first = language == "es"
        self.articles = words("articles")
        self.determiners = self.articles | words("determiners")
        self.leading = words("leading")
        self.sorts = words("sorts")
        self.portions = words("portions")
        self.links: dict[str, str] = {word: link for link, text in lists["links"].items() for word in text.split()}
        self.copies = {word: copy for copy in ("toy", "plush", "stuffed") for word in words(copy)}
        self.plush_name: str = lists["plush_name"]
        self.stores = words("stores")
        self._irregular = dict(pair.split("=") for pair in words("irregular"))
        self._not_small = words("not_small")

    def singulars(self, word: str) -> list[str]:
        """The word, and each noun whose plural it could be."""
        return [word, *singulars_of(word, self.language)] if len(word) > 3 else [word]

    def forms(self, word: str) -> Iterator[tuple[str, bool]]:
        """The names that a word could stand for, likeliest first, and whether it is their diminutive."""
        singulars = self.singulars(word)
        yield from ((form, False) for form in singulars)
        yield from ((self._irregular[form], False) for form in singulars if form in self._irregular)
        yield word + "s", False
        if self.language == "es":
            yield word + "es", False
            for base in (base for form in singulars for base in self._undiminished(form)):
                yield from ((form, True) for form in (base, self._irregular.get(base, base), base + "s", base + "es"))

    def _undiminished(self, word: str) -> Iterator[str]:
        found = _DIMINUTIVE.fullmatch(word)
        if not found or word in self._not_small:
            return
        root, suffix, vowel = found.groups()
        # Lazy matching took the longest suffix, but its first letters may be the root's: cochecito, tacita.
        roots = [root + suffix[:kept] for kept in range(max(suffix.find("i"), 0), -1, -1)]
        roots += [root.removesuffix(new) + old for root in roots for new, old in _RESPELT if root.endswith(new)]
        for ending in (vowel, "", "e", "i" + vowel):
            yield from (root + ending for root in roots)


grammar_of = cache(Grammar)


def singulars(word: str, language: str) -> list[str]:
    """A folded word, and each noun whose plural it could be."""
    return grammar_of(language).singulars(word)
