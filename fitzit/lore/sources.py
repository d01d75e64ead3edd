"""Where the tables come from: the shipped files, and packs."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from ..base.errors import FitzitError

Tables = dict[str, Any]
T = TypeVar("T")

VOCABULARY_FILE = "traits.toml"
REMEMBERED_DECKS = 8


@cache
def shipped_folder() -> Path:
    spec = find_spec("fitzit_packs")
    assert spec and spec.origin
    return Path(spec.origin).parent / "objects"


def read_tables(path: Path) -> Tables:
    import tomli

    try:
        return tomli.loads(path.read_text(encoding="utf-8-sig"))
    except (tomli.TOMLDecodeError, UnicodeDecodeError) as error:
        raise FitzitError(f"{path}: {error}") from error


@cache
def shipped_vocabulary() -> Tables:
    return read_tables(shipped_folder() / VOCABULARY_FILE)


def shipped_objects() -> Iterator[Tables]:
    """The files one by one, so that only one is in memory at a time."""
    return (read_tables(path) for path in sorted(shipped_folder().glob("[!.]*.toml")) if path.name != VOCABULARY_FILE)


def once_per_deck(build: Callable[[Sequence[Tables]], T]) -> Callable[[Sequence[Tables]], T]:
    """Cache by what the packs' tables say, since tables cannot be hashed."""
    built: dict[str, T] = {}
    latest: tuple[Sequence[Tables], T] | None = None

    def cached(extra: Sequence[Tables]) -> T:
        nonlocal latest
        # A game asks with the same tuple at every move, and writing out a large pack's tables is slow.
        if (known := latest) and known[0] is extra and isinstance(extra, tuple):
            return known[1]
        key = repr(list(extra))
        if key not in built:
            if len(built) >= REMEMBERED_DECKS:
                built.clear()
            built[key] = build(extra)
        latest = extra, built[key]
        return built[key]

    return cached
