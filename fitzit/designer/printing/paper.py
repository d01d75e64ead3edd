"""Where the cards and their cut marks go on a sheet. Lengths are in points, from the top left corner."""

from collections.abc import Iterator
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from ...base.errors import FitzitError
from ...base.i18n import Messages
from .sizes import CardSize

_ = Messages(__file__)

PAPERS = {"a4": A4, "letter": LETTER}

# The narrower margin is what lets nine poker cards, or eight with bleed, go on A4.
_SQUARES_MARGIN, _MARGIN = 10 * mm, 7.5 * mm
_MARK_FROM, _MARK_TO = 1 * mm, 6 * mm


class Paper(NamedTuple):
    """The cards touch, bleed and all, and are centred, so that the backs meet them. `sideways` ones lie turned."""

    width: float
    height: float
    card: CardSize
    sideways: bool = False

    @property
    def cell(self) -> tuple[float, float]:
        width, height = self.card.whole.width * mm, self.card.whole.height * mm
        return (height, width) if self.sideways else (width, height)

    @property
    def grid(self) -> tuple[int, int]:
        """Its columns and rows."""
        margin = _SQUARES_MARGIN if self.card.width == self.card.height and not self.card.bleed else _MARGIN
        return int((self.width - 2 * margin) // self.cell[0]), int((self.height - 2 * margin) // self.cell[1])

    @property
    def holds(self) -> int:
        return self.grid[0] * self.grid[1]

    def at(self, column: float, row: float) -> tuple[float, float]:
        (columns, rows), (width, height) = self.grid, self.cell
        return self.width / 2 + (column - columns / 2) * width, self.height / 2 + (row - rows / 2) * height

    def slot(self, number: int, *, mirrored: bool = False) -> tuple[float, float, int]:
        """Where a card's top left corner is cut, and its turn.

        `mirrored` is the other side of a sheet that is turned on its long edge.
        """
        row, column = divmod(number, self.grid[0])
        x, y = self.at(self.grid[0] - 1 - column if mirrored else column, row)
        (width, height), bleed = self.cell, self.card.bleed * mm
        if not self.sideways:
            return x + bleed, y + bleed, 0
        return (x + width - bleed, y + bleed, -90) if mirrored else (x + bleed, y + height - bleed, 90)

    def cut_marks(self) -> Iterator[tuple[tuple[float, float], tuple[float, float]]]:
        (columns, rows), bleed = self.grid, self.card.bleed * mm
        (left, top), (right, bottom) = self.at(0, 0), self.at(columns, rows)
        for x in _cuts(left, columns, self.cell[0], bleed):
            yield (x, top - _MARK_FROM), (x, top - _MARK_TO)
            yield (x, bottom + _MARK_FROM), (x, bottom + _MARK_TO)
        for y in _cuts(top, rows, self.cell[1], bleed):
            yield (left - _MARK_FROM, y), (left - _MARK_TO, y)
            yield (right + _MARK_FROM, y), (right + _MARK_TO, y)


def _cuts(start: float, count: int, step: float, bleed: float) -> list[float]:
    """With no bleed, one cut serves two cards."""
    return sorted({round(start + n * step + edge, 3) for n in range(count) for edge in (bleed, step - bleed)})


def paper_for(name: str, card: CardSize) -> Paper:
    """With the cards upright, unless more go in sideways."""
    paper = max((Paper(*PAPERS[name], card, sideways) for sideways in (False, True)), key=lambda paper: paper.holds)
    if not paper.holds:
        raise FitzitError(_("A card of that size does not fit on the paper. Use a smaller --size, --shop or --png."))
    return paper
