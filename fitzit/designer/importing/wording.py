"""Lists in the notes, which stay short however long the table is."""

from collections.abc import Iterable

from ...base.i18n import Messages
from ...packs.faults import short

_ = Messages(__file__)

LISTED = 12


def some(items: Iterable[object], most: int = LISTED) -> str:
    every = list(dict.fromkeys(map(str, items)))
    shown = ", ".join(every[:most])
    return shown if len(every) <= most else _("{rows} and {n} more", rows=shown, n=len(every) - most)


def quoted_list(texts: Iterable[str], most: int = LISTED) -> str:
    return some((f"«{short(text, 40)}»" for text in texts), most)
