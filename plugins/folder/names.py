"""The names of files and folders: which are safe to make, and what those that turn up mean."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count

VIEW = {"es": "mesa", "en": "table"}
READ = {"es": "leido", "en": "read"}
MARK = ".fitzit-seat"

_LONGEST_BYTES = 100
_RESERVED = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_NOT_A_PLAYERS = re.compile(
    r"[.~].*|.*~|#.*#|desktop\.ini|thumbs\.db|icon\r|.*\.(tmp|part|partial|crdownload|download|swp|bak|!sync|fitzit)",
    re.IGNORECASE | re.DOTALL,
)
_CONFLICT = r"\.sync-conflict-[\w-]+| \([^()]*(?i:conflict)[^()]*\)"
_COPY = re.compile(rf"(?:{_CONFLICT}| ?\(\d+\)| \d+|-[A-Z][A-Z0-9-]+)$")
_RESCUED = re.compile(r"(\w+\.(?:txt|html))\.[0-9a-f]{8}\.txt")


def folder_names(player: str, title: str) -> Iterator[str]:
    """The names that a player's folder may take, the best first."""
    name = safe(player)
    yield name
    other = f"{name} ({safe(title)})" if title else name
    yield from (f"{other} {n}" if n > 1 else other for n in count(1))


def safe(name: str) -> str:
    """One step of a path, which any disk and any sync service takes as it is."""
    name = "".join(letter for letter in unicodedata.normalize("NFC", name) if unicodedata.category(letter)[0] != "C")
    name = name.encode()[:_LONGEST_BYTES].decode(errors="ignore")
    name = re.sub(r'[<>:"/\\|?*]|^[.~ ]|[. ]$', "_", name)
    return f"_{name}" if not name or _RESERVED.fullmatch(name) else name


def as_disks_see(name: str) -> str:
    """The name as a disk that ignores case and the encoding of accents compares it."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).upper().casefold())


def is_a_players(name: str) -> bool:
    """Whether a player saved this file. Saved games and the leftovers of editors and sync services are not theirs."""
    return not _NOT_A_PLAYERS.fullmatch(name)


def rescued(name: str, token: str) -> str:
    """The name under which a view that was typed into waits to be read."""
    return f"{name}.{token[:8]}.txt"


def original(name: str) -> str:
    """A file's name before it was rescued, or a sync service made a copy of it."""
    name = unicodedata.normalize("NFC", name)
    if found := _RESCUED.fullmatch(name):
        return found[1]
    stem, dot, ending = name.rpartition(".") if "." in name else (name, "", "")
    return _COPY.sub("", stem) + dot + ending


def is_conflict(name: str) -> bool:
    """Whether only a sync service would give a file this name."""
    return bool(re.search(_CONFLICT, name))


def is_copy_of(name: str, view: str) -> bool:
    """Whether a sync service would give this name to a conflicting copy of the file `view`."""
    return name != view and not _RESCUED.fullmatch(name) and original(name).lower() == view
