"""The list of lines, in pages, for a grid that has outgrown the screen."""

from typing import NamedTuple

from fitzit import Messages, Placed, Screen, View
from fitzit.drawing import GridLine, Paint, flow, grid_lines, shortened, wrap

from .lines import card_item, crossing_arrow, draw_line

_ = Messages(__file__)

_MOST_NARROW_PAGES = 3


class Room(NamedTuple):
    width: int
    height: int


class Block(NamedTuple):
    """Rows that belong together, under the first of them, and the runs of cards that they speak of."""

    rows: list[str]
    runs: list[tuple[Placed, ...]]
    wide: bool = False


def page_of_lines(view: View, screen: Screen, narrow: Room, wide: Room, paint: Paint) -> Block:
    """The list stands beside the map. On a crowded table, the pages after the first have the `wide` room instead."""
    lines = grid_lines(view)
    blocks = _blocks(lines, narrow.width, paint)
    fits = sum(len(block.rows) for block in blocks) <= narrow.height
    pages = _pages(blocks, narrow.height if fits else max(1, narrow.height - 1))
    if len(pages) > _MOST_NARROW_PAGES and narrow.height > 1:
        first = _pages([blocks[0], *_playable(lines[1:], narrow.width, paint)], narrow.height - 1)[0]
        later = _pages(_playable(lines, wide.width, paint), wide.height - 1)
        pages = [first, *(page._replace(wide=True) for page in later)]
    page = pages[screen.page % len(pages)]
    if page.wide:
        page.rows.extend([""] * (wide.height - 1 - len(page.rows)))
    if pages[1:] and narrow.height > 1:
        more = _("Enter: more lines") if view.asked and screen.medium == "stdin" else _("all the lines: «board»")
        footer = f"({screen.page % len(pages) + 1}/{len(pages)}) {more}"
        page.rows.append(paint(shortened(footer, narrow.width), "faint"))
    return page


def _blocks(lines: list[GridLine], width: int, paint: Paint) -> list[Block]:
    return [Block(draw_line(line, width, paint), [line.cards]) for line in lines]


def _playable(lines: list[GridLine], width: int, paint: Paint) -> list[Block]:
    """The cards that can be crossed, which is what most plays do, and then the lines that can grow, shortest first."""
    cards = [(line, placed) for line in lines for placed in line.cards if placed.number in line.crossings]
    items = [card_item(placed.number, placed.card.text, paint, crossing_arrow(line)) for line, placed in cards]
    runs: list[tuple[Placed, ...]] = [(placed,) for _line, placed in cards]
    title = [paint(row, "strong") for row in wrap(_("Cards that a new line can cross:"), width)]
    crossings = [Block([*title, *("  " + row for row in flow(items, width - 2))], runs)] if items else []
    return crossings + _blocks(
        sorted((one for one in lines if one.opening), key=lambda one: len(one.cards)), width, paint
    )


def _pages(blocks: list[Block], most: int) -> list[Block]:
    """Split blocks into pages. One starts a new page unless three of its rows fit, and repeats its heading if cut."""
    pages = [Block([], [])]
    for block in blocks:
        for n, row in enumerate(block.rows):
            if pages[-1].rows and len(pages[-1].rows) + (1 if n else min(len(block.rows), 3)) > most:
                pages.append(Block(block.rows[:1] if n and most > 2 else [], [*block.runs] if n else []))
            pages[-1].rows.append(row)
            pages[-1].runs.extend([] if n else block.runs)
    return pages
