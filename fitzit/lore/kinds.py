"""The words for kinds of object: the everyday ones, such as `insect` or «fruta», and the ids of the tree of kinds."""

from collections.abc import Collection
from functools import cache

from msgspec import Struct, convert

from ..base.i18n import language
from ..base.plurals import singulars_of
from .faults import identifier
from .sources import read_tables, shipped_folder, shipped_objects

_ARTICLES = ("un", "una", "a", "an")


class Kind(Struct, frozen=True):
    """A kind that a script can name. packs/kinds/everyday.toml explains the fields."""

    name: str
    es: str = ""
    en: str = ""
    also: str = ""
    under: str = ""
    kinds: str = ""
    objects: str = ""
    but: str = ""
    maybe: str = ""

    @property
    def wording(self) -> str:
        """What follows "it is", if it has an everyday name."""
        return self.es if language() == "es" else self.en

    def noun(self, code: str) -> str:
        """The word for it in a script written by a speaker of this language."""
        words = (self.es if code == "es" else "").split()
        return "_".join(words[1:] if words and words[0] in _ARTICLES else words) or self.name


@cache
def everyday_kinds() -> dict[str, Kind]:
    written = read_tables(shipped_folder().parent / "kinds" / "everyday.toml")["kinds"]
    return {name: convert({"name": name, **entry}, Kind) for name, entry in written.items()}


@cache
def everyday_words() -> dict[str, Kind]:
    """Every word for an everyday kind, as it is written."""
    kinds = everyday_kinds().values()
    return {word: kind for kind in kinds for word in (*kind.also.split(), kind.noun("es"), kind.name)}


@cache
def _spellings() -> dict[str, Kind]:
    return {identifier(word): kind for word, kind in everyday_words().items()}


@cache
def tree_kinds() -> frozenset[str]:
    """The shipped ids. This reads every file of objects, so ask it last."""
    return frozenset(name for tables in shipped_objects() for name in tables.get("kinds", {}))


def everyday_kind(word: str) -> Kind | None:
    """The kind that a word names in either language, in the singular or the plural."""
    words = identifier(word).split()
    word = "_".join(words[1:] if words[1:] and words[0] in _ARTICLES else words)
    forms = (word, *singulars_of(word, "es"), *singulars_of(word, "en"))
    return next((_spellings()[form] for form in forms if form in _spellings()), None)


def kind_named(word: str, own: Collection[str]) -> Kind | None:
    """The kind that a script's word names. `own` are the kinds that packs write, of which the new ones come first."""
    name, everyday = identifier(word), everyday_kind(word)
    if everyday and (name not in own or name in tree_kinds()):
        return everyday
    return Kind(name, kinds=name) if name in own or name in tree_kinds() else None
