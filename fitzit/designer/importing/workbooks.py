"""Reading the sheets of Excel and LibreOffice files."""

import io
import re
from datetime import date
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ...errors import FitzitError
from ...i18n import Messages
from ...packs.faults import short
from ...text import clean, fold
from ..archives import damaged, open_zip, read_member
from .delimited import not_a_table
from .headers import find_header
from .table import COLUMNS, ROWS, Row, Table, make_table, too_large

_ = Messages(__file__)

ZIP_START, XLS_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_workbook(data: bytes, name: str, wanted: tuple[str, ...], notes: list[str]) -> list[Table]:
    """The sheets that were asked for, or the one that plainly holds the cards."""
    if data.startswith(ZIP_START):
        _check_extent(data, name)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [_sheet_named(sheet, [sheet.name for sheet in sheets], name) for sheet in wanted]
        names = names or [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        tables = {
            sheet: _table(book, sheet, name if len(sheets) == 1 else f"{name}[{short(sheet)}]") for sheet in names
        }
    except BaseException as error:
        # A Rust panic is not an Exception, and its class cannot be imported.
        if isinstance(error, CalamineError | ValueError | OverflowError) or type(error).__name__ == "PanicException":
            raise damaged(name) from None
        raise
    filled = {sheet: table for sheet, table in tables.items() if table.rows}
    if wanted or len(filled) < 2:
        return list(filled.values())
    headed = [sheet for sheet, table in filled.items() if find_header(table.rows)]
    if len(headed) != 1:
        raise FitzitError(
            _(
                "{file}: several sheets may hold the cards: {sheets}. Choose with --sheet, once for each.",
                file=name,
                sheets=_listed(headed or list(filled)),
            )
        )
    skipped = _listed([sheet for sheet in filled if sheet != headed[0]])
    notes.append(
        _("Took the sheet «{sheet}», and skipped {others} (see --sheet).", sheet=short(headed[0]), others=skipped)
    )
    return [filled[headed[0]]]


def _listed(sheets: list[str]) -> str:
    return ", ".join(f"«{short(sheet)}»" for sheet in sheets)


def _sheet_named(wanted: str, sheets: list[str], name: str) -> str:
    known = {str(number): sheet for number, sheet in enumerate(sheets, 1)} | {fold(sheet): sheet for sheet in sheets}
    if fold(wanted) not in known:
        message = _(
            "{file}: there is no sheet «{sheet}». It has: {sheets}.",
            file=name,
            sheet=short(wanted),
            sheets=_listed(sheets),
        )
        raise FitzitError(message)
    return known[fold(wanted)]


def _table(book: CalamineWorkbook, sheet: str, name: str) -> Table:
    rows = book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
    return make_table(name, (Row(number, list(map(_text, row))) for number, row in enumerate(rows, 1)))


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat() if isinstance(value, date) else clean(str(value))


def _check_extent(data: bytes, name: str) -> None:
    """The reader sets memory aside for every cell up to the last, so one stray far cell would exhaust it."""
    with open_zip(data, name) as archive:
        if not any(member.startswith("xl/") or member == "content.xml" for member in archive.namelist()):
            raise not_a_table(name)
        for member in archive.infolist():
            content = read_member(archive, member)
            if member.filename == "mimetype" and b"spreadsheet" not in content:
                raise not_a_table(name)
            if member.filename.endswith(".xml"):
                parser = expat.ParserCreate()
                parser.StartElementHandler = _Extent(name).start
                try:
                    parser.Parse(content, True)
                except (expat.ExpatError, LookupError):
                    raise damaged(name) from None


class _Extent:
    """Follows the position in a sheet: xlsx names each cell, and ods counts repeats."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.row = self.column = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "table" | "sheetData":
                self.row = 0
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "table-row":
                self.row, self.column = self.row + int(attributes.get("table:number-rows-repeated", 1)), 0
            case "c" if cell := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                self.row = int(cell[2])
                self.column = sum((ord(sign) - 64) * 26**at for at, sign in enumerate(reversed(cell[1][:4])))
            case "c" | "table-cell" | "covered-table-cell":
                self.column += int(attributes.get("table:number-columns-repeated", 1))
                if "office:value-type" in attributes:
                    self.check()
            case "v" | "is" | "p":
                self.check()

    def check(self) -> None:
        if self.row > ROWS or self.column > COLUMNS:
            raise too_large(self.name)
