"""What is remembered between days: small JSON texts with a `format`, in the data folder or in a browser."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

FORMAT = 1
LOCK_SECONDS = 5

Fault = Literal["damaged", "newer"]


class Kept(Struct):
    format: int = FORMAT


K = TypeVar("K", bound=Kept)


def decoded(data: bytes, kind: type[K]) -> tuple[K, Fault | None]:
    """What cannot be read gives a fresh start. A newer one must not be written over."""
    if not data:
        return kind(), None
    with suppress(msgspec.MsgspecError, UnicodeError, RecursionError):
        if msgspec.json.decode(data, type=Kept).format > FORMAT:
            return kind(), "newer"
        return msgspec.json.decode(data, type=kind), None
    return kind(), "damaged"


@contextmanager
def opened(path: Path) -> Iterator[bytes]:
    """What the file holds, if anything. No other terminal or table changes it until the block ends."""
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_SECONDS):
        yield path.read_bytes() if path.exists() else b""
