"""The referee's word lists, which are data files in `words`."""

from functools import cache
from pathlib import Path
from typing import Any

import tomli
from msgspec.structs import replace

from fitzit import fold
from fitzit.lore import Phrase, singulars


@cache
def word_file(name: str) -> dict[str, Any]:
    return tomli.loads((Path(__file__).parent / "words" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def folded(words: str) -> frozenset[str]:
    return frozenset(fold(words).split())


def head_is(listed: str, phrase: Phrase) -> bool:
    """Whether a phrase's noun is on one of the lists of nouns in `readings.toml`."""
    return not folded(word_file("readings")[listed]).isdisjoint(singulars(fold(phrase.head), phrase.language))


def depicts(phrase: Phrase) -> bool:
    """Whether a phrase's noun is a likeness of something, in one word or several: «imán de nevera»."""
    words = phrase.head.split() or [""]
    return head_is("depictions", replace(phrase, head=words[0 if phrase.language == "es" else -1]))
