"""What each sheet of a workbook is for."""

import re

from msgspec import Struct

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.quoting import quoted
from ...packs.faults import short
from .details import has_details, has_entries
from .forms import form_header
from .grids import Grid, find_grid
from .headers import fields, find_header, words_of
from .object_headers import object_columns
from .shapes import are_cards
from .table import Choices, Table
from .wording import quoted_list

_ = Messages(__file__)

_ENTRIES = {
    "scales": "scales|escalas",
    "traits": "traits|rasgos",
    "kinds": "kinds( of objects?)?|clases( de objetos?)?",
}
_DETAILS = "details|datos|detalles|pack|mazo|ajustes|settings"
_OBJECTS = r"((mis|los|my|the|lista de) )?(objetos?|objects?|cosas|things)( propios)?"
_NOTES = "read ?me|leeme|instrucciones|instructions|notas|notes|ayuda|help|portada"
_CARDS = r"((mis|las|my|the) )?(cartas|cards|tarjetas)"


class Sheets(Struct):
    """`entries` are the scales, traits and kinds, by the name of their table in a pack."""

    cards: list[Table] = []
    grids: list[Grid] = []
    objects: list[Table] = []
    details: list[Table] = []
    entries: dict[str, Table] = {}


def sort_sheets(chosen: list[Table], others: list[Table], choices: Choices, file: str, notes: list[str]) -> Sheets:
    """`chosen` are the ones that --sheet names. Of the `others`, those that plainly go with the cards are taken."""
    sheets, asked = Sheets(), bool(chosen)
    chosen = [table for table in chosen if table.rows]
    rest = [table for table in others if not _is_companion(table, sheets)]
    if len(chosen) > 1:
        chosen = [table for table in chosen if not _is_companion(table, sheets)]
    if not (asked or rest) and sheets.objects:
        rest = [sheets.objects.pop(0)]  # With no other sheet, it must have the cards too.
    for table in chosen if asked else rest:
        # --column speaks of the cards' own sheet.
        plain = bool(choices.columns) and not choices.grid and not sheets.cards
        if grid := None if plain else find_grid(table, choices.grid, choices.first_row):
            sheets.grids.append(grid)
        else:
            sheets.cards.append(table)
    if not asked and len(sheets.cards) + len(sheets.grids) > 1:
        candidates, sheets.cards = sheets.cards, _likeliest(sheets.cards, bool(sheets.grids), file)
        if skipped := [table.sheet for table in candidates if table not in sheets.cards]:
            taken = (sheets.cards or [sheets.grids[0].table])[0].sheet
            message = _(
                "Took the sheet «{sheet}», and skipped {others} (see --sheet).",
                sheet=short(taken),
                others=quoted_list(skipped),
            )
            notes.append(message)
    return sheets


def _is_companion(table: Table, sheets: Sheets) -> bool:
    """Files it among `sheets` if its name and its shape agree: «Objetos» may be a sheet of cards about objects."""
    name = words_of(table.sheet)
    entries = next((key for key, names in _ENTRIES.items() if re.fullmatch(names, name)), None)
    if entries and has_entries(table):
        sheets.entries[entries] = table
    elif re.fullmatch(_DETAILS, name) and has_details(table):
        sheets.details.append(table)
    elif _has_objects(table, named=re.fullmatch(_OBJECTS, name) is not None):
        sheets.objects.append(table)
    else:
        return False
    return True


def _has_objects(table: Table, *, named: bool) -> bool:
    headers = [object_columns(row) for row in table.rows[:5]]
    if any({"name", "like"} <= columns.keys() for columns in headers):
        return bool(table.sheet)
    if not named or any(columns.keys() & {"name", "es", "en"} for columns in headers):
        return named
    header = find_header(table.rows)
    return not (header and "text" in fields(header)) and not are_cards([row.filled[0] for row in table.rows])


def _likeliest(tables: list[Table], beside_grid: bool, file: str) -> list[Table]:
    headed = [table for table in tables if find_header(table.rows) or form_header(table.rows)]
    named = [table for table in tables if re.fullmatch(_CARDS, words_of(table.sheet))]
    if len(others := [table for table in tables if not re.fullmatch(_NOTES, words_of(table.sheet))]) == 1:
        named = named or (others if len(tables) > 1 else [])
    if beside_grid and not headed:
        return named or [table for table in tables if are_cards([row.filled[0] for row in table.rows])]
    if len(headed or named) == 1:
        return headed or named
    names = [table.sheet for table in headed or tables]
    message = _(
        "{file}: several sheets may hold the cards: {sheets}. Choose with --sheet, once for each.",
        file=file,
        sheets=quoted_list(names, len(names)),
    )
    flags = " ".join(f"--sheet {quoted(short(name))}" for name in names)
    raise FitzitError(f"{message}\n  fitzit pack import {quoted(file)} {flags}")
