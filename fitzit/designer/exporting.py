"""A pack as a spreadsheet or as JSON, with every field of every card."""

import csv
import io
import json
from pathlib import Path
from typing import Any

from ..base.i18n import Messages
from ..packs import Pack, kind_key
from ..packs.examples import KEYS
from .carrying import Carrier
from .flatten import merged_lore
from .formulas import guard
from .tabulating import Rows, cell_text, lore_sheets
from .writing import NEW_CARD_KEYS, about, card_fields, lowest_format

_ = Messages(__file__)

ENDINGS = (".xlsx", ".csv", ".tsv", ".json")
COLUMNS = {"id": 24, "text": 50, "kind": 14, "when": 50, "copies": 8}  # with their widths
_HEADINGS = {"does_not_fit": "does not fit"}


def export_pack(pack: Pack, path: Path, separator: str = ",", carrier: Carrier | None = None) -> bytes:
    """The bytes of the kind of file that `path` ends in, which is one of `ENDINGS`.

    With a `carrier`, pictures get the paths that they will have in its folder.
    """
    cards = [card_fields(entry, carrier) for entry in pack.entries.values()]
    match path.suffix.lower():
        case ".csv":
            return _delimited(_rows(cards, pack.colours), separator)
        case ".tsv":
            return _delimited(_rows(cards, pack.colours), "\t")
        case ".json":
            return _json(pack, cards, _details(pack, carrier))
    details = _details(pack, carrier) | {f"colours.{kind}": colour for kind, colour in spare_colours(pack).items()}
    sheets = {_("Cards"): _rows(cards, pack.colours), **lore_sheets(merged_lore(pack))}
    return _workbook(sheets | {_("Details"): [["key", "value"], *map(list, details.items())]})


def spare_colours(pack: Pack) -> dict[str, str]:
    """Those of kinds that no card has, and so no row."""
    used = {kind_key(entry.card.kind) for entry in pack.entries.values() if entry.card.kind}
    return {kind: colour for kind, colour in pack.colours.items() if kind not in used}


def _details(pack: Pack, carrier: Carrier | None) -> dict[str, Any]:
    back = pack.back and (carrier.name(pack.back) if carrier else pack.back.written)
    return about(pack) | {key: value for key, value in (("keep_to", pack.keep_to), ("back", back)) if value}


def _rows(cards: list[dict[str, Any]], colours: dict[str, str]) -> Rows:
    # A kind's colour is written once, so that there is one cell to change.
    left = dict(colours)
    cards = [card | {"colour": left.pop(kind_key(card["kind"] or ""), None)} for card in cards]
    used = {key for card in cards for key, value in card.items() if value}
    used |= set(KEYS) if used & set(KEYS) else set()
    keys = [*COLUMNS, *(key for key in (*NEW_CARD_KEYS, "colour") if key in used)]
    return [[_HEADINGS.get(key, key) for key in keys], *([cell_text(card.get(key)) for key in keys] for card in cards)]


def _delimited(rows: Rows, separator: str) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerows(map(guard, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")  # Excel needs the BOM to read UTF-8.


def _workbook(sheets: dict[str, Rows]) -> bytes:
    import xlsxwriter  # type: ignore[import-untyped]

    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        # The text format keeps a cell as text when it is edited, too.
        plain, bold = book.add_format({"num_format": "@"}), book.add_format({"num_format": "@", "bold": True})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for column, cells in enumerate(zip(*rows, strict=True)):
                width = COLUMNS.get(cells[0]) or min(50, max(10, *map(len, cells)) + 2)
                sheet.set_column(column, column, width, plain)
            for row, texts in enumerate(rows):
                for column, cell in enumerate(texts):
                    if cell.startswith("<r>") and cell.endswith("</r>"):
                        # XlsxWriter would take this for markup of its own, and write it unescaped.
                        sheet.write_rich_string(row, column, cell[:1], plain, cell[1:], plain)
                    elif cell:
                        sheet.write_string(row, column, cell, plain if row else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
            sheet.ignore_errors({"number_stored_as_text": "A1:CV1048576"})
    return out.getvalue()


def _json(pack: Pack, cards: list[dict[str, Any]], details: dict[str, Any]) -> bytes:
    tables = ({"colours": pack.colours} if pack.colours else {}) | merged_lore(pack)
    document = {"pack": {"format": lowest_format(details, cards, tables), **details}, "cards": cards, **tables}
    return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()
