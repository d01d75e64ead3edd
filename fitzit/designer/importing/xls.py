"""Measuring a file in Excel's older format, which is a run of records, each with its type and length."""

import io
import struct

import olefile  # type: ignore[import-untyped]

from ..archives import damaged
from .marks import BookMarks, Marks, Merge
from .table import COLUMNS, ROWS, not_a_table, too_large

_SHEET, _FORMULA, _NUMBERS, _MERGES, _DRAWINGS, _ERROR = 0x809, 0x06, 0xBD, 0xE5, 0xEB, 0x205
# The records that hold a cell: its row and column come first.
_CELLS = (_FORMULA, _NUMBERS, 0xD6, 0xFD, 0x203, 0x204, _ERROR, 0x27E)
_WORKSHEET = 0x10
_AREA = 2 * ROWS * COLUMNS  # of all its sheets, which are read at once


def measure_xls(data: bytes, name: str) -> BookMarks:
    records, book, marks = _records(data, name), BookMarks(), Marks()
    at = area = rows = columns = 0
    while at + 8 <= len(records):
        kind, length, row, column = struct.unpack_from("<4H", records, at)
        body = records[at + 4 : at + 4 + length]
        at += 4 + length
        if kind == _SHEET:
            area, rows, columns = area + rows * columns, 0, 0
            if column == _WORKSHEET:
                marks = book.sheets[len(book.sheets)] = Marks()
        elif kind == _MERGES:
            ranges = struct.iter_unpack("<4H", body[2 : 2 + (len(body) - 2) // 8 * 8])
            marks.merges += (Merge(top, left, low - top + 1, right - left + 1) for top, low, left, right in ranges)
        elif kind == _DRAWINGS:
            book.has_pictures |= b"\x89PNG" in body or b"\xff\xd8\xff" in body
        elif kind in _CELLS:
            cells = (length - 6) // 6 if kind == _NUMBERS else 1
            rows, columns = max(rows, row + 1), max(columns, column + cells)
            if rows > ROWS or columns > COLUMNS or area + rows * columns > _AREA:
                raise too_large(name)
            if _is_error(kind, body):
                marks.errors.append((row, column))
    return book


def _is_error(kind: int, body: bytes) -> bool:
    if kind == _FORMULA:
        return body[6:7] == b"\x02" and body[12:14] == b"\xff\xff"
    return kind == _ERROR and body[7:8] == b"\x01"


def _records(data: bytes, name: str) -> bytes:
    try:
        with olefile.OleFileIO(io.BytesIO(data)) as file:
            for stream in ("Workbook", "Book"):
                if file.exists(stream):
                    return bytes(file.openstream(stream).read())
            locked = file.exists("EncryptedPackage")
    except Exception:  # It raises whatever a damaged table leads it to.
        raise damaged(name) from None
    raise damaged(name) if locked else not_a_table(name)
