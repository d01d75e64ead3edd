"""Running a script on the labels of many objects, a column of bits at a time."""

from collections.abc import Sequence
from functools import cached_property, reduce
from operator import and_, attrgetter, or_

from .labels import Labels, Span
from .nodes import All, Has, Measures, Named, Node, Not, Opinion, Some, Stretch, Surely
from .verdicts import Fit
from .vocabulary import Vocabulary

# For each bit of a byte, a table that turns a byte into that binary digit.
_DIGIT_OF = [bytes(ord("01"[byte >> bit & 1]) for byte in range(256)) for bit in range(8)]


class Table:
    """One row of labels for each object."""

    def __init__(self, rows: Sequence[Labels], vocabulary: Vocabulary) -> None:
        self.rows = rows
        self.everything = (1 << len(rows)) - 1
        self._width = len(vocabulary.traits) // 8 + 1  # bytes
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
            case Named(meaning):
                return meaning.fit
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
    def _packed(self) -> list[bytes]:
        """The rows as bytes, last first: a column is then a slice, far quicker than a loop."""
        return [
            b"".join([bits.to_bytes(self._width, "little") for bits in map(attrgetter(verdict), reversed(self.rows))])
            for verdict in ("yes", "no", "maybe", "seldom", "never")
        ]

    def _column(self, node: Has) -> Fit:
        trait, key = node.trait, (node.trait.bit, node.could is None)
        if key not in self._columns:
            byte, bit = divmod(trait.bit.bit_length() - 1, 8)
            columns = (packed[byte :: self._width].translate(_DIGIT_OF[bit]) for packed in self._packed)
            yes, no, maybe, seldom, never = (int(column or "0", 2) for column in columns)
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
