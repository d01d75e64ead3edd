"""The grid as a map on which every card has its words. No text is cut, since half a description misleads."""

from collections.abc import Mapping, Sequence

from fitzit import Messages
from fitzit.drawing import Cell, Marks, Paint, around, cells, shortened, wrap

_ = Messages(__file__)

Texts = Mapping[Cell, str]
_Rows = dict[Cell, list[str]]

_CARD_WIDTHS = (48, 36, 30, 26, 23, 20, 18, 16, 14, 12, 10)
_LONGEST_WHOLE_WORD = 18
_WIDTH_IN_STRIPS = 14
# By the borders that meet there: up 1, down 2, left 4, right 8.
_CORNERS = " │││─┘┐┤─└┌├─┴┬┼"


def fitted(marks: Marks, texts: Texts, width: int, height: int | None, paint: Paint) -> list[str]:
    """The whole map, with a box round each card if there is room for that. Empty if the words do not fit."""
    whole = around(marks)
    if height is not None and len(whole.ys) > height:
        return []
    for boxed in (True, False):
        for most in _CARD_WIDTHS:
            rows = _wrapped(marks, texts, most, indent=0 if boxed else 2)
            if _span(_widths(rows), boxed) <= width:
                drawn = _boxes(rows, marks, texts, paint) if boxed else _bare(rows, marks, paint)
                if height is None or len(drawn) <= height:
                    return drawn
                break
    return []


def in_strips(marks: Marks, texts: Texts, width: int, paint: Paint) -> list[str]:
    """A map that is too wide, from left to right. Empty on a screen that is too narrow for a card."""
    rows = _wrapped(marks, texts, _WIDTH_IN_STRIPS, indent=0)
    widths = _widths(rows)
    if _span({0: max(widths.values())}, boxed=True) > width:
        return []
    strips: list[dict[int, int]] = [{}]
    for x, taken in widths.items():
        if _span(strips[-1] | {x: taken}, boxed=True) > width:
            strips.append({})
        strips[-1][x] = taken
    parts = [{cell: mark for cell, mark in marks.items() if cell[0] in strip} for strip in strips]
    parts = [part for part in parts if any(cell in texts for cell in part)]
    drawn = []
    for n, part in enumerate(parts, 1):
        drawn.append(paint(shortened(_("Map {n} of {count}, from the left", n=n, count=len(parts)), width), "faint"))
        drawn += fitted(part, {cell: texts[cell] for cell in part if cell in texts}, width, None, paint)
    return drawn


def _wrapped(marks: Marks, texts: Texts, most: int, indent: int) -> _Rows:
    """Each cell's rows. A column is widened rather than break a word, or leave a number alone on its row."""
    labelled = {cell: f"{marks[cell][0]} {text}" for cell, text in texts.items()}
    widths: dict[int, int] = {}
    for (x, _y), text in labelled.items():
        words = text.split()
        longest = max(cells(" ".join(words[:2])), *(cells(word) + indent for word in words))
        widths[x] = max(widths.get(x, most), min(longest, _LONGEST_WHOLE_WORD))
    free = {cell: [label] for cell, (label, _style) in marks.items()}
    return free | {cell: wrap(text, widths[cell[0]], indent) for cell, text in labelled.items()}


def _widths(rows: _Rows) -> dict[int, int]:
    widths = dict.fromkeys(around(rows).xs, 1)
    for (x, _y), own in rows.items():
        widths[x] = max(widths[x], *map(cells, own))
    return widths


def _span(widths: Mapping[int, int], boxed: bool) -> int:
    return sum(widths.values()) + (3 * len(widths) + 1 if boxed else 2 * len(widths))


def _band(rows: _Rows, marks: Marks, widths: Mapping[int, int], y: int, paint: Paint) -> list[list[str]]:
    """One row of the grid, as rows of the screen, each with a padded piece for every column."""

    def piece(x: int, n: int) -> str:
        own = rows.get((x, y), [])
        text = own[n] if n < len(own) else ""
        padding = " " * (widths[x] - cells(text))
        if n or not text:
            return text + padding
        label, style = marks[x, y]
        return paint(label, style) + text.removeprefix(label) + padding

    return [[piece(x, n) for x in widths] for n in range(max(len(rows.get((x, y), [""])) for x in widths))]


def _bare(rows: _Rows, marks: Marks, paint: Paint) -> list[str]:
    widths = _widths(rows)
    bands = [_band(rows, marks, widths, y, paint) for y in around(rows).ys]
    return [("  " + "  ".join(pieces)).rstrip() for band in bands for pieces in band]


def _boxes(rows: _Rows, marks: Marks, texts: Texts, paint: Paint) -> list[str]:
    widths, whole = _widths(rows), around(rows)

    def wall(x: int, y: int) -> bool:
        return (x - 1, y) in texts or (x, y) in texts

    def lid(x: int, y: int) -> bool:
        return (x, y - 1) in texts or (x, y) in texts

    def corner(x: int, y: int) -> str:
        return _CORNERS[wall(x, y - 1) + 2 * wall(x, y) + 4 * lid(x - 1, y) + 8 * lid(x, y)]

    def border(y: int) -> list[str]:
        row = "".join(corner(x, y) + " ─"[lid(x, y)] * (widths[x] + 2) for x in widths) + corner(whole.xs.stop, y)
        return [paint(row.rstrip(), "faint")] if row.strip() else []

    def inside(y: int, pieces: Sequence[str]) -> str:
        walls = [paint("│", "faint") if wall(x, y) else " " for x in (*widths, whole.xs.stop)]
        return "".join(f"{left} {piece} " for left, piece in zip(walls, [*pieces, ""], strict=True)).rstrip()

    drawn = []
    for y in whole.ys:
        drawn += border(y) + [inside(y, pieces) for pieces in _band(rows, marks, widths, y, paint)]
    return drawn + border(whole.ys.stop)
