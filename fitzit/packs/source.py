"""One pack file, as it was written."""

from functools import cached_property
from pathlib import Path
from typing import Any

from ..base.files import decode_text, describe_os_error
from ..base.i18n import Messages
from ..base.text import clean
from . import limits
from .faults import Fault, KeyPath, PackError, Place, short
from .ids import Ids

_ = Messages(__file__)

LORE_TABLES = ("scales", "traits", "kinds", "objects")


class Source:
    """A parsed file with every text cleaned. `name` is what messages call it."""

    def __init__(self, path: Path, text: str, name: str | None = None) -> None:
        self.path = path
        self.text = text
        self.name = name or str(path)
        self.data = self._parse()
        self._check_size_and_format()

    @classmethod
    def read(cls, path: Path, name: str | None = None) -> "Source":
        return cls(path, decode_text(read_within(path, limits.FILE_MEGABYTES, name)), name)

    @property
    def header(self) -> dict[str, Any]:
        header = self.data.get("pack")
        return header if isinstance(header, dict) else {}

    @property
    def cards(self) -> list[Any]:
        cards = self.data.get("cards")
        return cards if isinstance(cards, list) else []

    @property
    def lore(self) -> dict[str, Any]:
        return {name: table for name in LORE_TABLES if isinstance(table := self.data.get(name), dict) and table}

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        from .lines import key_lines

        return key_lines(self.text)

    def place(self, *path: str | int) -> Place:
        """Where a key is written or, if it is not, the nearest table that should hold it."""
        while path and path not in self._lines:
            path = path[:-1]
        return Place(self.name, self._lines.get(path, 1))

    def fault(self, path: KeyPath, code: str, message: str, *, warning: bool = False) -> Fault:
        card = None
        if len(path) > 1 and path[0] == "cards" and isinstance(path[1], int):
            card = self._card_label(path[1])
        return Fault(self.place(*path), code, message, card, warning)

    def _card_label(self, index: int) -> str:
        card = self.cards[index]
        if card_id := text_at(card, "id"):
            return short(card_id)
        return f"«{short(text, 40)}»" if (text := text_at(card, "text")) else _("card {number}", number=index + 1)

    def _parse(self) -> dict[str, Any]:
        import tomli

        try:
            data: dict[str, Any] = cleaned(tomli.loads(self.text))
        except tomli.TOMLDecodeError as error:
            from .syntax import syntax_fault

            raise PackError(syntax_fault(self.name, self.text, error)) from None
        except RecursionError:
            message = _("Lists or tables are nested more than {limit} deep. Flatten them.", limit=limits.NESTING)
            raise PackError(Fault(Place(self.name), "limit", message)) from None
        except ValueError:
            message = _("A number has far too many digits. Shorten it, or put it between quotes.")
            raise PackError(Fault(Place(self.name), "limit", message)) from None
        return data

    def _check_size_and_format(self) -> None:
        version = self.header.get("format")
        if isinstance(version, int) and version > limits.FORMAT:
            message = _(
                "This pack is in format {found}, and this fitzit reads up to format {known}. Upgrade fitzit.",
                found=version,
                known=limits.FORMAT,
            )
            raise PackError(self.fault(("pack", "format"), "newer_format", message))
        if len(self.cards) > limits.CARDS:
            raise PackError(too_many_cards(self.name, len(self.cards)))


def too_many_cards(file: str, count: int) -> Fault:
    message = _("There are {count} cards, and the limit is {limit}. Split the pack.", count=count, limit=limits.CARDS)
    return Fault(Place(file), "limit", message)


def read_within(path: Path, megabytes: int, name: str | None = None) -> bytes:
    """A file's bytes, never reading past the limit."""
    place = Place(name or str(path))
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * limits.MEGABYTE + 1)
    except OSError as error:
        raise PackError(Fault(place, "unreadable", describe_os_error(OSError(*error.args)))) from None
    if len(data) > megabytes * limits.MEGABYTE:
        raise PackError(
            Fault(place, "limit", _("The file is over the limit of {limit} MB. Split it.", limit=megabytes))
        )
    return data


def text_at(table: object, key: str) -> str | None:
    """A value that should be text, from a table that may have failed its check."""
    value = table.get(key) if isinstance(table, dict) else None
    return value if isinstance(value, str) else None


def cleaned(value: Any, depth: int = 0) -> Any:
    """Parsed data with every text cleaned. It fails as a parser does on deep nesting and huge numbers."""
    if isinstance(value, str):
        return clean(value)
    if depth > limits.NESTING:
        raise RecursionError
    if isinstance(value, dict):
        # Two keys that differ only invisibly must not become one, with a value lost.
        keys = Ids()
        return {keys.claim(clean(key)): cleaned(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [cleaned(item, depth + 1) for item in value]
    if isinstance(value, int) and value.bit_length() > 64:
        raise ValueError
    return value
