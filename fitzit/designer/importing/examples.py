"""Cells of examples: «rana, sapo, ajolote = salamandra»."""

from typing import Any

from ...packs import Place
from ...packs.examples import listed
from ...packs.ids import Ids, slug
from .table import Draft


def read_examples(lines: list[str], cell: Place, draft: Draft) -> list[str]:
    """The objects in a cell. What it explains as a known thing is left in the draft."""
    names = []
    for item in listed(lines):
        name, _sign, like = (part.strip() for part in item.partition("="))
        if name and like:
            draft.explained.setdefault(name, (like, cell))
        if any(map(str.isalnum, name)):
            names.append(name)
    return list(dict.fromkeys(names))


def with_explained(lore: dict[str, Any], draft: Draft, language: str) -> dict[str, Any]:
    """The tables, with an object for each name that a cell explains."""
    objects, key = dict(lore.get("objects", {})), "es" if language.startswith("es") else "en"
    ids = Ids(objects)
    for name, (like, cell) in draft.explained.items():
        same = (found for found, entry in objects.items() if entry.get(key) == name)
        object_id = next(same, None) or ids.claim(slug(name).replace("-", "_") or "object")
        objects[object_id] = objects.get(object_id, {}) | {key: name, "like": like}
        draft.places["objects", object_id] = cell
    return lore | {"objects": objects} if objects else lore
