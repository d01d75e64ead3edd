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
_CROSSES, _CHECKS = ("x", "×", "☒"), "✓✔✅☑√"
_ANSWERS = {sign: answer for answer, signs in _TICKS.items() for sign in signs.split()} | {"": "no"}


@lru_cache(maxsize=256)
def answer(cell: str) -> str | None:
    """`yes`, `no` or `maybe`, if the cell is a tick. A blank one is `no`."""
    return _ANSWERS.get(fold(cell).replace("\ufe0f", "").replace(" ", "").rstrip("."))


def are_ticks(cells: list[str]) -> bool:
    """A slip or two does not hide a column of ticks: it is reported."""
    return sum(answer(cell) is not None for cell in cells) >= max(1, 0.6 * len(cells))


def crosses_deny(cells: list[str], notes: list[str]) -> bool:
    """Whether an x means no. Beside ✓ it does, unless many cells say no in another way."""
    crosses = sum(fold(cell) in _CROSSES for cell in cells)
    if not (crosses and any(sign in cell for cell in cells for sign in _CHECKS)):
        return False
    if denies := sum(answer(cell) == "no" for cell in cells) < len(cells) / 4:
        notes.append(_("Beside ✓, took x for «no». If it means «yes», write ✓ there too."))
    else:
        notes.append(_("Took both ✓ and x for «yes». If x means «no», write «no» there."))
    return denies


def read_tick(table: Table, row: Row, column: int, *, crosses_deny: bool = False) -> str:
    if crosses_deny and fold(row.cell(column)) in _CROSSES:
        return "no"
    if found := answer(row.cell(column)):
        return found
    raise FitzitError(
        _(
            "{cell}: «{text}» is not a tick. Write x for yes, nothing for no, or ? to leave it open.",
            cell=table.cell(row, column),
            text=short(row.cell(column)),
        )
    )
