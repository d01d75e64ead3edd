"""The grid as a map of numbers, whole or through a window. A `+` is a cell where a card can go."""

from collections.abc import Sequence

from fitzit import Messages, Placed, View
from fitzit.drawing import Cell, Marks, Paint, Window, around, marks_of, plain, shortened

_ = Messages(__file__)


def cell_width(marks: Marks) -> int:
    return 1 + max(2, *(len(text) for text, _style in marks.values()))


def window_on(marks: Marks, runs: Sequence[Sequence[Placed]], columns: int, rows: int) -> Window:
    """A window of at most this size on the first of these runs, and on as many of the others as fit with it."""
    whole = around(marks)
    focus: list[Cell] = []
    for run in runs:
        wider = around(more := [*focus, *((placed.x, placed.y) for placed in run)])
        if not focus or (len(wider.xs) + 2 <= columns and len(wider.ys) + 2 <= rows):
            focus = more
    centre = around(focus or marks)
    return Window(_centred(centre.xs, whole.xs, columns), _centred(centre.ys, whole.ys, rows))


def _centred(on: range, within: range, most: int) -> range:
    size = max(1, min(most, len(within)))
    start = min(max(on.start + (len(on) - size + 1) // 2, within.start), within.stop - size)
    return range(start, start + size)


def beyond(marks: Marks, window: Window) -> str:
    """Arrows for the sides of the window where the map goes on."""
    whole = around(marks)
    sides = {
        "←": whole.xs.start < window.xs.start,
        "↑": whole.ys.start < window.ys.start,
        "↓": whole.ys.stop > window.ys.stop,
        "→": whole.xs.stop > window.xs.stop,
    }
    return "".join(arrow for arrow, hidden in sides.items() if hidden)


def draw_window(marks: Marks, window: Window, paint: Paint = plain) -> list[str]:
    width = cell_width(marks)
    rows = [[marks.get((x, y), ("·", "faint")) for x in window.xs] for y in window.ys]
    return ["".join(" " * (width - len(text)) + paint(text, style) for text, style in row) for row in rows]


def draw_map(view: View, width: int = 80, paint: Paint = plain, marks: Marks | None = None) -> list[str]:
    """The whole map. One that is wider than `width` comes in strips, from left to right."""
    marks = marks or marks_of(view)
    whole, most = around(marks), max(1, width // cell_width(marks))
    if len(whole.xs) <= most:
        return draw_window(marks, whole, paint)
    count = -(-len(whole.xs) // most)
    step = -(-len(whole.xs) // count)
    rows = []
    for n in range(count):
        xs = whole.xs[n * step : (n + 1) * step]
        rows.append(paint(shortened(_("Map {n} of {count}, from the left", n=n + 1, count=count), width), "faint"))
        rows += draw_window(marks, Window(xs, whole.ys), paint)
    return rows
