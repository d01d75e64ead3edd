"""All the known objects, and the questions that referees, bots and designers ask of them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from .catalogue import Catalogue, gather
from .faults import Fault, Faults
from .labels import Labels
from .script import Node, ScriptError, parse
from .sources import Tables, once_per_deck, shipped_objects
from .table import Table
from .things import Thing
from .verdicts import Fit, indices
from .vocabulary import build_vocabulary, load_vocabulary

REMEMBERED_SCRIPTS = 20_000


class Lore:
    """Bit i of every bitset is `things[i]`, whose labels are `labels[i]`."""

    def __init__(self, catalogue: Catalogue) -> None:
        resolved = list(catalogue.resolve())
        self.vocabulary = catalogue.vocabulary
        self.things: tuple[Thing, ...] = tuple([thing for thing, _ in resolved])
        self.labels: tuple[Labels, ...] = tuple([labels for _, labels in resolved])
        self._table = Table(self.labels, self.vocabulary)
        self.everything: int = self._table.everything
        self._parsed = lru_cache(REMEMBERED_SCRIPTS)(self._parse)
        self._fits = lru_cache(REMEMBERED_SCRIPTS)(lambda script: self._table.fit(self._parsed(script)))

    def fit(self, script: str | None) -> Fit:
        """Every object's verdict. With no script, or one that cannot be read, all are unknown."""
        return self._fits(script)

    def members(self, bitset: int) -> Iterator[Thing]:
        return map(self.things.__getitem__, indices(bitset & self.everything))

    def _parse(self, script: str | None) -> Node | None:
        try:
            return parse(script, self.vocabulary) if script else None
        except ScriptError:
            return None


@once_per_deck
def _load(extra: Sequence[Tables]) -> Lore:
    return Lore(gather(shipped_objects(), extra, load_vocabulary(), load_vocabulary(extra)))


def load_lore(extra: Sequence[Tables] = ()) -> Lore:
    """The shipped objects, with the tables that packs bring (`Deck.lore`). It is cached."""
    return _load(extra)


def check_lore(tables: Tables, extra: Sequence[Tables] = ()) -> list[Fault]:
    """Every fault in a pack's tables, as the keys that lead to it and a message. `extra` are the packs it builds on."""
    faults, vocabulary = Faults(), build_vocabulary(extra)
    vocabulary.add(tables, faults)
    if "kinds" in tables or "objects" in tables:
        # Only the shipped kinds matter here, but any file may hold some.
        kinds = [{"kinds": shipped.get("kinds", {})} for shipped in shipped_objects()]
        catalogue = gather(kinds, extra, load_vocabulary(), vocabulary)
        catalogue.add(tables, faults)
        catalogue.check_kinds(tables, faults)
    return faults.found
