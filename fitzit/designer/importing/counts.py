"""How many copies of a card a cell asks for."""

import re
from itertools import pairwise

from .headers import words_of

_COUNT = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]0{1,2})? ?(?:[x×]|copias?|cop(?:y|ies)|veces|vez|uds?\.?|cartas?|cards?)?")
_NUMBER = re.compile(r"|n|no|n o|nr|nro|num|numero|number|cartas|cards")
_LIKELY_COPIES = 20


def read_count(cell: str) -> int | str:
    """Anything but a whole number is left for the pack's check to report."""
    return int(whole[1]) if (whole := _COUNT.fullmatch(cell.lower())) else cell


def may_be_counts(cells: list[str]) -> bool:
    """Whether they are small numbers that do not just number the rows, their groups, or the rows of each group."""
    numbers = [number for cell in cells if isinstance(number := read_count(cell), int)]
    if len(numbers) < max(2, len(cells)) or max(numbers) > _LIKELY_COPIES:
        return False
    steps = list(pairwise(numbers))
    if len(set(numbers)) == len(numbers):
        return len(numbers) < 4 and numbers != sorted(numbers) and max(numbers) > len(numbers)
    restarts = numbers[0] == 1 and all(b == a + 1 or (b == 1 and a > 1) for a, b in steps) and max(numbers) > 2
    groups = numbers == sorted(numbers) and len(set(numbers)) > 2
    return not (restarts or groups)


def names_a_number(heading: str) -> bool:
    """«Nº» heads the rows' numbers, or their copies: only the cells can tell."""
    return bool(heading) and _NUMBER.fullmatch(words_of(heading)) is not None
