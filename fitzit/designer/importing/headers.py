"""The names that people give their columns."""

import re
from functools import lru_cache

from ...base.text import fold
from ...packs import KINDS, kind_key
from .table import Row

# For a text, earlier names win: beside «Descripción», a column «Carta» is likely a number or a title.
_TEXT = (
    "texto text",
    "descripcion description",
    "frase phrase enunciado caracteristica pista clue",
    "carta card tarjeta",
)
_OTHER = {
    "id": "id identificador identifier clave codigo code",
    "kind": "kind tipo type categoria category categorie clase",
    "when": "when guion script condicion condition",
    "copies": "copies copia copy cantidad quantity ejemplares",
}
_FITS = r"(encajan?|caben?|valen?|cumplen?|sirven?|fits?|fitting|match(es)?)"
_EXAMPLES = r"((ejemplos?|objetos?|cosas|examples?|objects?|things|lo) )?((que|that|which|de|of) )?"
_PATTERNS = {
    "fits": re.compile(
        rf"{_EXAMPLES}((si|do|does) )?{_FITS}|(ejemplos?|examples?)( (si|yes|positivos?))?|positive examples?"
    ),
    "does_not_fit": re.compile(
        rf"{_EXAMPLES}(no|not|non|(does|do) ?n[o ]?t) {_FITS}|contra ?ejemplos?|(counter|non|negative) ?examples?"
        r"|(ejemplos?|examples?) (no|negativos?)|misfits?"
    ),
}
_NAMES = {name: ("text", rank) for rank, names in enumerate(_TEXT) for name in names.split()} | {
    name: (field, 0) for field, names in _OTHER.items() for name in names.split()
}
TEXT_HEADER = _NAMES["text"]
_SEARCHED_ROWS = 30


@lru_cache(maxsize=1024)
def meaning(cell: str) -> tuple[str, int] | None:
    """The field that a header names, and its rank among that field's names."""
    name = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", fold(cell[:60]))))
    name = re.sub(r"^(cards?|numero de|n de|no de) | (de (las? )?|of (the )?)?(cartas?|cards?|tarjetas?)$", "", name)
    if field := next((field for field, pattern in _PATTERNS.items() if pattern.fullmatch(name)), None):
        return field, 0
    return _NAMES.get(name) or _NAMES.get(name.removesuffix("s")) or _NAMES.get(name.removesuffix("es"))


def fields(row: Row) -> set[str]:
    return {found[0] for cell in row.cells if (found := meaning(cell))}


def find_header(rows: list[Row]) -> Row | None:
    """The row near the top that best reads as a header. A title such as «Cartas» loses to a real one below it."""
    top = rows[:_SEARCHED_ROWS]
    candidates = [row for at, row in enumerate(top) if _may_be_header(row, top[:at], top[at + 1 :])]
    return max(candidates, key=_merit, default=None)


def _may_be_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    named = fields(row)
    if len(named) > 1:
        return True
    if len(row.filled) == 1:
        is_title = (
            meaning(row.filled[0]) != TEXT_HEADER and sum(len(other.filled) > 1 for other in below) > len(below) / 2
        )
        return named == {"text"} and len(above) < 5 and not is_title
    # One word proves little in the middle of a table: «cantidad» is a kind of card, too.
    if "text" in named:
        return sum(len(other.filled) >= len(row.filled) for other in above) < 3
    is_data = any(" " in cell for cell in row.cells) and any(kind_key(cell) in KINDS for cell in row.cells)
    return bool(named) and not is_data and all(len(other.filled) < len(row.filled) for other in above)


def _merit(row: Row) -> tuple[int, int, int]:
    ranks = [found[1] for cell in row.cells if (found := meaning(cell))]
    return len(fields(row)), len(row.filled), -min(ranks)
