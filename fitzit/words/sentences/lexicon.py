"""The words of both languages, read from `es.txt` and `en.txt`.

A file has a `[TAG]` line for each part, then its phrases, parted by commas and written without accents or
apostrophes. `(a|b|)` stands for a, b or nothing. `[TAG third]` holds the forms that speak of another person.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from .tags import PLACES, VERBS, Tag

LONGEST_PHRASE = 7
_PRONOUNS = re.compile(r"(\w{2,12}?(?:r|[ae]n|[^e][ae]d|ndo))(?:me|te|se|nos|l[aoe]s?){1,2}")


class Entry(NamedTuple):
    tag: Tag
    third: bool = False


def entries(language: str) -> Iterator[tuple[tuple[str, ...], Entry]]:
    entry = Entry(Tag.WORD)
    for line in Path(__file__).with_name(f"{language}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            name, *third = line.strip("[]").split()
            entry = Entry(Tag[name], bool(third))
        elif line and not line.startswith("# "):
            for phrase in line.split(", "):
                for parts in product(*(part.split("|") for part in re.split("[()]", phrase))):
                    yield tuple("".join(parts).split()), entry


@cache
def _own(language: str) -> dict[tuple[str, ...], Entry]:
    return dict(entries(language))


@cache
def phrases(language: str) -> dict[tuple[str, ...], Entry]:
    """Players mix languages, so both are known. Where they clash, this one wins."""
    return _own("en" if language == "es" else "es") | _own(language)


@cache
def vocabulary() -> frozenset[str]:
    return frozenset(word for phrase in phrases("es") for word in phrase)


def _shortened(word: str) -> set[str]:
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


@cache
def _slips(language: str) -> dict[str, str]:
    """Two words are a slip apart if dropping at most a letter from each makes them the same."""
    words = [(phrase[0], entry) for phrase, entry in phrases(language).items() if len(phrase) == 1]
    return {
        short: word
        for word, entry in words
        if len(word) > 3 and entry.tag in VERBS | PLACES
        for short in _shortened(word)
    }


def nearly(word: str, language: str, *, same_letters: bool = False) -> Entry | None:
    """The verb or place that a word is one slip away from."""
    if not 4 <= len(word) <= 14:
        return None
    slips = _slips(language)
    for meant in (slips[short] for short in sorted(_shortened(word)) if short in slips):
        # Short words have too many neighbours: "plan" is not "play".
        if meant[0] == word[0] and ((len(word) > 5 and not same_letters) or set(word) <= set(meant)):
            return phrases(language)[meant,]
    return None


def with_pronouns(word: str) -> Entry | None:
    """«Defenderla» and «cámbienme»: a Spanish infinitive or request, with its pronouns joined on."""
    found = _PRONOUNS.fullmatch(word)
    entry = phrases("es").get((found[1],)) if found else None
    return entry if entry and entry.tag in VERBS - {Tag.CHALLENGE} | {Tag.SHOW} else None
