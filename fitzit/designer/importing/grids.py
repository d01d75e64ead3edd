"""Finding a grid of objects against cards, and which way round it is."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...base.errors import FitzitError
from ...base.i18n import Messages, language
from ...base.text import fold
from ...lore import load_lore
from .counts import names_a_number
from .forms import form_header
from .headers import SEARCHED_ROWS, field_of, is_aside, words_of
from .layout import Layout
from .object_headers import NAMING, object_field
from .shapes import has_words, most
from .table import Row, Table
from .ticks import answer, are_ticks
from .titles import is_no_card, reads_as_card

_ = Messages(__file__)

_SAMPLE = 200
_MANY = 4  # columns of ticks, which are then hardly a list's «checked» and «printed»
_GRID = re.compile(r"\b(cuadricula|rejilla|matriz|grid|matrix|ejemplos|examples|objetos?|objects?)\b")


class Grid(NamedTuple):
    """`label` is the column that names each row, and `ticks` are the columns whose heading is the other side."""

    table: Table
    layout: Layout
    label: int
    ticks: list[int]
    cards_in_rows: bool = False


def find_ticks(table: Table, first_row: int | None = None) -> Grid | None:
    """The header with the most columns of ticks below it, if any has one."""
    best: Grid | None = None
    for at, row in _possible_headers(table.rows, first_row):
        sample = Layout([], row, table.rows[at + 1 : at + _SAMPLE])
        ticks = _tick_columns(row, sample)
        labels = [column for column in sample.used if column not in ticks and has_words(sample.values(column))]
        if ticks and labels and len(ticks) >= (len(best.ticks) if best else 0):
            named = (column for column in labels if field_of(row.cell(column)) == "text" or _names(row.cell(column)))
            label = next(named, next((column for column in labels if not field_of(row.cell(column))), labels[0]))
            body = [other for other in table.rows[at + 1 :] if not is_no_card(other) and other.cells != row.cells]
            best = Grid(table, Layout(table.rows[:at], row, body), label, ticks)
    return best


def _possible_headers(rows: list[Row], first_row: int | None) -> Iterator[tuple[int, Row]]:
    """The rows down to the first that is plainly a header, or plainly is below it."""
    for at, (row, below) in enumerate(pairwise(rows[:SEARCHED_ROWS])):
        if len(row.filled) < 2:
            continue
        if most(answer(cell) for cell in row.filled[1:]) or (first_row and row.number >= first_row):
            return
        yield at, row
        is_named = any(field_of(cell) == "text" or _names(cell) for cell in row.filled)
        if is_named and len(row.filled) >= len(below.filled) and not below.continued:
            return


def _names(heading: str) -> bool:
    return object_field(heading) in NAMING[:3]


def _tick_columns(header: Row, sample: Layout) -> list[int]:
    free = [
        column
        for column, cell in enumerate(header.cells)
        if cell
        and not (is_aside(cell) or names_a_number(cell) or re.fullmatch(r"[abc][12]|total|suma?", fold(cell)))
        and field_of(cell) not in ("copies", "id")
        and object_field(cell) not in ("easy", "rare")
    ]
    ticked = [column for column in free if are_ticks(sample.values(column))]
    blank = [
        at for at in free if not (sample.values(at) or field_of(header.cells[at]) or object_field(header.cells[at]))
    ]
    return sorted(ticked + blank) if ticked else []


def find_grid(table: Table, way: str | None, first_row: int | None) -> Grid | None:
    """`way` is where the user says that the cards are: in the `rows` or in the `columns`."""
    grid = find_ticks(table, first_row) if way != "none" and not form_header(table.rows) else None
    if grid is None or way:
        return grid and grid._replace(cards_in_rows=way == "rows")
    layout = grid.layout
    down, across = layout.values(grid.label)[:_SAMPLE], list(map(layout.heading, grid.ticks))
    corner = layout.heading(grid.label)
    if most(map(str.isdecimal, across)) and reads_as_card(corner):
        return None  # It is the first of a list of cards with numbers.
    if len(across) < 2 and not (_names(corner) and reads_as_card(across[0])):
        return None
    lean = _as_cards(down) - _as_cards(across) + (field_of(corner) == "text") - _names(corner)
    if lean > 0:
        says_so = not corner or _GRID.search(words_of(f"{table.sheet} {corner}"))
        plain = says_so or len(across) >= _MANY or _as_cards(across) <= -0.5
        return grid._replace(cards_in_rows=True) if plain else None
    if lean == 0:
        raise FitzitError(
            _(
                "{file}: it is a grid of ticks, but which are the cards? "
                "Add --grid rows if each row is a card, --grid columns if each column is, or --grid none.",
                file=table.name,
            )
        )
    return grid


def _as_cards(labels: list[str]) -> float:
    """From 1 if they all read as cards, to -1 if they are all known objects."""
    lore = load_lore(())
    signs = (1 if reads_as_card(label) else -bool(lore.find(label[:200], language())) for label in labels)
    return sum(signs) / max(1, len(labels))
