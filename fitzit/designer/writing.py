"""Writing pack files, and never over another unasked."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import tomli_w

from ..base.errors import FitzitError, SetupError
from ..base.files import write_atomically
from ..base.i18n import Messages
from ..base.text import clean
from ..packs import Entry, Pack, limits
from ..packs.finding import MAIN_FILE
from ..packs.ids import slug
from ..packs.loading import examine_source
from ..packs.looks import Picture
from ..packs.source import Source
from .carrying import Carrier

_ = Messages(__file__)

NEW_CARD_KEYS = ("fits", "does_not_fit", "picture", "icon")
_ABOUT = ("id", "name", "language", "description", "author", "license", "version")


def pack_toml(header: dict[str, Any], cards: Iterable[dict[str, Any]], lore: dict[str, Any]) -> str:
    # Card by card, because tomli-w would put short cards in one inline list, which is harder to edit.
    blocks = [tomli_w.dumps({"pack": header}), *map(card_toml, cards)]
    return "\n".join([*blocks, tomli_w.dumps(lore)] if lore else blocks)


def lowest_format(header: Mapping[str, Any], cards: Iterable[Mapping[str, Any]], tables: Mapping[str, Any]) -> int:
    """The format to write, so that an older release reads what it can, and asks for an upgrade otherwise.

    `tables` are the file's other tables: objects, colours and so on.
    """
    objects = [entry for entry in tables.get("objects", {}).values() if isinstance(entry, dict)]
    is_new = (
        any(key in header for key in ("extends", "keep_to", "back"))
        or any(key in card for card in cards for key in NEW_CARD_KEYS)
        or bool(tables.get("colours"))
        or any("like" in entry for entry in objects)
    )
    return limits.FORMAT if is_new else limits.FORMAT_ALONE


def card_toml(card: dict[str, Any]) -> str:
    return "[[cards]]\n" + tomli_w.dumps(card)


def about(pack: Pack) -> dict[str, Any]:
    """The keys of [pack] that describe it, and hold whatever its cards are."""
    return {key: pack.source.header[key] for key in _ABOUT if key in pack.source.header}


def card_fields(entry: Entry, carrier: Carrier | None = None) -> dict[str, Any]:
    """The five that every card has, and those of `NEW_CARD_KEYS` that it uses. A `carrier` names its pictures."""
    card, examples = entry.card, entry.examples
    fields = {"id": card.id, "text": card.text, "kind": card.kind, "when": entry.script, "copies": entry.copies}
    looks = [
        (carrier.name(look) if carrier else look.written) if isinstance(look, Picture) else look
        for look in (entry.picture, entry.icon)
    ]
    values = [list(examples.fits), list(examples.does_not_fit), *looks]
    return fields | {key: value for key, value in zip(NEW_CARD_KEYS, values, strict=True) if value}


def pack_file(given: Path) -> Path:
    """The TOML file that a user means by a file name, with or without its ending, or by a folder."""
    if given.is_dir():
        return given / MAIN_FILE
    if given.suffix.lower() not in ("", ".toml"):
        raise SetupError(_("{file}: a pack's file name ends in .toml.", file=given))
    return given if given.suffix else given.with_name(f"{given.name}.toml")


def default_name(path: Path) -> str:
    stem = path.resolve().parent.name if path.name == MAIN_FILE else path.stem
    name = clean(stem.replace("_", " ").replace("-", " "))[:100] or "pack"
    return name[0].upper() + name[1:]


def default_id(name: str) -> str:
    return slug(slug(name).replace("ñ", "n").encode("ascii", "ignore").decode()) or "pack"


def refuse_bad_flags(path: Path, given: dict[str, str]) -> Pack | None:
    """Raise `SetupError` if the keys of [pack] that came from flags are wrong. Returns the pack that they extend.

    It names no line, as no file exists yet.
    """
    header = {"id": "pack", "name": "pack", "language": "es"} | given
    pack, faults = examine_source(Source(path, pack_toml(header, [{"text": "card"}], {})))
    if faults:
        raise SetupError("\n".join(fault.message if fault.place.file == str(path) else str(fault) for fault in faults))
    return pack.parent


def refuse_too_large(text: str, file: Path) -> None:
    if len(text.encode(errors="ignore")) > limits.FILE_MEGABYTES * limits.MEGABYTE:
        message = _("{file}: the pack would be over {limit} MB. Split it.", file=file, limit=limits.FILE_MEGABYTES)
        raise FitzitError(message)


def refuse_overwrite(path: Path, *, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise FitzitError(_("{file} already exists. Choose another name, or add --force to replace it.", file=path))


def write_file(path: Path, data: bytes, *, force: bool) -> None:
    refuse_overwrite(path, force=force)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)
