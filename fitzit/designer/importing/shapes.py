"""What a column's cells look like, for when its header does not say."""

from collections.abc import Iterable

from ...packs import KINDS, kind_key
from .titles import reads_as_card


def most(answers: Iterable[object]) -> bool:
    every = list(map(bool, answers))
    return sum(every) > len(every) / 2


def has_words(cells: list[str]) -> bool:
    return most(any(letter.isalpha() for letter in cell) for cell in cells)


def are_phrases(cells: list[str]) -> bool:
    return most(" " in cell for cell in cells)


def are_cards(cells: list[str]) -> bool:
    return most(" " in cell and reads_as_card(cell) for cell in cells[:200])


def are_kinds(cells: list[str]) -> bool:
    return most(kind_key(cell) in KINDS for cell in cells)


def are_terms(cells: list[str]) -> bool:
    """Whether they are single words, all different, as in a list of vocabulary."""
    return most(cell.isalpha() for cell in cells) and len(set(cells)) > 0.8 * len(cells)
