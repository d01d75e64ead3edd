"""Keeping a CSV cell from running as a formula, in a way that import undoes exactly."""

import re

# A text that already starts with the guard gets one more, so that the two can be told apart.
_FORMULA = re.compile(r"'*[=+\-@]")


def guard(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
