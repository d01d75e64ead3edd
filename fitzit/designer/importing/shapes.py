"""What a column's cells look like, for when its header does not say."""

import re
from collections.abc import Iterable

from ...base.text import fold
from ...packs import KINDS, kind_key
from .titles import reads_as_card

# Too many of these start a title as well, but they do not start most cells of another column.
_VERB = re.compile(
    r"(come|caza|pone|nada|salta|corre|anda|camina|respira|duerme|nace|crece|cuesta|contiene|parece|funciona|produce"
    r"|suena|gira|corta|protege|cambia|viene|sale|dura|gusta|ocupa|aparece|pertenece|habita|posee|emite|requiere|me|nos"
    r"|lives|lays|eats|hunts|swims|flies|runs|jumps|grows|comes|goes|smells|tastes|feels|looks|sounds|costs|weighs"
    r"|floats|moves|works|uses|holds|contains|belongs|breathes|does|doesn.t|they|we|would|could|might) "
)


def most(answers: Iterable[object]) -> bool:
    every = list(map(bool, answers))
    return sum(every) > len(every) / 2


def has_words(cells: list[str]) -> bool:
    return most(any(letter.isalpha() for letter in cell) for cell in cells)


def are_phrases(cells: list[str]) -> bool:
    return most(" " in cell for cell in cells)


def are_cards(cells: list[str]) -> bool:
    return most(" " in cell and (reads_as_card(cell) or _VERB.match(fold(cell))) for cell in cells[:200])


def are_kinds(cells: list[str]) -> bool:
    return most(kind_key(cell) in KINDS for cell in cells)


def are_terms(cells: list[str]) -> bool:
    """Whether they are single words, all different, as in a list of vocabulary."""
    return most(cell.isalpha() for cell in cells) and len(set(cells)) > 0.8 * len(cells)
