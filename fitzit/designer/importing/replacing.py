"""Importing over a pack: what a table cannot hold is kept, and what is dropped stays in a copy of the file."""

import os
import re
import shutil
from itertools import count
from pathlib import Path
from typing import Any

from ...packs import Pack, examine_pack
from ..flatten import merged_lore
from ..writing import about


class Replaced:
    """The file that an import is about to replace. It need not exist, or be a pack."""

    def __init__(self, path: Path) -> None:
        self.path = path
        pack, faults = examine_pack(path) if path.is_file() else (None, [])
        # A faulty card is about to go. Any other fault could pass into the new pack.
        self.pack = pack if all(fault.card for fault in faults) else None

    def details(self, guessed: str) -> dict[str, Any]:
        """Its id, name, author and so on. Between plain Spanish and English, the new cards' words decide."""
        details = about(self.pack) if self.pack else {}
        return details | {"language": guessed} if details.get("language") in ("es", "en") else details

    def lore(self, *, inherited: bool) -> dict[str, Any]:
        if self.pack is None:
            return {}
        return merged_lore(self.pack) if inherited else self.pack.source.lore

    def keep_copy(self, new: Pack) -> Path | None:
        """Copy the file aside if `new` lacks anything of it, and say where."""
        if not self.path.is_file() or (self.pack and not _loses(self.pack, new)):
            return None
        names = (f"{self.path.name}.bak" if n == 1 else f"{self.path.name}.{n}.bak" for n in count(1))
        copy = next(path for path in map(self.path.with_name, names) if not os.path.lexists(path))
        shutil.copyfile(self.path, copy)
        return copy


def _loses(old: Pack, new: Pack) -> bool:
    return bool(
        re.search(r"(^|\s)#", old.source.text)
        or any(new.source.header.get(key) != value for key, value in old.source.header.items())
        or any(new.source.lore.get(name) != table for name, table in old.source.lore.items())
        or not _entries(old) <= _entries(new)
    )


def _entries(pack: Pack) -> set[object]:
    return {(entry.card, entry.copies) for entry in pack.entries.values()}
