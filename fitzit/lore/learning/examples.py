"""Reading the objects that a card gives as examples."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from ...base.text import clean, fold
from ..faults import Faults
from ..grammar import grammar_of, split_words
from ..phrases import Phrase

if TYPE_CHECKING:
    from ..lore import Lore

Reader = Callable[[str, str], Phrase]

_AND = re.compile(r" (?:y|e|o|u|ni|and|or|&) ", re.IGNORECASE)
_PLURAL = re.compile(r"(?<=..)(es|e|s)$")


class Example(NamedTuple):
    """`things` are the senses of its noun, if it is known. It is `plain` if it is just that noun."""

    name: str
    fits: bool
    key: tuple[int, str]
    things: int
    plain: bool


def key_of(text: str, phrase: Phrase) -> tuple[int, str]:
    """What two ways of writing one phrase have in common, whatever their articles, accents and number."""
    articles = grammar_of(phrase.language).articles
    words = [_PLURAL.sub("", word).replace("z", "c") for word in split_words(fold(text)) if word not in articles]
    return phrase.things, " ".join(words) or fold(text)


def written_examples(table: dict[str, Any], read: Reader) -> Iterator[tuple[str, bool, Phrase]]:
    """Each example's text, its side and its reading. A save may hold anything here."""
    language = Faults(wanted=False).text((), table.get("language", ""))
    for key, fits in (("does_not_fit", False), ("fits", True)):
        names = table.get(key)
        for written in names if isinstance(names, list) else ():
            for name in _parted(clean(written), language, read) if isinstance(written, str) else ():
                yield name, fits, read(name, language)


def _parted(text: str, language: str, read: Reader) -> list[str]:
    """A list ends «oveja y tiburón», but «fish and chips» is one thing, and so is «vaca blanca y negra»."""
    parts = _AND.split(text)
    is_list = len(parts) > 1 and not _is_plain(read(text, language))
    return parts if is_list and any(_is_plain(read(part, language)) for part in parts) else [text]


def _is_plain(phrase: Phrase) -> bool:
    return bool(phrase.things) and not (phrase.modifiers or phrase.copy)


def read_examples(table: dict[str, Any], lore: "Lore") -> list[Example]:
    return [
        Example(name, fits, key_of(name, phrase), lore.named_by(phrase), _is_plain(phrase))
        for name, fits, phrase in written_examples(table, lore.read)
    ]
