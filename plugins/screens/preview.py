"""What a play that is still being written would have to fit."""

from typing import NamedTuple

from fitzit import Messages, Placed, Refusal, View, line_of, moves, word
from fitzit.drawing import has_room

from .lines import describe_opening

_ = Messages(__file__)


class Section(NamedTuple):
    """A sentence, and the cards that it speaks of, each with its letter or number."""

    title: str
    cards: tuple[tuple[str | int, Placed], ...] = ()
    wrong: bool = False


def preview(view: View, draft: moves.Play | None) -> list[Section]:
    """The draft's whole line; or, while that is not settled, the ways through its card on the table."""
    numbers = [card for card in draft.line if isinstance(card, int)] if draft else []
    if not draft or not numbers:
        return [Section(_("Write the line to look at, with letters and a number: «preview 1 a across»."), wrong=True)]
    anchor = view.grid.get(numbers[0])
    if anchor is None:
        return [Section(_("There is no card {number} on the table.", number=numbers[0]), wrong=True)]
    if len(numbers) == len(draft.line):
        return _ways_through(view, anchor)
    try:
        line = line_of(view, draft)
    except Refusal as refusal:
        undecided = refusal.code == "ambiguous_direction"
        return _ways_through(view, anchor) if undecided else [Section(refusal.message, wrong=True)]
    if not has_room(view, line):
        return [Section(_("Those cards have no room there."), wrong=True), *_ways_through(view, anchor)]
    letters = dict(zip(line.new, [card for card in draft.line if isinstance(card, str)], strict=True))
    cards = tuple((letters.get(placed.number, placed.number), placed) for placed in line.cards)
    return [Section(_("Your object must fit these {n} cards:", n=len(cards)), cards)]


def _ways_through(view: View, anchor: Placed) -> list[Section]:
    sections = [
        Section(describe_opening(opening), tuple((placed.number, placed) for placed in opening.run))
        for opening in sorted(view.openings, key=lambda opening: len(opening.run))
        if anchor in opening.run
    ]
    if not sections:
        closed = _("No line can go through card {number} any more.", number=anchor.number)
        return [Section(closed, ((anchor.number, anchor),), wrong=True)]
    if len(view.grid) > 1:
        sections.append(Section(_("Then write «{across}» or «{down}».", across=word("across"), down=word("down"))))
    return sections
