"""Making players' text safe to show and easy to compare."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

# Control characters, lone surrogates, and the invisible marks that reorder or hide text.
UNSAFE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_ACCENT = re.compile("(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f]")
# Bytes of an argument or a file name that the system's locale could not decode.
_UNDECODED = re.compile("[\udc80-\udcff]+")


def _decode(found: re.Match[str]) -> str:
    data = found[0].encode("ascii", "surrogateescape")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "ignore")


def clean(text: str) -> str:
    """The text on one line, composed, with nothing that a terminal or a page would act on."""
    if not (text.isascii() and text.isprintable()):
        text = _UNDECODED.sub(_decode, text)
        text = unicodedata.normalize("NFC", UNSAFE.sub("", _ESCAPE_SEQUENCE.sub("", text)))
    return " ".join(text.split())


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """The text without case, accents or extra spaces. `ñ` is a letter of its own, and stays."""
    text = clean(text).casefold()
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()))


def closest(word: str, choices: Iterable[str], *, cutoff: float = 0.6) -> str | None:
    """The choice that `word` is probably a misspelling of."""
    from difflib import get_close_matches

    folded = {fold(choice): choice for choice in choices}
    found = get_close_matches(fold(word), folded, n=1, cutoff=cutoff)
    return folded[found[0]] if found else None


def clean_all(value: Any) -> Any:
    """JSON-like data with every text in it cleaned."""
    if isinstance(value, dict):
        return {clean_all(key): clean_all(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [clean_all(item) for item in value]
    return clean(value) if isinstance(value, str) else value
