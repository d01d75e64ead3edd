"""Running a script on the labels of many objects, a column of bits at a time."""

from collections.abc import Sequence
from functools import cached_property, reduce
from operator import and_, or_

from msgspec import Struct

from .labels import Labels, Span
from .script import All, Has, Measures, Node, Not, Some
from .verdicts import Fit, Verdict
from .vocabulary import Scale, Trait, Vocabulary


class Finding(Struct, frozen=True):
    """One object's verdict, and the parts of the script that decided it. A pure opinion has none."""

    verdict: Verdict
    grounds: tuple[Trait | Scale, ...] = ()


class Table:
    """One row of labels for each object."""

    def __init__(self, rows: Sequence[Labels], vocabulary: Vocabulary) -> None:
        self.rows = rows
        self.everything = (1 << len(rows)) - 1
        self._width = len(vocabulary.traits)
        self._columns: dict[int, Fit] = {}
        self._spans: dict[str, dict[Span | None, int]] = {}

    def fit(self, node: Node | None) -> Fit:
        match node:
            case None:
                return Fit(unknown=self.everything)
            case Has(trait):
                return self._column(trait)
            case Measures(scale, steps):
                return self._measure(scale.name, steps)
            case Not(part):
                return ~self.fit(part)
            case All(parts):
                return reduce(and_, map(self.fit, parts))
            case Some(parts):
                return reduce(or_, map(self.fit, parts))
        return Fit(maybe=self.everything)

    def examine(self, node: Node | None) -> Finding:
        """The verdict on the first row."""
        verdict = self.fit(node).verdict(0)
        match node:
            case Has(ground) | Measures(ground):
                return Finding(verdict, (ground,))
            case Not(part):
                return Finding(verdict, self.examine(part).grounds)
            case All(parts) | Some(parts):
                agreeing = [self.examine(part).grounds for part in parts if self.fit(part).verdict(0) == verdict]
                if verdict == ("no" if isinstance(node, All) else "yes"):
                    return Finding(verdict, agreeing[0])
                return Finding(verdict, tuple({each.name: each for part in agreeing for each in part}.values()))
        return Finding(verdict)

    @cached_property
    def _digits(self) -> list[str]:
        """The rows as binary text, last first: a column is then a slice, far quicker than a loop."""
        layout = f"0{self._width}b"
        return [
            "".join([format(getattr(row, verdict), layout) for row in reversed(self.rows)])
            for verdict in ("yes", "no", "maybe")
        ]

    def _column(self, trait: Trait) -> Fit:
        if trait.bit not in self._columns:
            start = self._width - trait.bit.bit_length()
            yes, no, maybe = (int(digits[start :: self._width] or "0", 2) for digits in self._digits)
            self._columns[trait.bit] = Fit(yes, no, maybe, self.everything & ~(yes | no | maybe))
        return self._columns[trait.bit]

    def _measure(self, scale: str, steps: frozenset[int]) -> Fit:
        if scale not in self._spans:
            by_span: dict[Span | None, int] = {}
            for i, row in enumerate(self.rows):
                span = row.spans.get(scale)
                by_span[span] = by_span.get(span, 0) | 1 << i
            self._spans[scale] = by_span
        found = dict.fromkeys(("yes", "no", "maybe", "unknown"), 0)
        for span, objects in self._spans[scale].items():
            covered = range(span[0], span[1] + 1) if span else ()
            sure = "yes" if steps.issuperset(covered) else "no" if steps.isdisjoint(covered) else "maybe"
            found[sure if span else "unknown"] |= objects
        return Fit(**found)
