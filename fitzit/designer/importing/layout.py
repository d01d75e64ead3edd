"""Working out where a table's header is, and where its cards start."""

import re

from msgspec import Struct

from ...base.text import fold
from ...packs import KINDS, kind_key
from ...packs.faults import short
from .forms import form_header
from .headers import SEARCHED_ROWS, field_of, fields, find_header, is_aside
from .shapes import are_cards, are_kinds, are_phrases, most
from .table import Choices, Row, Table, letter
from .titles import names_a_list, reads_as_card, title_rows


class Layout(Struct):
    """`above` are the rows skipped before the header or the cards.

    `texts` are the columns of cards, each with the kind that its heading gives. `columns` has the other fields'.
    Examples may take several columns, and `examples` has each with its side.
    """

    above: list[Row]
    header: Row | None
    body: list[Row]
    is_form: bool = False
    texts: dict[int, str] = {}
    columns: dict[str, int] = {}
    examples: dict[int, str] = {}

    @property
    def used(self) -> list[int]:
        """The columns with anything in them."""
        return sorted({column for row in self.body for column, cell in enumerate(row.cells) if cell})

    def values(self, column: int) -> list[str]:
        return [cell for row in self.body if (cell := row.cell(column))]

    def heading(self, column: int) -> str:
        """What heads a column, which may be a cell merged over several."""
        if self.header is None:
            return ""
        starts = (start for start, width in self.header.widths.items() if start < column < start + width)
        return self.header.cell(column) or self.header.cell(next(starts, column))

    def label(self, column: int) -> str:
        """A column's letter, with its header or its first cell."""
        return f"{letter(column)} «{short(self.heading(column) or next(iter(self.values(column)), ''), 30)}»"


def find_layout(table: Table, choices: Choices, file_name: str) -> Layout:
    rows, form = table.rows, form_header(table.rows)
    if choices.first_row:
        start = sum(row.number < choices.first_row for row in rows)
        last = rows[start - 1] if start else None
        header = last if last and (fields(last) or len(last.filled) > 1) else None
    elif table.front is not None:
        header = rows[0] if rows and rows[0].row is None else None  # Only «#columns:» is no row of the file's.
        start = 1 if header else 0
    elif header := form or _header_naming(choices.columns, rows) or find_header(rows):
        start = rows.index(header) + 1
    else:
        start = title_rows(rows, file_name)
        if _heads_columns(rows[start:], len(choices.columns) > 1):
            header, start = rows[start], start + 1
    return Layout(rows[: start - 1 if header else start], header, rows[start:], form is not None and header is form)


def _header_naming(columns: tuple[str, ...], rows: list[Row]) -> Row | None:
    names = {fold(column) for column in columns if len(column) > 1 and not column.isdecimal()}
    return next((row for row in rows[:SEARCHED_ROWS] if names & set(map(fold, row.cells))), None) if names else None


def _heads_columns(rows: list[Row], side_by_side: bool) -> bool:
    """Whether the first row is a header in unknown words: it differs from what stands below it, or names the list."""
    if len(rows) < 2:
        return False
    first, below = rows[0], rows[1:]
    columns = [(cell, [row.cell(at) for row in below]) for at, cell in enumerate(first.cells) if cell]
    if len(below) > 1 and any(not cell.isdecimal() and all(map(str.isdecimal, cells)) for cell, cells in columns):
        return True
    if len(columns) < 2 or any(" " in cell and reads_as_card(cell) and "?" not in cell for cell in first.filled):
        return False
    filled = [(cell, list(filter(None, cells))) for cell, cells in columns]
    if sum(are_cards(cells) for _cell, cells in filled) > 1 or most(kind_key(cell) in KINDS for cell in first.filled):
        return True
    if any(is_aside(cell) or (field_of(cell) == "colour" and not are_kinds(cells)) for cell, cells in filled):
        return True
    if len(below) < 2:
        return False
    single_words = not any(" " in cell for cell in first.filled)
    if single_words and (side_by_side or sum(are_phrases(cells) for _cell, cells in filled) > 1):
        return any(are_phrases(cells) for _cell, cells in filled)
    return any(_differs(cell, cells, single_words) for cell, cells in columns)


def _differs(cell: str, below: list[str], single_words: bool) -> bool:
    """Whether a cell stands above kinds, dates, levels or glosses and is none, or is a list's name or a question."""
    return (
        (single_words and kind_key(cell) not in KINDS and are_kinds(below))
        or (not re.search(r"\d", cell) and all(re.fullmatch(r"\w?\d[\d\W]*(T[\d:.]+)?", other) for other in below))
        or (single_words and cell.istitle() and all(other[:1].islower() and " " in other for other in below))
        or (names_a_list(cell) and not any(map(names_a_list, below)))
        or (cell.endswith("?") and are_cards(below) and not any(other.endswith("?") for other in below))
    )
