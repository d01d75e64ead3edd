"""The sheets that `pack export` writes beside the cards and the objects: details, scales, traits and kinds."""

from collections.abc import Iterator
from typing import Any

from ...base.i18n import Messages
from ...base.text import fold
from ...packs import Place
from .headers import words_of
from .shapes import most
from .table import Draft, Row, Table
from .ticks import answer
from .wording import some

_ = Messages(__file__)

_DETAILS = {
    "id": "id",
    "name": "nombre",
    "language": "idioma",
    "description": "descripcion",
    "author": "autor, autora",
    "license": "licencia, licence",
    "version": "version",
    "keep_to": "keep to, limitar a",
    "back": "reverso",
}
_KEYS = {name: key for key, names in _DETAILS.items() for name in (key, *names.split(", "))}
_COLOUR = "colours."


def _detail(row: Row) -> tuple[str, ...] | None:
    label = row.filled[0]
    if label.startswith(_COLOUR):
        return "colours", label.removeprefix(_COLOUR)
    return ("pack", key) if (key := _KEYS.get(words_of(label))) else None


def has_details(table: Table) -> bool:
    return all(len(row.filled) <= 2 for row in table.rows) and most(map(_detail, table.rows[1:] or table.rows))


def take_details(table: Table, draft: Draft) -> None:
    """A key in each row, with its value beside it."""
    skipped = []
    for row in table.rows:
        if (path := _detail(row)) is None:
            skipped += [row.number] if row is not table.rows[0] else []
        elif len(row.filled) > 1:
            (draft.header if path[0] == "pack" else draft.colours)[path[1]] = row.filled[1]
            draft.places[path] = table.cell(row, max(at for at, cell in enumerate(row.cells) if cell))
    if skipped:
        draft.notes.append(
            _("{file}: skipped rows that it does not know: {rows}.", file=table.name, rows=some(skipped))
        )


def has_entries(table: Table) -> bool:
    """Whether it is headed as an export's scales, traits or kinds are."""
    header = list(map(fold, table.rows[0].cells))
    return "id" in header and not {"text", "texto"} & set(header)


def take_entries(name: str, table: Table, draft: Draft) -> None:
    """Each row is an entry of the table `name`, and each column a key. The pack's check reports wrong ones."""
    entries = draft.lore.setdefault(name, {})
    for row, entry, columns in _entries(table):
        path: tuple[str, ...] = (name, entry.pop("group", "sheet")) if name == "traits" else (name,)
        target = entries.setdefault(path[1], {}) if name == "traits" else entries
        if "varies" in entry and (said := answer(entry["varies"])):
            entry["varies"] = said == "yes"
        if key := entry.pop("id", None):
            target[key] = entry
            draft.places[(*path, key)] = Place(table.name, row.number)
            draft.places |= {(*path, key, field): table.cell(row, at) for field, at in columns.items()}
        elif entry:
            draft.notes.append(_("{file}: skipped a row with no id: {row}.", file=table.name, row=row.number))


def _entries(table: Table) -> Iterator[tuple[Row, dict[str, Any], dict[str, int]]]:
    columns = {fold(cell): at for at, cell in enumerate(table.rows[0].cells) if cell}
    for row in table.rows[1:]:
        yield row, {key: row.cell(at) for key, at in columns.items() if row.cell(at)}, columns
