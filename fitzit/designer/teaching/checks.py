"""Warnings about a pack's examples and its theme."""

from collections.abc import Iterable, Iterator

from ...base.i18n import Messages
from ...base.suggesting import suggesting
from ...base.text import closest
from ...lore import Lore
from ...lore.learning.guessing import FEWEST
from ...packs import Entry, Fault, Pack
from ...packs.faults import short

_ = Messages(__file__)

# Looking for a near spelling reads every name, so only the first unknown examples get one.
MOST_SUGGESTED = 10
SLIP = 0.82
FEW_OBJECTS = 40


def example_warnings(entries: Iterable[Entry], lore: Lore) -> Iterator[Fault]:
    near: dict[str, str] = {}
    for entry in entries:
        if not (lesson := lore.lesson(entry.card.when)):
            continue
        fitting = {example.key for example in lesson.examples if example.fits}
        for example in lesson.examples:
            key, name = "fits" if example.fits else "does_not_fit", short(example.name)
            if not example.fits and example.key in fitting:
                message = _("«{name}» is listed both as fitting and as not fitting. Delete one.", name=name)
                yield entry.fault(key, "both_ways", message, warning=True)
            elif not example.things:
                if name not in near and len(near) < MOST_SUGGESTED:
                    near[name] = suggesting(near_spelling(name, entry.examples.language, lore))
                message = _(
                    "The referee does not know «{name}», so it learns nothing from it.{near} "
                    "To explain it, write «{name} = a known thing» in the sheet, or use: fitzit pack teach",
                    name=name,
                    near=near.get(name, ""),
                )
                yield entry.fault(key, "unknown_example", message, warning=True)
            elif _runs_together(example.name, entry.examples.language, lore):
                message = _("«{name}» is read as one object. If it is several, put commas between them.", name=name)
                yield entry.fault(key, "unknown_example", message, warning=True)
        known = [example for example in lesson.examples if example.things]
        if (
            not lesson.script
            and (len(known) < FEWEST or len({example.fits for example in known}) < 2)
            and lore.in_theme & ~lesson.objects
        ):
            message = _("The referee needs more known examples to judge other objects. Give about six each way.")
            yield entry.fault("fits", "few_examples", message, warning=True)


def _runs_together(name: str, language: str, lore: Lore) -> bool:
    beside = [modifier.word for modifier in lore.read(name, language).modifiers if not modifier.link]
    return sum(bool(lore.find(word, language)) for word in beside) > 1


def near_spelling(name: str, language: str, lore: Lore) -> str | None:
    names = (thing.name(language) for thing in lore.things)
    return closest(name, [one for one in names if one[:1].lower() == name[:1].lower()], cutoff=SLIP)


def theme_warnings(pack: Pack, lore: Lore) -> Iterator[Fault]:
    if not pack.source.header.get("keep_to"):
        return
    count = (lore.in_theme if lore.theme(pack.keep_to) else 0).bit_count()
    if not count:
        message = _("No object is of this theme, so the bots will name any. Add objects, or delete «keep_to».")
    elif count < FEW_OBJECTS:
        message = _("The theme has only {n} objects, and none is named twice in a game. Bots may run out.", n=count)
    else:
        return
    yield pack.source.fault(("pack", "keep_to"), "small_theme", message, warning=True)
