"""What is said of a kind or an object, and how it is inherited."""

from typing import Any

from msgspec import Struct

from ..base.i18n import Messages
from .faults import Faults, Place, identifier
from .verdicts import Verdict
from .vocabulary import Scale, Trait, Vocabulary

_ = Messages(__file__)

Span = tuple[int, int]


class Labels(Struct, frozen=True):
    """Traits as sums of their bits, and the first and last step on each scale. The rest is unknown.

    `settled` holds the traits that are `no` unless something says otherwise. Of those that are `no`, the `seldom` ones
    are a stretch and the `never` ones cannot be; for the rest, the trait's `could` tells which. `reach` has the steps
    that would be a stretch on a scale, where that is more than the next one. `thing` is the index of the object that
    they are of, unless it is unknown or only imitated.
    """

    yes: int = 0
    no: int = 0
    maybe: int = 0
    spans: dict[str, Span] = {}
    settled: int = 0
    seldom: int = 0
    never: int = 0
    reach: dict[str, Span] = {}
    thing: int | None = None

    def verdict(self, trait: Trait) -> Verdict:
        bit = trait.bit
        return "yes" if self.yes & bit else "no" if self.no & bit else "maybe" if self.maybe & bit else "unknown"

    def under(self, nearer: "Labels", vocabulary: Vocabulary) -> "Labels":
        """These labels, overridden by nearer ones. What a nearer label implies is nearer too."""
        kept = ~(nearer.yes | nearer.no | nearer.maybe)
        sure = _implied(nearer.yes, ~kept, vocabulary)
        likely = _implied(nearer.maybe, ~kept, vocabulary)
        return Labels(
            self.yes & kept | nearer.yes,
            self.no & kept & ~sure & ~likely | nearer.no,
            self.maybe & kept & ~sure | nearer.maybe,
            self.spans | nearer.spans,
            self.settled | nearer.settled,
            self.seldom & ~nearer.never | nearer.seldom,
            self.never & ~(nearer.seldom | nearer.yes | nearer.maybe) | nearer.never,
        )

    def completed(self, vocabulary: Vocabulary) -> "Labels":
        """With the gaps filled: first by implication, then by settled groups."""
        yes = self.yes | _implied(self.yes, self.no | self.maybe, vocabulary)
        maybe = self.maybe | _implied(self.maybe, self.no | yes, vocabulary)
        no = self.no | self.settled & ~yes & ~maybe
        return Labels(yes, no, maybe, self.spans, 0, self.seldom & no, self.never & no)


def _implied(traits: int, barred: int, vocabulary: Vocabulary) -> int:
    """All that follows from some traits, leaving out the barred ones and what follows only from them."""
    found, waiting = 0, traits & vocabulary.implying
    while waiting:
        bit = waiting & -waiting
        new = vocabulary.implications[bit] & ~barred & ~found
        found |= new
        waiting = waiting ^ bit | new & vocabulary.implying
    return found


def read_labels(place: Place, entry: dict[str, Any], vocabulary: Vocabulary, faults: Faults) -> Labels:
    """What one entry of `[kinds]` or `[objects]` says itself."""
    yes = vocabulary.bits((*place, "yes"), entry["yes"], faults) if "yes" in entry else 0
    no = vocabulary.bits((*place, "no"), entry["no"], faults) if "no" in entry else 0
    maybe = vocabulary.bits((*place, "maybe"), entry["maybe"], faults) if "maybe" in entry else 0
    seldom = vocabulary.bits((*place, "seldom"), entry["seldom"], faults) if "seldom" in entry else 0
    never = vocabulary.bits((*place, "never"), entry["never"], faults) if "never" in entry else 0
    no |= seldom | never
    if twice := yes & no | yes & maybe | no & maybe | seldom & never:
        for name in vocabulary.names(twice):
            faults.add(place, _("«{name}» is in more than one of yes, maybe, seldom, no and never.", name=name))
    settled = 0
    for group in faults.words((*place, "settles"), entry["settles"]) if "settles" in entry else ():
        if members := vocabulary.groups.get(identifier(group)):
            settled |= members
        else:
            message = _("There is no group of traits «{name}».", name=group)
            faults.unknown((*place, "settles"), message, group, vocabulary.groups)
    spans = {
        name: span
        for name, scale in vocabulary.scales.items()
        if name in entry and (span := _read_span((*place, name), entry[name], scale, faults))
    }
    return Labels(yes & ~twice, no & ~twice, maybe | twice, spans, settled, seldom & ~twice, never & ~twice)


def _read_span(place: Place, value: object, scale: Scale, faults: Faults) -> Span | None:
    first, _dots, last = value.partition("..") if isinstance(value, str) else ("", "", "")
    if first in scale.steps and (last or first) in scale.steps[(start := scale.steps.index(first)) :]:
        return start, scale.steps.index(last or first)  # As all the shipped ones are, and quickly.
    steps = []
    for step in faults.text(place, value).replace(",", " ").replace(".", " ").split():
        if identifier(step) not in scale.steps:
            faults.add(place, no_such_step(step, scale))
            return None
        steps.append(scale.steps.index(identifier(step)))
    return (min(steps), max(steps)) if steps else None


def no_such_step(step: str, scale: Scale) -> str:
    steps = ", ".join(scale.steps)
    return _("«{name}» is not a step of {scale}. Its steps are: {steps}.", name=step, scale=scale.name, steps=steps)
