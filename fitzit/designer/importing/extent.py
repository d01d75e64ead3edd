"""Measuring a workbook before it is read.

The reader sets memory aside for every cell up to the last, and copies a shared text into each cell that
uses it. So a small file with one stray far cell, or one text many times over, could exhaust the memory.
"""

import io
import re
import struct
from xml.parsers import expat

import olefile  # type: ignore[import-untyped]

from ...packs.limits import MEGABYTE
from ..archives import damaged
from .table import COLUMNS, ROWS, not_a_table, too_large

_MOST_TEXT = 500 * MEGABYTE  # the longest text times the filled cells, which is far above the true sum
# The records of an .xls file that start a sheet, and that hold a cell: its row and column come first.
_XLS_SHEET, _XLS_NUMBERS = 0x809, 0xBD
_XLS_CELLS = (0x06, _XLS_NUMBERS, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E)
_XLS_AREA = 2 * ROWS * COLUMNS  # of all its sheets, which are read at once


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


def measure_xls(data: bytes, name: str) -> None:
    """The same for Excel's older format, which is a run of records, each with its type and length."""
    records = _xls_records(data, name)
    at = area = rows = columns = 0
    while at + 8 <= len(records):
        kind, length, row, column = struct.unpack_from("<4H", records, at)
        at += 4 + length
        if kind == _XLS_SHEET:
            area, rows, columns = area + rows * columns, 0, 0
        elif kind in _XLS_CELLS:
            cells = (length - 6) // 6 if kind == _XLS_NUMBERS else 1
            rows, columns = max(rows, row + 1), max(columns, column + cells)
            if rows > ROWS or columns > COLUMNS or area + rows * columns > _XLS_AREA:
                raise too_large(name)


def _xls_records(data: bytes, name: str) -> bytes:
    try:
        with olefile.OleFileIO(io.BytesIO(data)) as file:
            for stream in ("Workbook", "Book"):
                if file.exists(stream):
                    return bytes(file.openstream(stream).read())
            locked = file.exists("EncryptedPackage")
    except Exception:  # It raises whatever a damaged table leads it to.
        raise damaged(name) from None
    raise damaged(name) if locked else not_a_table(name)
