"""Telling cards from what people write around them: titles, headings, rules and totals."""

import re

from ...base.text import fold
from .table import Row

BULLET = re.compile(r"[-*–—] |[•·▪●◦] ?|\d{1,4}(?:\.-|[.)]) ")

_MOST_TITLES = 4
# A card says something of an object, and mostly starts with a verb or a pronoun.
_CARD = re.compile(
    r"\W*(es|esta|son|se|no|tiene|lleva|hace|hay|puedes?|suele|sirve|cabe|pesa|mide|huele|sabe|vive|va|da|lo|le|te"
    r"|necesita|usa|flota|brilla|vuela|it|is|has|you|can|made|makes|fits|needs|found|used|usually|often)\b"
)
_LIST_NAME = re.compile(
    r"\W*((mis?|nuestr[ao]s?|el|las?|my|our|the) )?(cartas|tarjetas|mazo|baraja|lista|listado|descripciones|frases"
    r"|vocabulario|nombre|clase|curso|tema|unidad|leccion|juego|fitzit|cards|pack|deck|list|descriptions|vocabulary"
    r"|name|class|unit|lesson)\b|.*\b(cards|pack|deck|descriptions)\W*$"
)
_RULE = re.compile(r"[-=_*~—─:| ]{3,}|```\w*")
_TOTAL = re.compile(r"(total(es)?|suma|sum)( general| de cartas| cartas)?:?( [\d.,]+)*")


def reads_as_card(text: str) -> bool:
    return _CARD.match(fold(text)) is not None


def names_a_list(text: str) -> bool:
    """Whether the text is a list's title, as «Mis cartas de la cocina» is and «Se juega con cartas» is not."""
    return _LIST_NAME.match(fold(text)) is not None and not reads_as_card(text)


def is_no_card(row: Row) -> bool:
    """A heading among the cards, a line drawn with signs, or a sheet's total."""
    line = " ".join(row.filled)
    return (len(row.filled) == 1 and _is_heading(line)) or bool(_RULE.fullmatch(line) or _TOTAL.fullmatch(fold(line)))


def title_rows(rows: list[Row], file_name: str) -> int:
    """How many rows at the top, of one cell each, stand apart from the rest. In doubt, a row is a card."""
    for count in range(min(_MOST_TITLES, len(rows) - 2), 0, -1):
        top, rest = rows[:count], rows[count:]
        if any(len(row.filled) > 1 for row in top):
            continue
        texts, below = [row.filled[0] for row in top], [row.filled[0] for row in rest]
        if all(_is_heading(text) or _RULE.fullmatch(text) for text in texts):
            return count
        if any(map(reads_as_card, texts)):
            continue
        if _laid_apart(top, rest) or all(_worded_apart(text, below, file_name) for text in texts):
            return count
        if count == 2 and _RULE.fullmatch(texts[1]):
            return count
    return 0


def _is_heading(text: str) -> bool:
    return (text.endswith(":") and not reads_as_card(text)) or re.match("#+ ", text) is not None


def _laid_apart(top: list[Row], rest: list[Row]) -> bool:
    """Whether the top rows are narrower than the table, or stand above its only gap."""
    unbroken = rest[-1].number - rest[0].number == len(rest) - 1
    above_gap = rest[0].number > top[-1].number + 1 and unbroken and len(top) <= 2 and len(rest) > len(top)
    return above_gap or (len(rest) > 2 and all(len(row.filled) > 1 for row in rest))


def _worded_apart(text: str, below: list[str], file_name: str) -> bool:
    """Whether the text reads as a title, by some sign that the rows below it lack."""
    return (
        fold(text) == fold(file_name)
        or (names_a_list(text) and sum(map(names_a_list, below)) < len(below) / 2)
        or (text.isupper() and not any(map(str.isupper, below)))
        or (not BULLET.match(text) and all(map(BULLET.match, below)))
    )
