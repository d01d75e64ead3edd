"""A size, weight or price as people write it: a step of the scale, a word, a measure, or a known object."""

import re
from bisect import bisect_left

from ...base.text import fold
from ...lore import Lore, Scale
from ...lore.faults import identifier

_WORDS = {
    "size": {
        "grain..coin": r"diminut[oa]|minuscul[oa]|muy peque[nñ][oa]|tiny|very small",
        "egg..shoe": r"peque[nñ][oa]|chic[oa]|small|little",
        "backpack..chair": r"median[oa]|medi[oa]|medium",
        "person..car": r"grande|big|large",
        "bus..house": r"enorme|gigante|muy grande|huge|giant|very big|very large",
        "hand": "mano",
    },
    "weight": {"coin..apple": r"liger[oa]|livian[oa]|light", "dog..person": r"pesad[oa]|heavy"},
    "price": {"candy..book": r"barat[oa]|cheap", "bicycle..car": r"car[oa]|expensive"},
}
_UNITS: dict[str, dict[str, float]] = {
    "size": {"mm": 0.1, "cm": 1, "m": 100, "km": 100_000},
    "weight": {"g": 1, "gr": 1, "kg": 1000, "t": 10**6},
}
# Where each step ends, in centimetres and grams.
_ENDS = {
    "size": (1, 3.5, 8.5, 20, 35, 65, 140, 260, 550, 1200, 10_000),
    "weight": (2, 40, 700, 6000, 40_000, 300_000, 10**7),
}


def read_span(cell: str, scale: Scale, lore: Lore, language: str) -> str:
    """A step or a range. What is not understood is left for the pack's check to report."""
    if all(identifier(part) in scale.steps for part in re.split(r"\.\.|[ ,]+", cell) if part):
        return cell
    text = fold(cell)
    spans = (span for span, words in _WORDS.get(scale.name, {}).items() if re.fullmatch(words, text))
    if span := next(spans, None):
        return span
    # «1.200 kg» is read one way in Spanish and another in English, so it is not read.
    measure = re.fullmatch(r"(\d{1,9}(?:[.,]\d{1,2})?) ?([a-z]+)\.?", text)
    if measure and (unit := _UNITS.get(scale.name, {}).get(measure[2])):
        step = bisect_left(_ENDS[scale.name], float(measure[1].replace(",", ".")) * unit)
        return scale.steps[min(step, len(scale.steps) - 1)]
    name = re.sub(r"^(como|like|as) ", "", cell[:200], flags=re.IGNORECASE)
    for thing in lore.members(0 if re.search(r"\d", name) else lore.find(name, language)):
        if found := lore.labels[thing.index].spans.get(scale.name):
            return "..".join(dict.fromkeys(scale.steps[step] for step in found))
    return cell
