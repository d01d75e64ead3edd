"""The parts of a script, each of which can judge one object and say why. `Table` judges many at once."""

from msgspec import Struct

from .labels import Labels, Span
from .verdicts import Verdict
from .vocabulary import Scale, Trait

_OPPOSITE: dict[Verdict, Verdict] = {"yes": "no", "no": "yes", "maybe": "maybe", "unknown": "unknown"}


class Finding(Struct, frozen=True):
    """One object's verdict, and the traits and scales that decided it. A pure opinion has none."""

    verdict: Verdict
    grounds: tuple[Trait | Scale, ...] = ()


class Node(Struct, frozen=True):
    """On its own, a script that is missing or cannot be read."""

    def examine(self, labels: Labels) -> Finding:
        return Finding("unknown")


class Opinion(Node, frozen=True):
    """`maybe`, for every object."""

    def examine(self, labels: Labels) -> Finding:
        return Finding("maybe")


class Has(Node, frozen=True):
    trait: Trait

    def examine(self, labels: Labels) -> Finding:
        return Finding(labels.verdict(self.trait), (self.trait,))


class Measures(Node, frozen=True):
    """A comparison, as the steps that satisfy it."""

    scale: Scale
    steps: frozenset[int]

    def verdict(self, span: Span | None) -> Verdict:
        if span is None:
            return "unknown"
        covered = range(span[0], span[1] + 1)
        return "yes" if self.steps.issuperset(covered) else "no" if self.steps.isdisjoint(covered) else "maybe"

    def examine(self, labels: Labels) -> Finding:
        return Finding(self.verdict(labels.spans.get(self.scale.name)), (self.scale,))


class Not(Node, frozen=True):
    part: Node

    def examine(self, labels: Labels) -> Finding:
        finding = self.part.examine(labels)
        return Finding(_OPPOSITE[finding.verdict], finding.grounds)


class All(Node, frozen=True):
    parts: tuple[Node, ...]

    def examine(self, labels: Labels) -> Finding:
        return _joined(self.parts, labels, "no")


class Some(Node, frozen=True):
    parts: tuple[Node, ...]

    def examine(self, labels: Labels) -> Finding:
        return _joined(self.parts, labels, "yes")


def _joined(parts: tuple[Node, ...], labels: Labels, decisive: Verdict) -> Finding:
    grounds: dict[Verdict, dict[str, Trait | Scale]] = {}
    for part in parts:
        finding = part.examine(labels)
        if finding.verdict == decisive:
            return finding
        grounds.setdefault(finding.verdict, {}).update({ground.name: ground for ground in finding.grounds})
    verdict: Verdict = "unknown" if "unknown" in grounds else "maybe" if "maybe" in grounds else _OPPOSITE[decisive]
    return Finding(verdict, tuple(grounds[verdict].values()))
