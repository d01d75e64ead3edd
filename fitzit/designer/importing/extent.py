"""Measuring a workbook before it is read.

The reader sets memory aside for every cell up to the last, and copies a shared text into each cell that
uses it. So a small file with one stray far cell, or one text many times over, could exhaust the memory.
"""

import re
from xml.parsers import expat

from ...packs.limits import MEGABYTE
from ..archives import damaged
from .table import COLUMNS, ROWS, too_large

_MOST_TEXT = 500 * MEGABYTE  # the longest text times the filled cells, which is far above the true sum


class Extent:
    """Follows the position in each sheet: xlsx names each cell, and ods counts repeats."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.row = self.column = self.cells = self.length = self.longest = 0
        self.row_repeats = self.repeats = 1

    def measure(self, xml: bytes) -> None:
        self.row = self.column = self.length = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._text(len(text))
        try:
            parser.Parse(xml, True)
        except (expat.ExpatError, LookupError):
            raise damaged(self.name) from None
        if self.cells * self.longest > _MOST_TEXT:
            raise too_large(self.name)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "table" | "sheetData":
                self.row = 0
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "table-row":
                self.row_repeats = int(attributes.get("table:number-rows-repeated", 1))
                self.row, self.column = self.row + self.row_repeats, 0
            case "c" if cell := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                self.row, self.length = int(cell[2]), 0
                self.column = sum((ord(sign) - 64) * 26**at for at, sign in enumerate(reversed(cell[1][:4])))
            case "c" | "table-cell" | "covered-table-cell":
                self.repeats = int(attributes.get("table:number-columns-repeated", 1))
                self.column, self.length = self.column + self.repeats, 0
                if "office:value-type" in attributes:
                    self._filled()
            case "v" | "is" | "p":
                self._filled()
            case "s":
                self._text(int(attributes.get("text:c", 1)))
            case "si" | "comment":
                self.length = 0

    def _text(self, length: int) -> None:
        self.length += length
        self.longest = max(self.longest, self.length)

    def _filled(self) -> None:
        self.cells += self.repeats * self.row_repeats
        if self.row > ROWS or self.column > COLUMNS:
            raise too_large(self.name)
