"""The list of lines, in pages, for a grid that has outgrown the screen."""

from typing import NamedTuple

from fitzit import Messages, Placed, Screen, View

from .layout import Paint, flow, shortened, wrap
from .lines import GridLine, card_item, crossing_arrow, draw_line, grid_lines

_ = Messages(__file__)


class Block(NamedTuple):
    """Rows that belong together, under the first of them, and the runs of cards that they speak of."""

    rows: list[str]
    runs: list[tuple[Placed, ...]]


def page_of_lines(view: View, screen: Screen, width: int, height: int, paint: Paint) -> Block:
    lines = grid_lines(view)
    blocks = [Block(draw_line(line, width, paint), [line.cards]) for line in lines]
    rows = sum(len(block.rows) for block in blocks)
    if rows > 2 * height and any(line.crossings for line in lines[1:]):
        # Most plays cross one card, so those cards should not be pages apart.
        blocks.insert(1, _crossings(lines[1:], width, paint))
    pages = _pages(blocks, height if rows <= height else max(1, height - 1))
    page = pages[screen.page % len(pages)]
    if pages[1:] and height > 1:
        more = _("Enter: more lines") if view.asked and screen.medium == "stdin" else _("all the lines: «board»")
        page.rows.append(paint(shortened(f"({screen.page % len(pages) + 1}/{len(pages)}) {more}", width), "faint"))
    return page


def _crossings(lines: list[GridLine], width: int, paint: Paint) -> Block:
    cards = [(line, placed) for line in lines for placed in line.cards if placed.number in line.crossings]
    items = [card_item(placed.number, placed.card.text, paint, crossing_arrow(line)) for line, placed in cards]
    title = [paint(row, "strong") for row in wrap(_("More cards to cross:"), width)]
    return Block([*title, *("  " + row for row in flow(items, width - 2))], [(placed,) for _line, placed in cards])


def _pages(blocks: list[Block], most: int) -> list[Block]:
    """A block starts a page unless three of its rows fit on this one, and says its heading again if it is cut."""
    pages = [Block([], [])]
    for block in blocks:
        for n, row in enumerate(block.rows):
            if pages[-1].rows and len(pages[-1].rows) + (1 if n else min(len(block.rows), 3)) > most:
                pages.append(Block(block.rows[:1] if n and most > 2 else [], [*block.runs] if n else []))
            pages[-1].rows.append(row)
            pages[-1].runs.extend([] if n else block.runs)
    return pages
