"""A pack as a spreadsheet or as JSON, with every field of every card."""

import csv
import io
import json
from pathlib import Path

from ..base.i18n import Messages
from ..packs import Pack
from ..packs.limits import FORMAT_ALONE
from .flatten import merged_lore
from .formulas import guard
from .writing import about, card_fields

_ = Messages(__file__)

ENDINGS = (".xlsx", ".csv", ".tsv", ".json")
COLUMNS = {"id": 24, "text": 50, "kind": 14, "when": 50, "copies": 8}  # with their widths


def export_pack(pack: Pack, path: Path, separator: str = ",") -> bytes:
    """The bytes of the kind of file that `path` ends in, which is one of `ENDINGS`."""
    match path.suffix.lower():
        case ".csv":
            return _delimited(pack, separator)
        case ".tsv":
            return _delimited(pack, "\t")
        case ".json":
            return _json(pack)
    return _workbook(pack)


def _rows(pack: Pack) -> list[list[str]]:
    cards = map(card_fields, pack.entries.values())
    return [list(COLUMNS), *([str(card[column] or "") for column in COLUMNS] for card in cards)]


def _delimited(pack: Pack, separator: str) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerows(map(guard, row) for row in _rows(pack))
    return out.getvalue().encode("utf-8-sig")  # Excel needs the BOM to read UTF-8.


def _workbook(pack: Pack) -> bytes:
    import xlsxwriter  # type: ignore[import-untyped]

    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        sheet = book.add_worksheet(_("Cards"))
        # The text format keeps a cell as text when it is edited, too.
        plain, bold = book.add_format({"num_format": "@"}), book.add_format({"num_format": "@", "bold": True})
        for column, width in enumerate(COLUMNS.values()):
            sheet.set_column(column, column, width, plain)
        for row, cells in enumerate(_rows(pack)):
            for column, cell in enumerate(cells):
                if cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter would take this for markup of its own, and write it unescaped.
                    sheet.write_rich_string(row, column, cell[:1], plain, cell[1:], plain)
                elif cell:
                    sheet.write_string(row, column, cell, plain if row else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(pack.entries), len(COLUMNS) - 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:E1048576"})
    return out.getvalue()


def _json(pack: Pack) -> bytes:
    document = {
        "pack": {"format": FORMAT_ALONE, **about(pack)},
        "cards": [card_fields(entry) for entry in pack.entries.values()],
        **merged_lore(pack),
    }
    return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()
