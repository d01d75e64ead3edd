"""The words of scripts and labels: traits in their groups, and scales with their steps."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from ..base.i18n import LANGUAGES, Messages
from ..base.text import clean
from .faults import Faults, Place, identifier
from .sources import Tables, once_per_deck, shipped_vocabulary

_ = Messages(__file__)

MAX_TRAITS = 1000
MAX_SCALES = 30
MAX_STEPS = 50

WORD = re.compile(r"\w+(?:-\w+)*")
SCRIPT_WORDS = ("and", "or", "not", "maybe")
EXAMPLES = "examples_"  # how the name of a card's examples starts
KIND_KEYS = ("kind", "family", "yes", "maybe", "no", "seldom", "never", "settles")
TRAIT_KEYS = (*LANGUAGES, "implies", "could", "varies")
OBJECT_KEYS = (*KIND_KEYS, *LANGUAGES, "easy", "rare", "minor", "like")
_NO_SCALE = OBJECT_KEYS[:-1]  # A pack may have had a scale called `like` first.


class Worded(Struct, frozen=True):
    name: str
    phrases: dict[str, str]

    def phrase(self, language: str) -> str | None:
        """Its wording in this language, or else in the one that it has."""
        return self.phrases.get(language) or next(iter(self.phrases.values()), None)


class Trait(Worded, frozen=True):
    """Something that an object is, has or does. `bit` is its place in `Labels`.

    `could` is a script for the objects that lack it and yet might be said to have it. If it `varies`, an object
    that has it might be said not to.
    """

    group: str
    bit: int
    could: str = ""
    varies: bool = False


class Scale(Worded, frozen=True):
    """A measure, with its steps from least to most."""

    steps: tuple[str, ...]


class Vocabulary:
    """Traits and scales by name. Sets of traits are held as sums of their bits.

    `kinds` are those that packs write, and `examples` has each card's under the name that its script gives them.
    """

    def __init__(self) -> None:
        self.traits: dict[str, Trait] = {}
        self.scales: dict[str, Scale] = {}
        self.groups: dict[str, int] = {}
        self.implications: dict[int, int] = {}
        self.implying = 0
        self.kinds: set[str] = set()
        self.examples: dict[str, Any] = {}
        self._bit_of: dict[str, int] = {}

    def add(self, tables: Tables, faults: Faults) -> None:
        for name, entry in faults.entries(("scales",), tables.get("scales", {}), (*LANGUAGES, "steps")):
            self._add_scale(("scales", name), entry, faults)
        quiet, added = Faults(wanted=False), []
        self.kinds |= set(map(identifier, quiet.table((), tables.get("kinds", {}))))
        examples = quiet.entries((), tables.get("examples", {}), ())
        self.examples |= {name: entry for name, entry in examples if name.startswith(EXAMPLES)}
        for group, members in faults.table(("traits",), tables.get("traits", {})).items():
            if not isinstance(members, dict):
                members = {name: {} for name in faults.words(("traits", group), members)}
            for name, entry in faults.entries(("traits", group), members, TRAIT_KEYS):
                if trait := self._add_trait(("traits", group, name), entry, faults):
                    added.append((trait, ("traits", group, name, "implies"), entry.get("implies")))
        for trait, place, implied in added:
            if implied is not None:
                self.implications[trait.bit] = self.bits(place, implied, faults)
                self.implying |= trait.bit

    def bits(self, place: Place, value: object, faults: Faults) -> int:
        """The traits that a list names."""
        if isinstance(value, str) and (names := set(value.split())) <= self._bit_of.keys():
            return sum(map(self._bit_of.__getitem__, names))  # As all the shipped lists are, and quickly.
        bits, traits = 0, self.traits
        for name in faults.words(place, value):
            if trait := traits.get(name) or traits.get(identifier(name)):
                bits |= trait.bit
            else:
                faults.unknown(place, _("There is no trait «{name}».", name=name), name, traits)
        return bits

    def names(self, bits: int) -> list[str]:
        return [name for name, trait in self.traits.items() if trait.bit & bits]

    def _add_scale(self, place: Place, entry: dict[str, Any], faults: Faults) -> None:
        name = identifier(place[-1])
        old = self.scales.get(name)
        steps = tuple(map(identifier, faults.words((*place, "steps"), entry.get("steps", [*old.steps] if old else ""))))
        if name in self.traits or name in _NO_SCALE or not _is_name(name):
            faults.add(place, _bad_name(place[-1]))
        elif bad := [step for step in steps if not _is_name(step)]:
            faults.add((*place, "steps"), _bad_name(bad[0]))
        elif not 2 <= len(set(steps)) == len(steps) <= MAX_STEPS:
            faults.add(place, _("A scale needs from 2 to {limit} different steps.", limit=MAX_STEPS))
        elif not old and len(self.scales) >= MAX_SCALES:
            faults.add(place, _("There can be at most {limit} scales.", limit=MAX_SCALES))
        else:
            self.scales[name] = Scale(name, _phrases(place, entry, old, faults), steps)

    def _add_trait(self, place: Place, entry: dict[str, Any], faults: Faults) -> Trait | None:
        group, name = identifier(place[-2]), identifier(place[-1])
        old = self.traits.get(name)
        if name in self.scales or not _is_name(name):
            faults.add(place, _bad_name(place[-1]))
            return None
        if not old and len(self.traits) >= MAX_TRAITS:
            faults.add(place, _("There can be at most {limit} traits.", limit=MAX_TRAITS))
            return None
        bit = old.bit if old else 1 << len(self.traits)
        could = faults.text((*place, "could"), entry.get("could", old.could if old else ""))
        varies = faults.switch((*place, "varies"), entry.get("varies", bool(old and old.varies)))
        self.traits[name] = Trait(name, _phrases(place, entry, old, faults), group, bit, could, bool(varies))
        self._bit_of[name] = bit
        self.groups[group] = self.groups.get(group, 0) | bit
        return self.traits[name]


def _is_name(name: str) -> bool:
    return bool(WORD.fullmatch(name)) and name not in SCRIPT_WORDS


def _bad_name(name: str) -> str:
    return _("«{name}» cannot be a name here: use one word, of letters, digits and _, that is not taken.", name=name)


def _phrases(place: Place, entry: dict[str, Any], old: Worded | None, faults: Faults) -> dict[str, str]:
    given = {code: clean(faults.text((*place, code), entry[code])) for code in LANGUAGES if code in entry}
    return {**(old.phrases if old else {}), **given}


def build_vocabulary(extra: Sequence[Tables]) -> Vocabulary:
    vocabulary = Vocabulary()
    for tables in (shipped_vocabulary(), *extra):
        vocabulary.add(tables, Faults(wanted=False))
    return vocabulary


_cached = once_per_deck(build_vocabulary)


def load_vocabulary(extra: Sequence[Tables] = ()) -> Vocabulary:
    """The shipped traits and scales, and those that packs bring. No object is loaded."""
    return _cached(extra)
