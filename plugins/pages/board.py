"""The grid as a page lists it: lines with their objects, and where cards can still go."""

from typing import NamedTuple

from fitzit import Direction, Messages, Opening, Placed, View, word

_ = Messages(__file__)


class Row(NamedTuple):
    """A run of cards, the object last named for it, and how it can grow."""

    direction: Direction
    cards: tuple[Placed, ...]
    object: str
    opening: Opening | None

    @property
    def title(self) -> str:
        return f"«{self.object}» ({word(self.direction)})" if self.object else word(self.direction)

    @property
    def room(self) -> str:
        if not self.opening:
            return _("closed")
        before, after = len(self.opening.before), len(self.opening.after)
        across = self.direction == "across"
        parts = [
            (_("{n} to the left", n=before) if across else _("{n} above", n=before)) if before else "",
            (_("{n} to the right", n=after) if across else _("{n} below", n=after)) if after else "",
        ]
        room = _("room for {room}", room=", ".join(filter(None, parts)))
        reached = [str(placed.number) for run in (*self.opening.before, *self.opening.after) for placed in run]
        return room + ("; " + _("may reach {cards}", cards=" ".join(reached)) if reached else "")


def rows(view: View) -> tuple[list[Row], list[Row]]:
    """The lines, those that can grow first; and the single cards that a new line can go through."""
    plays = [(named.line, named.object) for named in view.named]
    plays += [(view.play.line, view.play.object)] if view.play else []
    objects = {(line.direction, placed.number): name for line, name in plays for placed in line.cards}
    openings = {(opening.direction, opening.anchor): opening for opening in view.openings}
    found = [
        Row(way, run, objects.get((way, run[0].number), "") if len(run) > 1 else "", openings.get((way, run[0].number)))
        for way, run in view.grid.runs()
    ]
    lines = sorted((row for row in found if len(row.cards) > 1), key=lambda row: row.opening is None)
    return lines, [row for row in found if len(row.cards) == 1 and row.opening]


def free_cells(view: View) -> set[tuple[int, int]]:
    """The empty cells that the next card could take."""
    cells = set()
    for opening in view.openings if view.phase != "over" else ():
        dx, dy = (1, 0) if opening.direction == "across" else (0, 1)
        if opening.before:
            cells.add((opening.run[0].x - dx, opening.run[0].y - dy))
        if opening.after:
            cells.add((opening.run[-1].x + dx, opening.run[-1].y + dy))
    return cells


def extent(cells: set[tuple[int, int]]) -> tuple[range, range]:
    xs, ys = [x for x, _y in cells], [y for _x, y in cells]
    return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
