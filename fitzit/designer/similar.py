"""Finding cards that say the same thing, by keys rather than by pairs, so that time grows with the cards."""

import re
from collections.abc import Iterator, Sequence

from ..base.text import fold

_FILLER = re.compile("el|l[ao]s?|una?|un[ao]s|es|son|estan?|del?|muy|hech[ao]|an?|the|its?|is|are|s|of|very|made")


def repeats(texts: Sequence[str]) -> Iterator[tuple[int, int, bool]]:
    """Each text that repeats an earlier one: its index, the earlier index, and whether they are the same."""
    same: dict[str, int] = {}
    near: dict[int, int] = {}
    for index, text in enumerate(texts):
        if (first := same.setdefault(fold(text), index)) != index:
            yield index, first, True
        elif (first := min((near.setdefault(key, index) for key in _keys(text)), default=index)) != index:
            yield index, first, False


def _keys(text: str) -> Iterator[int]:
    """Texts share a key if they differ in punctuation, filler, word order, endings, or one slip in a long word."""
    words = [word for word in re.findall(r"\w+", fold(text)) if not _FILLER.fullmatch(word)]
    stems = [hash(_stem(word)) for word in words]
    whole = sum(stems)
    if words:
        yield whole
    for word, stem in zip(words[:12], stems, strict=False):
        for slip in _slips(word):
            yield hash((whole - stem, slip))


def _stem(word: str) -> str:
    return re.sub(r"(?<=[^\W\d]{3})[aeo]?s?$", "", re.sub(r"([^\W\dr])\1", r"\1", word))


def _slips(word: str) -> Iterator[str]:
    # In short words, one letter makes another word: lana and lata, cama and casa.
    if word.isalpha() and 5 <= len(word) <= 24:
        yield word
        yield "~" + "".join(sorted(word))
        if len(word) > 5:
            yield from (word[:at] + word[at + 1 :] for at in range(1, len(word)))
