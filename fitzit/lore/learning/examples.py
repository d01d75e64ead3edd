"""Reading the objects that a card gives as examples."""

import re
from typing import TYPE_CHECKING, Any, NamedTuple

from ...base.text import clean, fold
from ..faults import Faults
from ..grammar import grammar_of, split_words
from ..phrases import Phrase

if TYPE_CHECKING:
    from ..lore import Lore

_PLURAL = re.compile(r"(?<=..)(es|e|s)$")


class Example(NamedTuple):
    """`things` are the senses of its noun, if it is known. It is `plain` if it is just that noun, and `usual` if it
    is that object's usual name.
    """

    name: str
    fits: bool
    key: tuple[int, str]
    things: int
    plain: bool
    usual: bool


def key_of(text: str, phrase: Phrase) -> tuple[int, str]:
    """What two ways of writing one phrase have in common, whatever their articles, accents and number."""
    articles = grammar_of(phrase.language).articles
    words = [_PLURAL.sub("", word).replace("z", "c") for word in split_words(fold(text)) if word not in articles]
    return phrase.things, " ".join(words) or fold(text)


def read_examples(table: dict[str, Any], lore: "Lore") -> list[Example]:
    language, found = Faults(wanted=False).text((), table.get("language", "")), []
    for key, fits in (("does_not_fit", False), ("fits", True)):
        names = table.get(key)
        for name in map(clean, filter(lambda name: isinstance(name, str), names if isinstance(names, list) else ())):
            phrase = lore.read(name, language)
            things = lore.named_by(phrase)
            plain = bool(things) and not (phrase.modifiers or phrase.copy)
            usual = any(fold(thing.name(phrase.language)) == fold(phrase.head) for thing in lore.members(things))
            found.append(Example(name, fits, key_of(name, phrase), things, plain, usual))
    return found
