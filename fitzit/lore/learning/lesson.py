"""One card's examples, and the verdict that they give on each object."""

from functools import cached_property, reduce
from operator import or_
from typing import TYPE_CHECKING, Any

from ...base.i18n import Messages
from ..faults import identifier
from ..labels import Labels
from ..nodes import Finding
from ..verdicts import Fit, indices
from ..vocabulary import EXAMPLES
from .examples import Example, key_of, read_examples
from .guessing import Guesser

if TYPE_CHECKING:
    from ..lore import Lore

_ = Messages(__file__)


class Lesson:
    """The examples always hold. The card's `script` decides the other objects, and without one they are guessed."""

    def __init__(self, lore: "Lore", table: dict[str, Any]) -> None:
        self._lore, self._table = lore, table
        script = table.get("when")
        # A save may hold anything, such as examples whose script is their own name.
        is_sound = isinstance(script, str) and EXAMPLES not in identifier(script)
        self.script: str | None = script if is_sound else None

    @cached_property
    def examples(self) -> list[Example]:
        return read_examples(self._table, self._lore)

    @cached_property
    def objects(self) -> int:
        """The known objects that are examples, either way."""
        return reduce(or_, [example.things for example in self.examples if example.plain], 0)

    @cached_property
    def guesser(self) -> Guesser:
        return Guesser(self._lore, self.examples)

    @cached_property
    def _by_key(self) -> dict[tuple[int, str], bool]:
        return {example.key: example.fits for example in self.examples}

    @cached_property
    def _told(self) -> tuple[int, int]:
        """The objects that are said to fit, and not to. A name with several senses stands for the likeliest."""
        told = {self._sense(example): example.fits for example in self.examples if example.plain}
        fitting = sum(1 << thing for thing, fits in told.items() if fits)
        return fitting, sum(1 << thing for thing in told) & ~fitting

    def _sense(self, example: Example) -> int:
        if example.things.bit_count() > 1 and not self.script:
            return self.guesser.sense(example)
        fit = self._lore.fit(self.script)
        return next(indices(example.things & (fit.yes if example.fits else fit.no) or example.things))

    @cached_property
    def fit(self) -> Fit:
        yes, no = self._told
        rest, others = self._lore.fit(self.script) if self.script else self.guesser.fit(), ~(yes | no)
        kept = (rest.maybe, rest.unknown, rest.doubtful, rest.usual, rest.guessed)
        return Fit(rest.yes & others | yes, rest.no & others | no, *(objects & others for objects in kept))

    def told(self, phrase: str, language: str) -> Finding | None:
        """The verdict on a phrase that is itself an example, whether or not the referee knows its object."""
        fits = self._by_key.get(key_of(phrase, self._lore.read(phrase, language)))
        return None if fits is None else _as_told(fits)

    def examine(self, labels: Labels) -> Finding:
        yes, no = self._told
        if labels.thing is None or not (yes | no) >> labels.thing & 1:
            return self._rest(labels)
        told, listed = _as_told(bool(yes >> labels.thing & 1)), self._lore.labels[labels.thing]
        if labels is not listed:
            # «Cuchara de madera» need not go the way of the example «cuchara».
            changed = self._rest(labels)
            if changed.verdict in ("yes", "no") and changed.verdict not in (told.verdict, self._rest(listed).verdict):
                return changed
        return told

    def _rest(self, labels: Labels) -> Finding:
        return self._lore.examine(self.script, labels) if self.script else self.guesser.examine(labels)


def _as_told(fits: bool) -> Finding:
    if fits:
        return Finding("yes", why=_("the card's examples say so"))
    return Finding("no", why=_("the card's examples rule it out"))
