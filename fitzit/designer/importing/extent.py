"""Measuring an xlsx or ods workbook before it is read, and noting its marks on the way.

The reader sets memory aside for every cell up to the last, and copies a shared text into each cell that
uses it. So a small file with one stray far cell, or one text many times over, could exhaust the memory.
"""

import re
from pathlib import PurePosixPath
from xml.parsers import expat

from ...packs.limits import MEGABYTE
from ..archives import damaged
from .marks import Marks, Merge
from .table import COLUMNS, ROWS, too_large

_MOST_TEXT = 500 * MEGABYTE  # the longest text times the filled cells, which is far above the true sum


class Extent:
    """Follows the position in each sheet: xlsx names each cell, and ods counts repeats."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.row = self.column = self.cells = self.length = self.longest = 0
        self.row_repeats = self.repeats = 1
        self._marks = Marks()
        self._sheets: dict[str | int, Marks] = {}
        # An xlsx sheet's name leads to a link, and the link to a part.
        self._links: dict[str, str] = {}
        self._targets: dict[str, str] = {}
        self._parts: dict[str, Marks] = {}

    def measure(self, xml: bytes, part: str) -> None:
        self.row = self.column = self.length = 0
        self._marks = self._parts[PurePosixPath(part).name] = Marks()
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._text(len(text))
        try:
            parser.Parse(xml, True)
        except (expat.ExpatError, LookupError):
            raise damaged(self.name) from None
        if self.cells * self.longest > _MOST_TEXT:
            raise too_large(self.name)

    @property
    def sheets(self) -> dict[str | int, Marks]:
        linked = {name: self._parts.get(self._targets.get(link, ""), Marks()) for name, link in self._links.items()}
        return self._sheets | linked

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "table" | "sheetData":
                self.row = 0
                if "table:name" in attributes:
                    self._marks = self._sheets[attributes["table:name"]] = Marks()
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "table-row":
                self.row_repeats = int(attributes.get("table:number-rows-repeated", 1))
                self.row, self.column = self.row + self.row_repeats, 0
            case "c" | "table-cell" | "covered-table-cell":
                self._cell(attributes)
            case "v" | "is" | "p":
                self._filled()
            case "s":
                self._text(int(attributes.get("text:c", 1)))
            case "si" | "comment":
                self.length = 0
            case "mergeCell":
                first, _colon, last = attributes.get("ref", "").partition(":")
                if (start := _position(first)) and (end := _position(last)):
                    size = end[0] - start[0] + 1, end[1] - start[1] + 1
                    self._marks.merges.append(Merge(start[0] - 1, start[1] - 1, *size))
            case "sheet" if link := next((value for key, value in attributes.items() if key.endswith(":id")), None):
                self._links[attributes.get("name", "")] = link
            case "Relationship":
                self._targets[attributes.get("Id", "")] = PurePosixPath(attributes.get("Target", "")).name

    def _cell(self, attributes: dict[str, str]) -> None:
        self.repeats, self.length = int(attributes.get("table:number-columns-repeated", 1)), 0
        self.row, self.column = _position(attributes.get("r", "")) or (self.row, self.column + self.repeats)
        if "office:value-type" in attributes:
            self._filled()
        at = self.row - self.row_repeats, self.column - self.repeats
        if attributes.get("t") == "e" or attributes.get("calcext:value-type") == "error":
            self._marks.errors.append(at)
        size = [int(attributes.get(f"table:number-{side}-spanned", 1)) for side in ("rows", "columns")]
        if size != [1, 1]:
            self._marks.merges.append(Merge(*at, *size))

    def _text(self, length: int) -> None:
        self.length += length
        self.longest = max(self.longest, self.length)

    def _filled(self) -> None:
        self.cells += self.repeats * self.row_repeats
        if self.row > ROWS or self.column > COLUMNS:
            raise too_large(self.name)


def _position(address: str) -> tuple[int, int] | None:
    """The row and column of «C7», counting from 1."""
    cell = re.fullmatch(r"([A-Z]+)(\d+)", address.upper())
    if cell is None:
        return None
    return int(cell[2]), sum((ord(sign) - 64) * 26**at for at, sign in enumerate(reversed(cell[1][:4])))
