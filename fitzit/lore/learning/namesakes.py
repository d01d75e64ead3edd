"""Examples that the referee would take for one object, and that a pack tells apart: Venus and Jupiter are «planeta»."""

from collections import defaultdict
from functools import cache, partial
from typing import Any

from ..catalogue import Catalogue, Entry
from ..likes import modelled_on
from ..names import Names
from ..phrases import Phrase, read_phrase
from ..things import Thing
from .examples import key_of, written_examples


def part_namesakes(catalogue: Catalogue, lessons: dict[str, Any]) -> None:
    """Make an object of each name that is a proper noun, or that a card sets against another name of its object."""
    things = catalogue.named_things(likes=True)
    names = cache(partial(Names, things))

    @cache
    def read(text: str, language: str) -> Phrase:
        return read_phrase(text, names("es" if language == "es" else "en"), 0)

    used: dict[tuple[str, str], Thing] = {}
    torn: set[str] = set()
    for table in lessons.values():
        sides: dict[str, set[bool]] = defaultdict(set)
        for text, fits, phrase in written_examples(table, read):
            if phrase.things.bit_count() == 1 and not (phrase.modifiers or phrase.copy):
                thing = things[phrase.things.bit_length() - 1]
                sides[thing.id].add(fits)
                if name := _other_name(thing, text, phrase):
                    used[name, phrase.language] = thing
        torn |= {name for name, said in sides.items() if len(said) == 2}
    for (name, language), thing in used.items():
        if not thing.from_pack and (thing.id in torn or not name.islower()):
            own = Entry(names={language: name}, from_pack=True)
            catalogue.objects[f"{thing.id}.{language}.{name}"] = modelled_on(thing.id, own, catalogue)


def _other_name(thing: Thing, text: str, phrase: Phrase) -> str | None:
    """The name that was used, as it is listed, unless it is the usual one."""
    key = key_of(text, phrase)
    keys = [(name, key_of(name, phrase)) for name in thing.names(phrase.language)]
    return next((name if at else None for at, (name, other) in enumerate(keys) if other == key), None)
