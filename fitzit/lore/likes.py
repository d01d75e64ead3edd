"""Objects that a pack explains as `like` a known one, whose traits they take."""

from functools import cache

from msgspec.structs import replace

from ..base.i18n import LANGUAGES
from .catalogue import Catalogue, Entry
from .grammar import split_words
from .names import Names
from .phrases import read_phrase
from .things import split_names
from .verdicts import indices


def follow_likes(catalogue: Catalogue) -> list[str]:
    """Complete each such object, and return the ids of those that are like nothing known. A kind will do as well."""
    objects, lost = catalogue.objects, []
    waiting = [name for name, entry in objects.items() if entry.like]
    if not waiting:
        return []
    things = catalogue.named_things(likes=False)
    names = cache(lambda code: Names(things, code))

    def model_of(entry: Entry) -> str | None:
        codes = sorted(LANGUAGES, key=lambda code: code not in entry.names)
        phrases = (read_phrase(entry.like, names(code), 0) for code in codes)
        found = next((phrase.things for phrase in phrases if phrase.things and not phrase.copy), 0)
        if found:
            return things[next(indices(found))].id
        return entry.like if entry.like in objects and not objects[entry.like].like else None

    for name, model in [(name, model_of(objects[name])) for name in waiting]:
        own = objects[name]
        if model:
            objects[name] = modelled_on(model, own, catalogue)
        elif not catalogue.place(own, own.like):
            lost.append(name)
    return lost


def modelled_on(model: str, own: Entry, catalogue: Catalogue) -> Entry:
    inherited = replace(catalogue.objects[model], names={}, minor="", rare=None, easy=None, new=True)
    # Only the same object under its own name has the same relatives.
    if all(split_words(own.like) != split_words(one) for one in split_names(",".join(own.names.values()))):
        inherited.families = ()
    return replace(inherited.under(own, catalogue.vocabulary), like=model)
