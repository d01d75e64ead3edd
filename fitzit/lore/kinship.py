"""Which objects are of which kind."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache, reduce
from operator import or_

from ..base.i18n import Messages
from .catalogue import Catalogue, Entry
from .kinds import Kind, everyday_kinds
from .labels import Labels
from .nodes import Finding
from .verdicts import Fit

_ = Messages(__file__)

# A pack's object is of a kind if this share of the objects that it resembles are.
NEARLY_ALL = 0.9


class Members:
    """One kind's verdicts."""

    def __init__(self, kind: Kind, kinship: "Kinship") -> None:
        self._kind, self._kinship = kind, kinship
        self.fit = kinship.fit(kind)

    def examine(self, labels: Labels) -> Finding:
        if labels.thing is None:
            return Finding("no", firm=False, why=_("it is only a copy")) if labels.yes else Finding("unknown")
        verdict = self.fit.verdict(labels.thing)
        if verdict == "unknown":
            return Finding(verdict, why=_("the referee does not know what kind of thing it is"))
        kind = self._kinship.instead(self._kind, labels.thing) if verdict == "no" else self._kind
        told = kind and kind.wording and verdict != "maybe"
        return Finding(verdict, why=_("it is {kind}", kind=kind.wording) if kind and told else "")


class Kinship:
    """`tree` has each kind of the tree with its objects, those of its descendants included."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._parents = {name: entry.kind for name, entry in catalogue.kinds.items()}
        self._bits = {name: 1 << index for index, name in enumerate(catalogue.objects)}
        self._everything = (1 << len(self._bits)) - 1
        self._new = {self._bits[name]: entry for name, entry in catalogue.objects.items() if entry.new}
        self._shipped = self._everything & ~sum(self._new)
        direct: dict[str | None, int] = defaultdict(int)
        for name, entry in catalogue.objects.items():
            direct[entry.kind] |= self._bits[name]
        self.roots = [name for name, parent in self._parents.items() if not parent]
        self.tree: dict[str, int] = defaultdict(int)
        for kind, objects in direct.items():
            for above in self._line(kind):
                self.tree[above] |= objects
        self.fit = cache(self._fit)
        self.instead = lru_cache(4096)(self._instead)

    def _line(self, kind: str | None) -> Iterator[str]:
        seen = set()
        while kind and kind in self._parents and kind not in seen:
            seen.add(kind)
            yield kind
            kind = self._parents[kind]

    def _listed(self, kind: Kind) -> tuple[int, int]:
        """The objects that a kind's own lists make sure, and arguable."""

        def among(names: str) -> int:
            return reduce(or_, [self._bits.get(name, 0) for name in names.split()], 0) & self._shipped

        whole = reduce(or_, [self.tree.get(name, 0) for name in kind.kinds.split()], 0)
        return (whole | among(kind.objects)) & ~among(kind.but) & ~among(kind.maybe), among(kind.maybe)

    def _fit(self, kind: Kind) -> Fit:
        yes, maybe = self._listed(kind)
        unknown = 0
        for peers, objects in self._by_peers.items():
            if peers & yes and (peers & (yes | maybe)).bit_count() >= NEARLY_ALL * peers.bit_count():
                yes |= objects
            elif peers & yes:
                unknown |= objects & ~yes
            elif peers & maybe == peers:
                maybe |= objects & ~yes
        return Fit(yes, self._everything & ~(yes | maybe | unknown), maybe, unknown)

    @cached_property
    def _by_peers(self) -> dict[int, int]:
        """The packs' new objects, by the shipped ones that they resemble."""
        found: dict[int, int] = defaultdict(int)
        for bit, entry in self._new.items():
            found[self._peers_of(entry)] |= bit
        return found

    def _peers_of(self, entry: Entry) -> int:
        if model := self._bits.get(entry.like, 0) & self._shipped:
            return model
        if entry.everyday:
            return self._listed(everyday_kinds()[entry.everyday])[0] & self._shipped
        return next(filter(None, (self.tree[kind] & self._shipped for kind in self._line(entry.kind))), self._shipped)

    def _instead(self, kind: Kind, thing: int) -> Kind | None:
        """What an object is that is not of this kind: the widest everyday kind that has nothing in common with it."""
        asked = self.fit(kind).yes
        found = [(self.fit(other).yes, other) for other in everyday_kinds().values()]
        apart = [
            (objects.bit_count(), other) for objects, other in found if objects >> thing & 1 and not objects & asked
        ]
        return max(apart, key=lambda one: one[0])[1] if apart else None
