"""What every kind of file is read into, and what the user can say about it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.text import clean
from ...packs import Place
from ...packs.faults import KeyPath

_ = Messages(__file__)

ROWS = 20_000
COLUMNS = 100


class Choices(Struct, frozen=True):
    """The flags that settle what a file leaves in doubt."""

    sheets: tuple[str, ...] = ()
    column: str | None = None
    first_row: int | None = None
    separator: str | None = None
    encoding: str | None = None


class Row(NamedTuple):
    """`lines` has the cells with line breaks. After one, a text file's line `number` is past the sheet's `row`."""

    number: int
    cells: list[str]
    lines: Mapping[int, list[str]] = {}
    row: int | None = None

    @classmethod
    def of(cls, number: int, written: Sequence[str], row: int | None = None) -> "Row":
        lines = {at: list(map(clean, cell.splitlines())) for at, cell in enumerate(written) if "\n" in cell}
        return cls(number, list(map(clean, written)), lines, row)

    def lines_in(self, column: int) -> list[str]:
        return self.lines.get(column) or [self.cell(column)]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Table(NamedTuple):
    """The rows that are not empty. In `delimited` text, a stray separator can shift a row's cells."""

    name: str
    rows: list[Row]
    delimited: bool = False

    def cell(self, row: Row, column: int) -> Place:
        cell = Cell(self.name, row.row or row.number)
        cell.column = column
        return cell


class Cell(Place):
    """A place as a spreadsheet names it: `animales.xlsx:C7`."""

    column = 0

    def __str__(self) -> str:
        return f"{self.file}:{letter(self.column)}{self.line}"


class Draft(Struct):
    """A pack in the making: the cards with where each came from, and what to tell the user."""

    cards: list[dict[str, Any]] = []
    places: dict[KeyPath, Place] = {}
    explained: dict[str, tuple[str, Place]] = {}  # «ajolote = salamandra», by the first name
    header: dict[str, Any] = {}
    lore: dict[str, Any] = {}
    notes: list[str] = []


def make_table(name: str, rows: Iterable[Row], *, delimited: bool = False) -> Table:
    kept = []
    for row in rows:
        if any(row.cells):
            if row.number > ROWS or any(row.cells[COLUMNS:]):
                raise too_large(name)
            kept.append(row._replace(cells=row.cells[:COLUMNS]))
    return Table(name, kept, delimited)


def too_large(name: str) -> FitzitError:
    return FitzitError(
        _(
            "{file}: it has cells past the limit of {rows} rows and {columns} columns. Copy the cards to a new sheet.",
            file=name,
            rows=ROWS,
            columns=COLUMNS,
        )
    )


def not_a_table(name: str) -> FitzitError:
    return FitzitError(
        _("{file}: it is not a spreadsheet or plain text. Save it as .xlsx, .ods, .csv or plain .txt.", file=name)
    )


def letter(column: int) -> str:
    """A column's name in a spreadsheet: A for 0, AA for 26."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
