"""Running a script on the labels of many objects, a column of bits at a time."""

from collections.abc import Sequence
from functools import cached_property, reduce
from operator import and_, or_

from .labels import Labels, Span
from .nodes import All, Has, Measures, Node, Not, Opinion, Some, Stretch, Surely
from .verdicts import Fit
from .vocabulary import Vocabulary


class Table:
    """One row of labels for each object."""

    def __init__(self, rows: Sequence[Labels], vocabulary: Vocabulary) -> None:
        self.rows = rows
        self.everything = (1 << len(rows)) - 1
        self._width = len(vocabulary.traits)
        self._columns: dict[tuple[int, bool], Fit] = {}
        self._spans: dict[str, dict[Span | None, int]] = {}

    def fit(self, node: Node) -> Fit:
        match node:
            case Opinion():
                return Fit(maybe=self.everything)
            case Stretch():
                return Fit(no=self.everything, doubtful=self.everything)
            case Has():
                return self._column(node)
            case Measures():
                return self._measure(node)
            case Not(part):
                return ~self.fit(part)
            case Surely(part):
                fit = self.fit(part)
                return Fit(fit.yes, fit.no | fit.maybe, 0, fit.unknown, fit.doubtful | fit.maybe, fit.usual)
            case All(parts):
                return reduce(and_, map(self.fit, parts))
            case Some(parts):
                return reduce(or_, map(self.fit, parts))
        return Fit(unknown=self.everything)

    @cached_property
    def _digits(self) -> list[str]:
        """The rows as binary text, last first: a column is then a slice, far quicker than a loop."""
        layout = f"0{self._width}b"
        return [
            "".join([format(getattr(row, verdict), layout) for row in reversed(self.rows)])
            for verdict in ("yes", "no", "maybe", "seldom", "never")
        ]

    def _column(self, node: Has) -> Fit:
        trait, key = node.trait, (node.trait.bit, node.could is None)
        if key not in self._columns:
            start = self._width - trait.bit.bit_length()
            yes, no, maybe, seldom, never = (int(digits[start :: self._width] or "0", 2) for digits in self._digits)
            could = self.fit(node.could) if node.could is not None else Fit()
            doubtful = seldom | no & ~never & (could.yes | could.maybe)
            unknown = self.everything & ~(yes | no | maybe)
            self._columns[key] = Fit(yes, no, maybe, unknown, doubtful, yes if trait.varies else 0)
        return self._columns[key]

    def _measure(self, node: Measures) -> Fit:
        scale = node.scale.name
        if scale not in self._spans:
            by_span: dict[Span | None, int] = {}
            for i, row in enumerate(self.rows):
                span = row.spans.get(scale)
                by_span[span] = by_span.get(span, 0) | 1 << i
            self._spans[scale] = by_span
        found = dict.fromkeys(("yes", "no", "maybe", "unknown", "doubtful", "usual"), 0)
        for span, objects in self._spans[scale].items():
            found[verdict := node.verdict(span)] |= objects
            if not node.is_firm(span):
                found["doubtful" if verdict == "no" else "usual"] |= objects
        return Fit(**found)
