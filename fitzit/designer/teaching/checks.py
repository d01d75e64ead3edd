"""Warnings about a pack's examples and its theme."""

from collections.abc import Iterable, Iterator

from ...base.i18n import Messages
from ...lore import Lore
from ...lore.learning.examples import Example
from ...lore.learning.guessing import FEWEST
from ...packs import Entry, Fault, Pack
from ...packs.faults import short, suggestion

_ = Messages(__file__)

# Looking for a near spelling reads every name, so only the first unknown examples get one.
MOST_SUGGESTED = 10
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
                    near[name] = _near(example, entry.examples.language, lore)
                message = _(
                    "The referee does not know «{name}», so it learns nothing from it.{near} "
                    "To explain it, write «{name} = a known thing» in the sheet, or use: fitzit pack teach",
                    name=name,
                    near=near.get(name, ""),
                )
                yield entry.fault(key, "unknown_example", message, warning=True)
        known = [example for example in lesson.examples if example.things]
        if not lesson.script and (len(known) < FEWEST or not any(example.fits for example in known)):
            message = _("The referee needs more known examples to judge other objects. Give about six each way.")
            yield entry.fault("fits", "few_examples", message, warning=True)


def _near(example: Example, language: str, lore: Lore) -> str:
    initial = example.name[:1].lower()
    names = (thing.name(language) for thing in lore.things)
    return suggestion(
        example.name, [name for name in names if name[:1].lower() == initial and abs(len(name) - len(example.name)) < 3]
    )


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
