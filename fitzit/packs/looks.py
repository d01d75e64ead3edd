"""How a pack's cards look: their pictures, icons and colours, and their back."""

import unicodedata
from collections.abc import Iterable
from typing import Any

from ..base.i18n import Messages
from . import limits
from .colours import KIND_COLOURS, colour_names, colours_for, contrast, ink_on, read_colour
from .faults import Fault, KeyPath, short, suggestion
from .kinds import kind_key
from .picture_files import Folder, Picture, PictureError
from .source import Source, text_at

__all__ = [
    "KIND_COLOURS",
    "Folder",
    "Looks",
    "Picture",
    "PictureError",
    "colours_for",
    "contrast",
    "ink_on",
    "is_emoji",
    "read_colour",
]

_ = Messages(__file__)

_JOINER = "\u200d"


def is_emoji(text: str) -> bool:
    """Whether an icon is a few emoji or signs, and so neither a path nor a word."""
    if len(text) > 40 or any(sign in "./\\:" for sign in text) or (len(text) > 1 and sum(map(str.isalpha, text)) > 1):
        return False
    signs = sum(_share(sign) for before, sign in zip(" " + text, text, strict=False) if before != _JOINER)
    return 0 < signs <= limits.ICON_SIGNS


def _share(sign: str) -> float:
    """How much of one emoji a character is: a flag takes two, and a skin tone or a joiner adds nothing."""
    if "\U0001f1e6" <= sign <= "\U0001f1ff":
        return 0.5
    return 0 if "\U0001f3fb" <= sign <= "\U0001f3ff" or unicodedata.category(sign) in ("Mn", "Me", "Cf", "Zs") else 1


class Looks:
    """Reads the looks that one file writes. An absent key keeps what is inherited, and an empty one clears it."""

    def __init__(self, source: Source, faults: list[Fault]) -> None:
        self.source = source
        self.faults = faults
        self.folder = Folder(source.path.parent)
        self.found: dict[KeyPath, Picture] = {}

    def picture(self, table: dict[str, Any], path: KeyPath, inherited: Picture | None) -> Picture | None:
        written = text_at(table, str(path[-1]))
        if not written or len(written) > limits.PATH:
            return inherited if written is None else None
        if is_emoji(written) and not written.isascii():
            message = _('An emoji is not a picture. On a card, write: icon = "{icon}"', icon=written)
            self.faults.append(self.source.fault(path, "picture", message))
            return None
        try:
            self.found[path] = self.folder.picture(written)
        except PictureError as error:
            self.faults.append(self.source.fault(path, "picture", str(error)))
        return self.found.get(path)

    def icon(self, table: dict[str, Any], path: KeyPath, inherited: Picture | str | None) -> Picture | str | None:
        written = text_at(table, "icon")
        if written is None:
            return inherited
        if is_emoji(written):
            return written
        if written and not any(sign in written for sign in "./\\:"):
            message = _(
                "«{icon}» is not an icon. Give up to {limit} emoji, such as 🐸, or a picture's file, such as frog.png.",
                icon=short(written),
                limit=limits.ICON_SIGNS,
            )
            self.faults.append(self.source.fault(path, "picture", message))
            return None
        return self.picture(table, path, None)

    def colours(self, inherited: dict[str, str]) -> dict[str, str]:
        colours = dict(inherited)
        for kind, written in written_colours(self.source):
            if not written:
                colours.pop(kind_key(kind), None)
            elif colour := read_colour(written):
                colours[kind_key(kind)] = colour
            elif len(self.faults) <= limits.FAULTS:
                self.faults.append(self.source.fault(("colours", kind), "colour", not_a_colour(written)))
        return colours


def written_colours(source: Source) -> Iterable[tuple[str, str]]:
    table = source.data.get("colours")
    return [(kind, text) for kind, text in table.items() if isinstance(text, str)] if isinstance(table, dict) else ()


def not_a_colour(written: str) -> str:
    message = _(
        "«{colour}» is not a colour. Give a name, such as light blue, or a code, such as #1565c0.",
        colour=short(written),
    )
    return message + suggestion(written, colour_names())
