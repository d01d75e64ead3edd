"""A size, weight or price as people write it: a step of the scale, a word, a measure, or a known object."""

import re
from bisect import bisect_left

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.text import fold
from ...lore import Lore, Scale
from ...lore.faults import identifier
from ...packs import Place
from ...packs.faults import short

_ = Messages(__file__)

_NUMBER = r"\d{1,12}(?:\.\d{1,6})?"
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
    "size": {
        r"mm|mil+imet(ro|re|er)s?": 0.1,
        r"cms?|centimet(ro|re|er)s?": 1,
        r"m|mts?|met(ro|re|er)s?": 100,
        r"kms?|kilomet(ro|re|er)s?": 100_000,
        r"in|inch(es)?|pulgadas?": 2.54,
        r"ft|f(oo|ee)t|pies?": 30.48,
    },
    "weight": {
        r"g|grs?|gram(o|me)?s?": 1,
        r"kgs?|kilo(gram(o|me)?)?s?": 1000,
        r"tn?|ton(elada|ne)?s?": 10**6,
        r"lbs?|pounds?|libras?": 454,
        r"oz|ounces?|onzas?": 28,
    },
}
# Where each step ends, in centimetres and grams.
_ENDS = {
    "size": (1, 3.5, 8.5, 20, 35, 65, 140, 260, 550, 1200, 10_000),
    "weight": (2, 40, 700, 6000, 40_000, 300_000, 10**7),
}


def read_span(cell: str, scale: Scale, lore: Lore, language: str, place: Place) -> str:
    """A step or a range. On a pack's own scale, what is not understood is left for its check to report."""
    if all(identifier(part) in scale.steps for part in re.split(r"\.\.|[ ,]+", cell) if part):
        return cell
    text = fold(cell)
    spans = (span for span, words in _WORDS.get(scale.name, {}).items() if re.fullmatch(words, text))
    if span := next(spans, None):
        return span
    if span := _measured(text, scale, language):
        return span
    name = re.sub(r"^(como|like|as) ", "", cell[:200], flags=re.IGNORECASE)
    for thing in lore.members(0 if re.search(r"\d", name) else lore.find(name, language)):
        if found := lore.labels[thing.index].spans.get(scale.name):
            return "..".join(dict.fromkeys(scale.steps[step] for step in found))
    if scale.name in _WORDS:
        example = {"size": _("small, large or 25 cm"), "weight": _("light, heavy or 4 kg")}.get(
            scale.name, _("cheap or expensive")
        )
        message = _(
            "{cell}: «{text}» is not understood here. Write {example}, or a known object to compare it with.",
            cell=place,
            text=short(cell),
            example=example,
        )
        raise FitzitError(message)
    return cell


def _measured(text: str, scale: Scale, language: str) -> str | None:
    """«5 metros», or «20-30 cm». «1.500» is a thousand and a half in a Spanish pack, and "1,500" in an English one."""
    text = re.sub(rf"(?<=\d){'[. ]' if language == 'es' else '[, ]'}(?=\d{{3}}\b)", "", text).replace(",", ".")
    found = re.fullmatch(rf"(?:unos |unas |about |~ ?)?({_NUMBER})(?: ?(?:-|–|a|to) ?({_NUMBER}))? ?([a-z]+)\.?", text)
    for words, unit in _UNITS.get(scale.name, {}).items():
        if found and re.fullmatch(words, found[3]):
            steps = [bisect_left(_ENDS[scale.name], float(number) * unit) for number in found.group(1, 2) if number]
            return "..".join(dict.fromkeys(scale.steps[min(step, len(scale.steps) - 1)] for step in steps))
    return None
