"""Working out where a table's cards start, and which column holds what."""

from itertools import pairwise

from msgspec import Struct

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.text import fold
from ...packs import KINDS, kind_key
from ...packs.faults import short
from .headers import TEXT_HEADER, fields, find_header, meaning
from .table import Choices, Row, Table, letter
from .titles import names_a_list, reads_as_card, title_rows

_ = Messages(__file__)


class Layout(Struct):
    """`columns` gives each field's column. `above` are the rows skipped before the header or the cards."""

    above: list[Row]
    header: Row | None
    body: list[Row]
    columns: dict[str, int] = {}

    @property
    def used(self) -> list[int]:
        """The columns with anything in them."""
        return sorted({column for row in self.body for column, cell in enumerate(row.cells) if cell})

    def values(self, column: int) -> list[str]:
        return [cell for row in self.body if (cell := row.cell(column))]

    def label(self, column: int) -> str:
        """A column's letter, with its header or its first cell."""
        sample = (self.header.cell(column) if self.header else "") or next(iter(self.values(column)), "")
        return f"{letter(column)} «{short(sample, 30)}»"


def find_layout(table: Table, choices: Choices, file_name: str) -> Layout:
    layout = _split(table.rows, choices, file_name)
    if not layout.body:
        raise FitzitError(_("{file}: there are no cards in it.", file=table.name))
    named = _named_columns(layout.header)
    named = _yes_and_no(layout) | named
    layout.columns = {field: columns[0] for field, columns in named.items() if field != "text"}
    if choices.column:
        text = _chosen_column(choices.column, layout, table.name)
    else:
        text = _text_column(named.get("text", []), layout, table.name)
    layout.columns = {"text": text} | {field: column for field, column in layout.columns.items() if column != text}
    if layout.header is None and (kinds := [c for c in layout.used if c != text and _are_kinds(layout.values(c))]):
        layout.columns["kind"] = kinds[0]
    return layout


def _split(rows: list[Row], choices: Choices, file_name: str) -> Layout:
    if choices.first_row:
        start = sum(row.number < choices.first_row for row in rows)
        last = rows[start - 1] if start else None
        header = last if last and (fields(last) or len(last.filled) > 1) else None
    elif header := _header_naming(choices.column, rows) or find_header(rows):
        start = rows.index(header) + 1
    else:
        start = title_rows(rows, file_name)
        if _heads_columns(rows[start:]):
            header, start = rows[start], start + 1
    return Layout(rows[: start - 1 if header else start], header, rows[start:])


def _header_naming(column: str | None, rows: list[Row]) -> Row | None:
    if not column or len(column) < 2 or column.isdecimal():
        return None
    return next((row for row in rows[:30] if fold(column) in map(fold, row.cells)), None)


def _heads_columns(rows: list[Row]) -> bool:
    """Whether the first row is a header in unknown words: it stands above numbers or kinds, or names the list."""
    if len(rows) < 3:
        return False
    first, below = rows[0], rows[1:]
    for column, cell in enumerate(first.cells):
        cells = [row.cell(column) for row in below]
        if cell and not cell.isdecimal() and all(map(str.isdecimal, cells)):
            return True
        above_kinds = cell and kind_key(cell) not in KINDS and _are_kinds(cells)
        if len(first.filled) > 1 and not any(map(reads_as_card, first.filled)):
            if above_kinds and not any(" " in other for other in first.filled):
                return True
            if names_a_list(cell) and not any(map(names_a_list, cells)):
                return True
    return False


def _named_columns(header: Row | None) -> dict[str, list[int]]:
    named: dict[str, list[int]] = {}
    for column, cell in enumerate(header.cells if header else []):
        if found := meaning(cell):
            named.setdefault(found[0], []).append(column)
    return named


def _yes_and_no(layout: Layout) -> dict[str, list[int]]:
    """«Sí» and «No» head examples only as a pair: alone, «No» is a number."""
    words = [fold(cell).strip(".:¡! ") for cell in (layout.header.cells if layout.header else [])]
    for left, pair in enumerate(pairwise(words)):
        if set(pair) in ({"si", "no"}, {"yes", "no"}) and _has_words(layout.values(left) + layout.values(left + 1)):
            no = pair.index("no")
            return {"fits": [left + 1 - no], "does_not_fit": [left + no]}
    return {}


def _chosen_column(choice: str, layout: Layout, name: str) -> int:
    known = {key: column for column in layout.used for key in (str(column + 1), letter(column).lower())}
    if layout.header:
        known |= {fold(layout.header.cell(column)): column for column in reversed(layout.used)}
    if fold(choice) not in known:
        columns = ", ".join(map(layout.label, layout.used))
        raise FitzitError(
            _(
                "{file}: there is no column «{column}». It has: {columns}.",
                file=name,
                column=short(choice),
                columns=columns,
            )
        )
    return known[fold(choice)]


def _text_column(named: list[int], layout: Layout, name: str) -> int:
    ranks = {column: found for column in named if layout.header and (found := meaning(layout.header.cells[column]))}
    # A column «Carta» of numbers is not the text; a column «Texto» is, whatever it holds.
    ranks = {column: rank for column, rank in ranks.items() if rank == TEXT_HEADER or _has_words(layout.values(column))}
    if ranks:
        candidates = [column for column, rank in ranks.items() if rank == min(ranks.values())]
    else:
        free = [column for column in layout.used if column not in layout.columns.values()]
        worded = [column for column in free if _has_words(layout.values(column))]
        plain = [column for column in worded if not _are_kinds(layout.values(column))] or worded
        candidates = [column for column in plain if _are_phrases(layout.values(column))] or plain
    if len(candidates) == 1:
        return candidates[0]
    columns = ", ".join(map(layout.label, candidates or layout.used))
    raise FitzitError(
        _(
            "{file}: it is not clear which column has the cards' text: {columns}. Choose one, as in --column {letter}.",
            file=name,
            columns=columns,
            letter=letter((candidates or layout.used)[0]),
        )
    )


def _most(answers: list[bool]) -> bool:
    return sum(answers) > len(answers) / 2


def _has_words(cells: list[str]) -> bool:
    return _most([any(letter.isalpha() for letter in cell) for cell in cells])


def _are_phrases(cells: list[str]) -> bool:
    return _most([" " in cell for cell in cells])


def _are_kinds(cells: list[str]) -> bool:
    return _most([kind_key(cell) in KINDS for cell in cells])
