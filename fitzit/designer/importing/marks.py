"""What the workbook reader passes over: merged cells, failed formulas and pasted pictures."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from .table import COLUMNS, ROWS, Row

FAILED = "#N/A"


class Merge(NamedTuple):
    """Rows and columns count from 0."""

    row: int
    column: int
    height: int
    width: int


class Marks(Struct):
    """Those of one sheet. `errors` are rows and columns."""

    merges: list[Merge] = []
    errors: list[tuple[int, int]] = []


class BookMarks(Struct):
    """`sheets` are by name, or by number where the format keeps the names apart."""

    sheets: dict[str | int, Marks] = {}
    has_pictures: bool = False


def with_errors(cells: list[list[Any]], marks: Marks) -> list[list[Any]]:
    """The reader leaves a failed formula blank, and the user should hear of it."""
    for row, column in marks.errors:
        if 0 <= row < ROWS and 0 <= column < COLUMNS:
            cells += ([] for _ in range(row + 1 - len(cells)))
            cells[row] += [""] * (column + 1 - len(cells[row]))
            cells[row][column] = FAILED
    return cells


def with_merges(rows: list[Row], merges: list[Merge]) -> list[Row]:
    """The rows, with a merged cell's text in each of its rows that has anything else."""
    by_number = {row.number: row for row in rows}
    for merge in _apart(merges):
        first, column = by_number.get(merge.row + 1), merge.column
        if first is None or not first.cell(column):
            continue
        for number in range(first.number, first.number + merge.height):
            if (row := by_number.get(number)) is None:
                continue
            if merge.width > 1:
                row = row._replace(widths={**row.widths, column: merge.width})
            if number > first.number:
                cells = row.cells + [""] * (column + 1 - len(row.cells))
                cells[column] = first.cells[column]
                lines = {**row.lines, column: first.lines_in(column)}
                row = row._replace(cells=cells, lines=lines, continued=row.continued | {column})
            by_number[number] = row
    return list(by_number.values())


def _apart(merges: list[Merge]) -> Iterator[Merge]:
    """Those within the limits that overlap no other in their column, so that a damaged file costs no more time."""
    free_from: dict[int, int] = {}
    for merge in sorted(merges):
        if 0 <= merge.column < COLUMNS and free_from.get(merge.column, 0) <= merge.row < ROWS and merge.height > 0:
            free_from[merge.column] = merge.row + merge.height
            yield merge._replace(height=min(merge.height, ROWS), width=min(merge.width, COLUMNS - merge.column))
