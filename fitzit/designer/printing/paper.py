"""Where the cards and their cut marks go on a sheet. Lengths are in points, from the top left corner."""

from collections.abc import Iterator
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

PAPERS = {"a4": A4, "letter": LETTER}

_MARGIN = 10 * mm
_MARK_FROM, _MARK_TO = 1 * mm, 6 * mm


class Paper(NamedTuple):
    """The cards touch, so that one cut serves two, and are centred, so that the backs meet them."""

    width: float
    height: float
    card: float

    @property
    def columns(self) -> int:
        return int((self.width - 2 * _MARGIN) // self.card)

    @property
    def rows(self) -> int:
        return int((self.height - 2 * _MARGIN) // self.card)

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    def at(self, column: int, row: int) -> tuple[float, float]:
        return (
            self.width / 2 + (column - self.columns / 2) * self.card,
            self.height / 2 + (row - self.rows / 2) * self.card,
        )

    def slot(self, number: int, *, mirrored: bool = False) -> tuple[float, float]:
        """A card's corner. `mirrored` is the other side of a sheet that is turned on its long edge."""
        row, column = divmod(number, self.columns)
        return self.at(self.columns - 1 - column if mirrored else column, row)

    def cut_marks(self) -> Iterator[tuple[float, float, float, float]]:
        (left, top), (right, bottom) = self.at(0, 0), self.at(self.columns, self.rows)
        for x, _y in (self.at(column, 0) for column in range(self.columns + 1)):
            yield x, top - _MARK_FROM, x, top - _MARK_TO
            yield x, bottom + _MARK_FROM, x, bottom + _MARK_TO
        for _x, y in (self.at(0, row) for row in range(self.rows + 1)):
            yield left - _MARK_FROM, y, left - _MARK_TO, y
            yield right + _MARK_FROM, y, right + _MARK_TO, y


def paper_for(name: str, millimetres: float) -> Paper:
    return Paper(*PAPERS[name], millimetres * mm)
