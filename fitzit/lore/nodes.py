"""The parts of a script, each of which can judge one object and say why. `Table` judges many at once."""

from typing import Protocol

from msgspec import Struct

from .labels import Labels, Span
from .verdicts import Fit, Verdict
from .vocabulary import Scale, Trait

_OPPOSITE: dict[Verdict, Verdict] = {"yes": "no", "no": "yes", "maybe": "maybe", "unknown": "unknown"}


class Finding(Struct, frozen=True):
    """One object's verdict, and the traits and scales that decided it. A pure opinion has none.

    A `yes` or a `no` that is not `firm` is only usually so: such a `no` is doubtful, and not impossible (rule 32).
    Nor is an `unknown` that leans to `no`. Where a kind or a card's examples decided, `why` says so, in words.
    """

    verdict: Verdict
    grounds: tuple[Trait | Scale, ...] = ()
    firm: bool = True
    why: str = ""


class Node(Struct, frozen=True):
    """On its own, a script that is missing or cannot be read."""

    def examine(self, labels: Labels) -> Finding:
        return Finding("unknown")


class Opinion(Node, frozen=True):
    """`maybe`, for every object."""

    def examine(self, labels: Labels) -> Finding:
        return Finding("maybe")


class Stretch(Node, frozen=True):
    """`seldom`: a doubtful `no`, for every object."""

    def examine(self, labels: Labels) -> Finding:
        return Finding("no", firm=False)


class Has(Node, frozen=True):
    """`could` is the trait's script of that name."""

    trait: Trait
    could: Node | None = None

    def examine(self, labels: Labels) -> Finding:
        verdict, bit = labels.verdict(self.trait), self.trait.bit
        if verdict != "no":
            return Finding(verdict, (self.trait,), verdict != "yes" or not self.trait.varies)
        if (labels.seldom | labels.never) & bit or self.could is None:
            return Finding(verdict, (self.trait,), not labels.seldom & bit)
        return Finding(verdict, (self.trait,), self.could.examine(labels).verdict not in ("yes", "maybe"))


class Measures(Node, frozen=True):
    """A comparison, as the steps that satisfy it."""

    scale: Scale
    steps: frozenset[int]

    def verdict(self, span: Span | None) -> Verdict:
        if span is None:
            return "unknown"
        covered = range(span[0], span[1] + 1)
        return "yes" if self.steps.issuperset(covered) else "no" if self.steps.isdisjoint(covered) else "maybe"

    def is_firm(self, span: Span | None, reach: Span | None = None) -> bool:
        """Whether the verdict would be the same for one that is a step smaller or larger, or anywhere in `reach`."""
        wider = reach or (span and (max(span[0] - 1, 0), min(span[1] + 1, len(self.scale.steps) - 1)))
        return self.verdict(wider) == self.verdict(span)

    def examine(self, labels: Labels) -> Finding:
        span = labels.spans.get(self.scale.name)
        firm = self.is_firm(span, labels.reach.get(self.scale.name))
        return Finding(self.verdict(span), (self.scale,), firm)


class Judged(Protocol):
    """What has a verdict of its own on every object: a kind, or a card's examples."""

    @property
    def fit(self) -> Fit: ...

    def examine(self, labels: Labels) -> Finding: ...


class Named(Node, frozen=True):
    """A word that only the objects can give a meaning to."""

    meaning: Judged

    def examine(self, labels: Labels) -> Finding:
        return self.meaning.examine(labels)


class Not(Node, frozen=True):
    part: Node

    def examine(self, labels: Labels) -> Finding:
        finding = self.part.examine(labels)
        return Finding(_OPPOSITE[finding.verdict], finding.grounds, finding.firm, finding.why)


class Surely(Node, frozen=True):
    """A part whose `maybe` is only a stretch."""

    part: Node

    def examine(self, labels: Labels) -> Finding:
        finding = self.part.examine(labels)
        return Finding("no", finding.grounds, firm=False) if finding.verdict == "maybe" else finding


class All(Node, frozen=True):
    parts: tuple[Node, ...]

    def examine(self, labels: Labels) -> Finding:
        return _joined(self.parts, labels, "no")


class Some(Node, frozen=True):
    parts: tuple[Node, ...]

    def examine(self, labels: Labels) -> Finding:
        return _joined(self.parts, labels, "yes")


def _joined(parts: tuple[Node, ...], labels: Labels, decisive: Verdict) -> Finding:
    found: dict[Verdict, list[Finding]] = {}
    for part in parts:
        finding = part.examine(labels)
        if finding.verdict == decisive and finding.firm:
            return finding
        found.setdefault(finding.verdict, []).append(finding)
    if decisive in found:
        first, *others = found[decisive]
        return Finding(decisive, first.grounds, bool(others), first.why)
    verdict: Verdict = "unknown" if "unknown" in found else "maybe" if "maybe" in found else _OPPOSITE[decisive]
    alike = found[verdict]
    grounds = {ground.name: ground for finding in alike for ground in finding.grounds}
    why = next((finding.why for finding in alike if finding.why), "")
    return Finding(verdict, tuple(grounds.values()), all(finding.firm for finding in alike), why)
