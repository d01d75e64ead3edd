"""Long answers, a screenful at a time."""

from collections.abc import Iterator
from typing import NamedTuple

_WALL = "│"


class Sheet(NamedTuple):
    """A screenful that stands in front of the table. One with a `side` is for its eyes only."""

    text: str
    side: str | None = None


def screenfuls(rows: list[str], height: int) -> Iterator[list[str]]:
    """One ends early rather than cut through the boxes of a map."""
    while len(rows) > height:
        end = next((at for at in range(height, height // 2, -1) if _WALL not in rows[at - 1]), height)
        yield rows[:end]
        rows = rows[end:]
    yield rows
