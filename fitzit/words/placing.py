"""Finding a place on the table for cards that were laid in words."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..model import moves as mv
from ..model.grid import Direction
from ..model.view import View


@dataclass(slots=True)
class Laying:
    """What a sentence says of where its cards go."""

    letters: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    direction: Direction | None = None
    #: Whether it says "before" or "after", which follows a line that is there already.
    along: bool = False
    #: How many letters go before the table's cards, if the sentence says so.
    before: int | None = None
    #: The same, going only by the order of its words.
    written_before: int = 0


def place(laying: Laying, name: str, view: View | None) -> mv.Play:
    """The legal play that binds the fewest cards. If there is none, the play as written, for the rules to refuse."""
    best = min(_ways(laying, view), default=None) if view else None
    if best:
        *_rank, before, direction, anchor = best
    else:
        before = laying.written_before if laying.before is None else laying.before
        direction, anchor = laying.direction or "across", laying.numbers[0]
    numbers = [anchor] if best else laying.numbers
    return mv.Play((*laying.letters[:before], *numbers, *laying.letters[before:]), name, direction)


def _ways(laying: Laying, view: View) -> Iterator[tuple[bool, int, bool, int, int, Direction, int]]:
    count, wanted = len(laying.letters), set(laying.numbers)
    for opening in view.openings:
        anchor = next((placed.number for placed in opening.run if placed.number in wanted), None)
        if anchor is None or laying.direction not in (None, opening.direction):
            continue
        for before, after, old in opening.ways(count):
            if before + after == count and laying.before in (None, before) and wanted <= {card.number for card in old}:
                moved = abs(before - laying.written_before)
                yield (
                    laying.along and len(opening.run) == 1,
                    len(old),
                    opening.direction == "down",
                    moved,
                    before,
                    opening.direction,
                    anchor,
                )


def implied_number(laying: Laying, view: View | None) -> int | None:
    """The card that goes without saying: the only one, or any of the only line when that line is what is meant."""
    if not view:
        return None
    first = next(iter(view.grid))
    whole = len(view.grid.run(first, laying.direction)) if laying.direction else 1
    return first.number if whole == len(view.grid) else None
