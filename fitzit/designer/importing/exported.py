"""Reading the JSON that `pack export` writes, or a JSON list of cards."""

import json
from typing import Any

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...packs import limits
from ...packs.faults import short
from ...packs.source import LORE_TABLES, cleaned
from .table import Draft

_ = Messages(__file__)


def read_json(text: str, name: str) -> Draft:
    try:
        data = _without_nulls(cleaned(json.loads(text)))
    except json.JSONDecodeError as error:
        message = _(
            "{file}:{line}: this is not valid JSON, at column {column}.",
            file=name,
            line=error.lineno,
            column=error.colno,
        )
        raise FitzitError(message) from None
    except (RecursionError, ValueError):
        message = _("{file}: it nests more than {limit} deep, or has a huge number.", file=name, limit=limits.NESTING)
        raise FitzitError(message) from None
    data = data if isinstance(data, dict) else {"cards": data}
    cards, header = data.get("cards"), data.get("pack", {})
    if not isinstance(cards, list) or not isinstance(header, dict) or not all(isinstance(c, dict | str) for c in cards):
        raise FitzitError(_("{file}: it must have a list «cards», each with its «text».", file=name))
    draft = Draft(
        cards=[card if isinstance(card, dict) else {"text": card} for card in cards],
        header=header,
        lore={table: data[table] for table in LORE_TABLES if isinstance(data.get(table), dict)},
    )
    draft.keys = {key for card in draft.cards for key in card} | {"when"}
    if isinstance(data.get("colours"), dict):
        draft.colours = data.pop("colours")
        draft.keys.add("colour")
    if others := [key for key in data if key not in ("pack", "cards", *draft.lore)]:
        draft.notes.append(_("Skipped the keys: {keys}.", keys=short(", ".join(others), 200)))
    return draft


def _without_nulls(value: Any) -> Any:
    """The data with its nulls left out, since TOML has none."""
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value if item is not None] if isinstance(value, list) else value
