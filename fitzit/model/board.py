"""The grid as a player reads it: its lines with their objects, and the cells where a card can go."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .grid import Direction, Line, Opening, Placed
from .view import View

Cell = tuple[int, int]
Marks = Mapping[Cell, tuple[str, str]]


class GridLine(NamedTuple):
    """A row or a column. `crossings` are the numbers of its cards that a new line could start from."""

    direction: Direction
    cards: tuple[Placed, ...]
    object: str
    opening: Opening | None
    crossings: frozenset[int] = frozenset()


def grid_lines(view: View) -> list[GridLine]:
    """Every line: first those where a card can still go, and among them the newest."""
    openings = {(one.direction, one.anchor): one for one in (() if view.phase == "over" else view.openings)}
    plays = [(named.line, named.meant) for named in view.named]
    plays += [(view.play.line, view.play.meant)] if view.play else []
    objects = {(line.direction, line.cards[0].number): name for line, name in plays}
    lines = []
    for direction, run in view.grid.runs():
        if len(run) > 1 or (len(view.grid) == 1 and direction == "across"):
            other: Direction = "down" if direction == "across" else "across"
            crossings = [p.number for p in run if (other, p.number) in openings and len(view.grid.run(p, other)) == 1]
            key = direction, run[0].number
            lines.append(GridLine(direction, run, objects.get(key, ""), openings.get(key), frozenset(crossings)))
    return sorted(lines, key=lambda one: (not (one.opening or one.crossings), -max(p.number for p in one.cards)))


class Window(NamedTuple):
    """A rectangle of cells."""

    xs: range
    ys: range


def _free_cells(opening: Opening) -> list[Cell]:
    dx, dy = (1, 0) if opening.direction == "across" else (0, 1)
    first, last = opening.run[0], opening.run[-1]
    before = [(first.x - dx, first.y - dy)] if opening.before else []
    return before + ([(last.x + dx, last.y + dy)] if opening.after else [])


def marks_of(view: View) -> dict[Cell, tuple[str, str]]:
    """The text and the style of each cell that is not empty: a card's number, or `+` where one can go."""
    openings = () if view.phase == "over" else view.openings
    marks = {cell: ("+", "free") for opening in openings for cell in _free_cells(opening)}
    newest = view.play.line.new if view.play else view.named[-1].line.new if view.named else ()
    style = "new" if view.play else "table"
    return marks | {(p.x, p.y): (str(p.number), style if p.number in newest else "strong") for p in view.grid}


def around(cells: Iterable[Cell]) -> Window:
    """The smallest window that holds these cells."""
    xs, ys = zip(*cells, strict=True)
    return Window(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1))


def has_room(view: View, line: Line) -> bool:
    """Whether the new cards of a line from `line_of` may go there (rules 12 and 13)."""
    anchor = next(placed for placed in line.cards if placed.number == line.anchor)
    opening = view.grid.opening(anchor, line.direction, bool(view.rules["bridging"]))
    before = sum((placed.x, placed.y) < (anchor.x, anchor.y) for placed in line.new_cards)
    return opening is not None and (before, len(line.new) - before) in [way[:2] for way in opening.ways()]
