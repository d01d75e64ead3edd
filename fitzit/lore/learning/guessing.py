"""From a hunch to a verdict: sure either way, or "I do not know"."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from ...base.i18n import Messages
from ..labels import Labels
from ..nodes import Finding
from ..verdicts import Fit, indices
from .examples import Example
from .features import as_row
from .hunch import Hunch
from .notions import notions_of

if TYPE_CHECKING:
    from ..lore import Lore

_ = Messages(__file__)

# It is sure past this score either way, and the more its examples surprise it, the more it needs.
# tests/benchmarks/bench_examples.py shows what a change here does.
BAR, FOR_SURPRISE = 0.7, 3.0
# Bots play an object that is no example only from these true log-odds, and on a card that has been grasped.
SAFE = 2.0
MOST_SURPRISE, MOST_OPPOSITE = 0.07, 0.4
FEWEST = 3
# Examples that are all of a kind with under this share of the objects say little about the rest.
NARROW_FIELD = 1 / 3

_YES, _WEAK_YES, _NO, _WEAK_NO, _OPEN, _UNLIKELY = "YyNn?-"


class Guesser:
    """`field` has the objects that the examples were picked from: all of them, or all animals, or all foods."""

    def __init__(self, lore: "Lore", examples: Sequence[Example]) -> None:
        self._lore, self._notions = lore, notions_of(lore)
        # Nothing can be learnt from a pack's object that has only a name.
        known = [one for one in examples if any(lore.labels[thing].yes for thing in indices(one.things))]
        self.field = field_of(lore, known)
        certain = {one: one.things.bit_length() - 1 for one in known if one.things.bit_count() == 1}
        self._senses = certain
        if len(certain) < len(known):
            first = self._hunch()
            self._senses = {one: certain[one] if one in certain else self._likeliest(one, first) for one in known}
        self.hunch = self._hunch()
        self.can_guess = len(set(self._senses.values())) >= FEWEST and any(one.fits for one in known)
        # A card that is known only by what it is not claims too much: «lives in fresh water» is not "not in the sea".
        opposite = sum(meaning.belief for meaning in self.hunch.meanings if meaning.opposite)
        self.grasped = self.hunch.surprise < MOST_SURPRISE and opposite < MOST_OPPOSITE
        self._means_a_kind = (
            sum(one.belief for one in self.hunch.meanings if one.notion.is_kind and not one.opposite) > 0.5
        )
        self._bar = BAR + FOR_SURPRISE * self.hunch.surprise

    def _hunch(self) -> Hunch:
        sides = [[*{thing: None for one, thing in self._senses.items() if one.fits == fits}] for fits in (True, False)]
        return Hunch(self._notions, sides[0], sides[1], self.field)

    def _likeliest(self, example: Example, hunch: Hunch) -> int:
        return (max if example.fits else min)(indices(example.things & self.field), key=hunch.of)

    def sense(self, example: Example) -> int:
        return self._senses.get(example, example.things.bit_length() - 1)

    def _grade(self, score: float, labels: Labels) -> str:
        if not (self.can_guess and labels.yes):
            return _OPEN
        if self.field != self._lore.everything and (labels.thing is None or not self.field >> labels.thing & 1):
            return _OPEN if score > self._bar else _NO if self._means_a_kind else _WEAK_NO
        if score > self._bar:
            return _YES if score + self.hunch.rarity > SAFE and self.grasped else _WEAK_YES
        return _NO if score < -self._bar else _UNLIKELY if score < 0 else _OPEN

    def fit(self) -> Fit:
        grades = "".join(map(self._grade, self.hunch.of_all(), self._lore.labels))[::-1]

        def graded(*wanted: str) -> int:
            return int(grades.translate({ord(grade): "01"[grade in wanted] for grade in "YyNn?-"}), 2)

        yes, no = graded(_YES, _WEAK_YES), graded(_NO, _WEAK_NO)
        return Fit(yes, no, 0, graded(_OPEN, _UNLIKELY), graded(_WEAK_NO), graded(_WEAK_YES), yes | no)

    def examine(self, labels: Labels) -> Finding:
        features, thing = self._notions.features, labels.thing
        if thing is not None and labels is self._lore.labels[thing]:
            score, row = self.hunch.of(thing), features.rows[thing]
        else:
            score, row = self.hunch.of_profile(profile := features.profile(labels)), as_row(profile)
        grade = self._grade(score, labels)
        if grade == _NO and thing is None:
            grade = _WEAK_NO  # No example was a toy or a figure.
        if grade in (_OPEN, _UNLIKELY):
            return Finding("unknown", firm=grade == _OPEN, why=_("the card's examples do not settle it"))
        fits = grade in (_YES, _WEAK_YES)
        return Finding("yes" if fits else "no", firm=grade in (_YES, _NO), why=self._why(row, fits=fits))

    def _why(self, row: int, *, fits: bool) -> str:
        """The example on its side that it is most like, if they are at all alike."""
        rows = self._notions.features.rows
        alike = [
            ((row & rows[thing]).bit_count() / (row | rows[thing]).bit_count(), example.name)
            for example, thing in self._senses.items()
            if example.fits == fits
        ]
        likeness, name = max(alike, default=(0, ""))
        if likeness < 0.5:
            return _("it is like the examples that fit") if fits else _("it is unlike the examples that fit")
        return (
            _("it is like «{name}», which fits", name=name)
            if fits
            else _("it is like «{name}», which does not fit", name=name)
        )


def field_of(lore: "Lore", examples: Sequence[Example]) -> int:
    """The narrow kind that has every example, if there are some each way."""
    if len({example.fits for example in examples}) == 2:
        for objects in narrow_kinds(lore).values():
            if all(example.things & objects for example in examples):
                return objects
    return lore.everything


@lru_cache(maxsize=2)
def narrow_kinds(lore: "Lore") -> dict[str, int]:
    """The kinds at the top of the tree, with their objects, but for one so wide that it says nothing."""
    roots = {name: lore.kinship.tree.get(name, 0) for name in lore.kinship.roots}
    return {
        name: objects for name, objects in roots.items() if 0 < objects.bit_count() < NARROW_FIELD * len(lore.things)
    }
