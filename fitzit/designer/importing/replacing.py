"""Importing over a pack: what a table cannot hold is kept, and what is dropped stays in a copy of the file."""

import os
import re
import shutil
from itertools import count
from pathlib import Path
from typing import Any

from ...base.i18n import Messages
from ...base.text import fold
from ...packs import Entry, Pack, examine_pack, kind_key
from ..carrying import Carrier
from ..flatten import merged_lore
from ..writing import NEW_CARD_KEYS, about, card_fields
from .notes import field_names
from .table import Draft

_ = Messages(__file__)


class Replaced:
    """The file that an import is about to replace. It need not exist, or be a pack."""

    def __init__(self, path: Path) -> None:
        self.path = path
        pack, faults = examine_pack(path) if path.is_file() else (None, [])
        # A faulty card is about to go. Any other fault could pass into the new pack.
        self.pack = pack if all(fault.card for fault in faults) else None
        self._bad_scripts = {fault.place for fault in faults if fault.code == "script"}

    def details(self, guessed: str) -> dict[str, Any]:
        """Its id, name, author and so on. Between plain Spanish and English, the new cards' words decide."""
        details = about(self.pack) if self.pack else {}
        return details | {"language": guessed} if details.get("language") in ("es", "en") else details

    def lore(self, *, inherited: bool) -> dict[str, Any]:
        if self.pack is None:
            return {}
        return merged_lore(self.pack) if inherited else self.pack.source.lore

    def keep_in(self, draft: Draft, given: dict[str, str], carrier: Carrier) -> None:
        """Give the draft what the pack has and the table has no column for. `given` are the flags' keys of [pack]."""
        if self.pack is None:
            return
        names = field_names()
        kept = [names[key] for key in self._keep_in_cards(self.pack, draft, carrier, "extends" in given)]
        chosen = set(map(kind_key, draft.colours))
        if "colour" in draft.keys:
            chosen |= {kind_key(str(card.get("kind", ""))) for card in draft.cards}
        colours = {kind: colour for kind, colour in self.pack.colours.items() if kind not in chosen}
        if colours:
            draft.colours |= colours
            kept.append(names["colour"])
        back = self.pack.back and carrier.name(self.pack.back)
        for key, value, name in (("keep_to", self.pack.keep_to, "keep_to"), ("back", back, _("the back"))):
            if value and key not in draft.header | given:
                draft.header[key] = value
                kept.append(name)
        if kept:
            what = ", ".join(kept)
            draft.notes.append(
                _("Kept from {file}, as the table has no column for it: {what}.", file=self.path, what=what)
            )

    def _keep_in_cards(self, pack: Pack, draft: Draft, carrier: Carrier, extends: bool) -> list[str]:
        entries = [entry for entry in pack.entries.values() if entry.source is pack.source or not extends]
        by_id, by_text = ({key(entry): entry for entry in entries} for key in (_id, _text))
        keys, kept = [key for key in ("when", *NEW_CARD_KEYS) if key not in draft.keys], set[str]()
        for card in draft.cards:
            # The text comes first: ids that are rows' numbers move when a row is added.
            old = by_text.pop(fold(str(card.get("text", ""))), None)
            if old is None and not (card_id := str(card.get("id", ""))).isdecimal():
                old = by_id.get(card_id)
            fields = card_fields(old, carrier) if old else {}
            if old and self._bad_scripts and old.source.place("cards", old.index, "when") in self._bad_scripts:
                del fields["when"]
            found = {key: fields[key] for key in keys if fields.get(key) and key not in card}
            card |= found
            kept |= found.keys()
        return [key for key in keys if key in kept]

    def keep_copy(self, new: Pack) -> Path | None:
        """Copy the file aside if `new` lacks anything of it, and say where."""
        if not self.path.is_file() or (self.pack and not _loses(self.pack, new)):
            return None
        names = (f"{self.path.name}.bak" if n == 1 else f"{self.path.name}.{n}.bak" for n in count(1))
        copy = next(path for path in map(self.path.with_name, names) if not os.path.lexists(path))
        shutil.copyfile(self.path, copy)
        return copy


def _id(entry: Entry) -> str:
    return entry.card.id


def _text(entry: Entry) -> str:
    return fold(entry.card.text)


def _loses(old: Pack, new: Pack) -> bool:
    return bool(
        re.search(r"(^|\s)#", old.source.text)
        or any(new.source.header.get(key) != value for key, value in old.source.header.items() if key != "format")
        or not _within(old.source.lore, new.source.lore)
        or not _within(old.colours, new.colours)
        or not _within(_cards(old), _cards(new))
    )


def _cards(pack: Pack) -> dict[str, Any]:
    cards = {card_id: card_fields(entry) for card_id, entry in pack.entries.items()}
    return {card_id: {key: value for key, value in card.items() if value} for card_id, card in cards.items()}


def _within(old: Any, new: Any) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and _within(value, new[key]) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return set(map(str, old)) <= set(map(str, new))
    return bool(old == new)
