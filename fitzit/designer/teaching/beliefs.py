"""What the referee believes of a card, and what it would most like to be told."""

from collections.abc import Iterator

from ...base.i18n import Messages
from ...lore import Fit, Lore, Thing
from ...lore.learning import Lesson

_ = Messages(__file__)

SHOWN = 8
# How much more doubt an object needs to be asked about, if a small child would not name it.
LESS_FAMILIAR = 0.4


def least_sure(lore: Lore, lesson: Lesson, among: int, language: str) -> Iterator[Thing]:
    """The objects that an answer would teach most about, first. Their names mean nothing else."""
    hunch = lesson.guesser.hunch
    scores = hunch.of_all()

    def sureness(thing: Thing) -> float:
        # For a card that fits little, the doubt that matters lies among the likelier objects.
        return abs(scores[thing.index] + hunch.rarity / 2) + LESS_FAMILIAR * (not thing.easy) + 10 * thing.rare

    # The referee can only ask about a pack's object that has nothing but a name.
    things = sorted(
        lore.members(among & ~lesson.objects), key=lambda thing: (bool(lore.labels[thing.index].yes), sureness(thing))
    )
    return (thing for thing in things if lore.find(thing.name(language), language) == 1 << thing.index)


def beliefs(lore: Lore, fit: Fit, among: int, language: str, told: int = 0) -> Iterator[str]:
    """A line for each verdict, with its count and some objects that are not among the `told` ones."""
    titles = {_("Fit"): fit.yes, _("Do not fit"): fit.no, _("Not sure"): fit.maybe | fit.unknown}
    for title, objects in titles.items():
        if objects & among:
            names = sample(lore, objects & among & ~told or objects & among, language)
            yield f"  {title} ({(objects & among).bit_count()}): {names}"


def sample(lore: Lore, objects: int, language: str) -> str:
    """Some well-known ones, from all along the list so that they differ."""
    things = list(lore.members(objects))
    for choice in (
        [one for one in things if one.easy or one.from_pack],
        [one for one in things if not one.rare],
        things,
    ):
        if len(choice) >= SHOWN:
            break
    picked = choice[:: max(len(choice) // SHOWN, 1)][:SHOWN]
    return ", ".join(thing.name(language) for thing in picked) + "…" * (len(things) > len(picked))
