"""Cells that say yes or no."""

from functools import lru_cache

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.text import fold
from ...packs.faults import short
from .table import Row, Table

_ = Messages(__file__)

_TICKS = {
    "yes": "x × ✓ ✔ ✅ ☑ ☒ √ ● • * + si s yes y 1 1.0 1,0 true verdadero v ok 👍",
    "no": "no n 0 0.0 0,0 false falso f ✗ ✘ ❌ ☐ - – — 👎",
    "maybe": "? ¿? ?? ❓ ~ ± quiza quizas maybe sometimes depende aveces talvez",
}
_ANSWERS = {sign: answer for answer, signs in _TICKS.items() for sign in signs.split()} | {"": "no"}


@lru_cache(maxsize=256)
def answer(cell: str) -> str | None:
    """`yes`, `no` or `maybe`, if the cell is a tick. A blank one is `no`."""
    return _ANSWERS.get(fold(cell).replace("\ufe0f", "").replace(" ", "").rstrip("."))


def are_ticks(cells: list[str]) -> bool:
    """A slip or two does not hide a column of ticks: it is reported."""
    return sum(answer(cell) is not None for cell in cells) >= max(1, 0.6 * len(cells))


def read_tick(table: Table, row: Row, column: int) -> str:
    if found := answer(row.cell(column)):
        return found
    raise FitzitError(
        _(
            "{cell}: «{text}» is not a tick. Write x for yes, nothing for no, or ? to leave it open.",
            cell=table.cell(row, column),
            text=short(row.cell(column)),
        )
    )
