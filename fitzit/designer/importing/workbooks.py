"""Reading the sheets of Excel and LibreOffice files."""

import io
from datetime import date

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.text import fold
from ...packs.faults import short
from ..archives import damaged, open_zip, read_member
from .extent import Extent, measure_xls
from .headers import find_header
from .table import Row, Table, make_table, not_a_table

_ = Messages(__file__)

ZIP_START, XLS_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_workbook(data: bytes, name: str, wanted: tuple[str, ...], notes: list[str]) -> list[Table]:
    """The sheets that were asked for, or the one that plainly holds the cards."""
    if data.startswith(ZIP_START):
        _check_contents(data, name)
    else:
        measure_xls(data, name)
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
                sheets=_quoted(headed or list(filled)),
            )
        )
    skipped = _quoted([sheet for sheet in filled if sheet != headed[0]])
    notes.append(
        _("Took the sheet «{sheet}», and skipped {others} (see --sheet).", sheet=short(headed[0]), others=skipped)
    )
    return [filled[headed[0]]]


def _quoted(sheets: list[str]) -> str:
    return ", ".join(f"«{short(sheet)}»" for sheet in sheets)


def _sheet_named(wanted: str, sheets: list[str], name: str) -> str:
    known = {str(number): sheet for number, sheet in enumerate(sheets, 1)} | {fold(sheet): sheet for sheet in sheets}
    if fold(wanted) not in known:
        message = _(
            "{file}: there is no sheet «{sheet}». It has: {sheets}.",
            file=name,
            sheet=short(wanted),
            sheets=_quoted(sheets),
        )
        raise FitzitError(message)
    return known[fold(wanted)]


def _table(book: CalamineWorkbook, sheet: str, name: str) -> Table:
    rows = book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
    filled = ((number, row) for number, row in enumerate(rows, 1) if row.count("") < len(row))
    return make_table(name, (Row.of(number, list(map(_text, row))) for number, row in filled))


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat() if isinstance(value, date) else str(value)


def _check_contents(data: bytes, name: str) -> None:
    extent = Extent(name)
    with open_zip(data, name) as archive:
        if not any(member.startswith("xl/") or member == "content.xml" for member in archive.namelist()):
            raise not_a_table(name)
        for member in archive.infolist():
            content = read_member(archive, member)
            if member.filename == "mimetype" and b"spreadsheet" not in content:
                raise not_a_table(name)
            if member.filename.endswith(".xml"):
                extent.measure(content)
