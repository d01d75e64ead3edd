"""The traits and objects of a pack and of those that it extends, as one file would hold them."""

from typing import Any

from ..packs import Pack

_LABELS = ("yes", "maybe", "seldom", "no", "never")


def merged_lore(pack: Pack) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for tables in pack.tables:
        for name, table in tables.items():
            target = merged.setdefault(name, {})
            for key, entry in table.items():
                target[key] = _amended(name, target[key], entry) if key in target else entry
    return merged


def _amended(table: str, old: Any, new: Any) -> Any:
    if table == "traits":
        old, new = (
            {word: {} for word in words_in(group)} if not isinstance(group, dict) else group for group in (old, new)
        )
        return {trait: old.get(trait, {}) | new.get(trait, {}) for trait in old | new}
    if table == "objects" and new.get("kind", old.get("kind")) != old.get("kind"):
        return new  # Another object, which happens to have the same id.
    relabelled = {word for label in _LABELS for word in words_in(new.get(label, ""))}
    labels = {
        label: [word for word in words_in(old.get(label, "")) if word not in relabelled] + words_in(new.get(label, ""))
        for label in _LABELS
        if label in old or label in new
    }
    return old | new | labels


def words_in(value: str | list[str]) -> list[str]:
    return (value if isinstance(value, str) else " ".join(value)).replace(",", " ").split()
