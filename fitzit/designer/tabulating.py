"""A pack's own objects, kinds, traits and scales as sheets: a row for each, and a column for each key."""

from typing import Any

from ..base.i18n import Messages
from .flatten import words_in

_ = Messages(__file__)

Rows = list[list[str]]


def lore_sheets(lore: dict[str, Any]) -> dict[str, Rows]:
    entries = {
        name: [{"id": key, **entry} for key, entry in table.items()] for name, table in lore.items() if name != "traits"
    }
    sheets = {
        _("Objects"): _rows(entries.get("objects", []), "id", "es", "en", "kind", "like", "yes", "no"),
        _("Kinds of object"): _rows(entries.get("kinds", []), "id", "kind"),
        _("Traits"): _rows(_traits(lore.get("traits", {})), "group", "id", "es", "en"),
        _("Scales"): _rows(entries.get("scales", []), "id", "steps"),
    }
    return {name: rows for name, rows in sheets.items() if len(rows) > 1}


def cell_text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return ", ".join(value) if isinstance(value, list) else str(value or "")


def _traits(groups: dict[str, Any]) -> list[dict[str, Any]]:
    traits = []
    for group, members in groups.items():
        entries = members if isinstance(members, dict) else {word: {} for word in words_in(members)}
        traits += [{"group": group, "id": key, **entry} for key, entry in entries.items()] or [{"group": group}]
    return traits


def _rows(entries: list[dict[str, Any]], *first: str) -> Rows:
    keys = list(dict.fromkeys([*first, *(key for entry in entries for key in entry)]))
    return [keys, *([cell_text(entry.get(key)) for key in keys] for entry in entries)]
