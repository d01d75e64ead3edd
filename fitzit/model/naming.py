"""Rule 15: when two names are the same object."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ..base.plurals import is_irregular, singulars_of
from ..base.text import fold

_ARTICLES = {"es": {"el", "la", "los", "las", "un", "una", "unos", "unas"}, "en": {"a", "an", "the", "some"}}
_ANY_ARTICLE = _ARTICLES["es"] | _ARTICLES["en"]
_CONTRACTIONS = {"del": "de", "al": "a"}


def repeat_of(name: str, earlier: Iterable[str], language: str) -> str | None:
    """The earlier object that this name repeats, letter case, accents, articles, spaces and plurals aside."""
    spellings = _spellings(name, language)
    for other in earlier:
        if not spellings.isdisjoint(_spellings(other, language)):
            return other
    return None


@lru_cache(maxsize=16384)
def _spellings(name: str, language: str) -> frozenset[str]:
    """The name run together, with each word as written or as any singular that it could have."""
    words = re.findall(r"[^\W_]+", fold(name)) or [fold(name)]
    if len(words) > 1 and words[0] in _ANY_ARTICLE:
        del words[0]
    # A last word is never an article: "vitamin A", "nota la".
    words = [word for word in words[:-1] if word not in _ARTICLES.get(language, ())] + words[-1:]
    spellings = {""}
    for word in words:
        word = _CONTRACTIONS.get(word, word)
        singulars = singulars_of(word, language)
        forms = singulars if is_irregular(word, language) else [*singulars, word]
        # The cap keeps a long run of plurals from multiplying out.
        spellings = {start + form for start in spellings for form in (forms if len(spellings) < 64 else forms[:1])}
    return frozenset(spellings)
