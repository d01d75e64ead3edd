"""Arranging text in terminal cells. Colour codes take no room, and wide characters take two cells."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest

Paint = Callable[[str, str], str]

_STYLES = {"strong": "1", "faint": "2", "hand": "1;36", "table": "1;33", "new": "1;7", "free": "32", "wrong": "1;31"}
_CODE = re.compile(r"\x1b\[[0-9;]*m")
_MAYBE_NOT_ONE_CELL = re.compile("[^\x00-\u02ff←-↕─…▸]")
_GAP = "  "


def plain(text: str, style: str) -> str:
    """The `Paint` for a screen without colour."""
    return text


def coloured(text: str, style: str) -> str:
    """The text in a style: strong, faint, hand, table, new, free or wrong."""
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if text else ""


def cells(text: str) -> int:
    """How wide the text is on a terminal."""
    text = _CODE.sub("", text)
    if not _MAYBE_NOT_ONE_CELL.search(text):
        return len(text)
    from wcwidth import wcswidth

    return width if (width := wcswidth(text)) >= 0 else len(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - cells(text))


def _head(text: str, width: int) -> str:
    """As much of the start as fits, and one character at least."""
    end = 1
    for piece in re.finditer(f"{_CODE.pattern}|.", text):
        if cells(text[: piece.end()]) > width:
            break
        end = piece.end()
    return text[:end]


def shortened(text: str, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    return text if cells(text) <= width else _head(text, width - 1) + "…"


def wrap(text: str, width: int, indent: int = 0) -> list[str]:
    """Rows of at most `width` cells. Those after the first start with `indent` spaces."""
    width = max(width, 8)
    indent = min(indent, width // 2)
    rows = []
    while cells(text) > width:
        head = _head(text, width)
        if text[len(head)] != " " and " " in head[indent:].strip():
            head = head.rpartition(" ")[0]
        rows.append(head.rstrip())
        text = " " * indent + text[len(head) :].lstrip()
    return [*rows, text]


def wrapped(text: str, width: int) -> str:
    """The text with each of its lines wrapped."""
    return "\n".join(row for line in text.split("\n") for row in wrap(line, width))


def flow(items: Iterable[str], width: int, gap: str = _GAP) -> list[str]:
    """Items one after another, with a new row rather than a break inside one."""
    rows: list[str] = []
    for item in items:
        if rows and cells(rows[-1] + gap + item) <= width:
            rows[-1] += gap + item
        else:
            rows += wrap(item, width, 4)
    return rows


def columns(items: Sequence[str], width: int) -> list[str]:
    """Items in reading order, in as many aligned columns as fit."""
    for count in range(len(items), 1, -1):
        widths = [max(map(cells, items[at::count])) + 1 for at in range(count)]
        if sum(widths) + len(_GAP) * (count - 1) <= width + 1:
            rows = [items[at : at + count] for at in range(0, len(items), count)]
            return [_GAP.join(map(padded, row, widths)).rstrip() for row in rows]
    return [row for item in items for row in wrap(item, width, 4)]


def beside(left: Sequence[str], right: Sequence[str], left_width: int) -> list[str]:
    """Two blocks of rows, side by side."""
    return [(padded(one, left_width) + other).rstrip() for one, other in zip_longest(left, right, fillvalue="")]


def rule(title: str, width: int, paint: Paint = plain) -> str:
    """A line across the screen, with a title in it."""
    start = f"── {shortened(title, width - 4)} " if title else ""
    return paint(start + "─" * (width - cells(start)), "faint")
