"""The answers to a Google or Microsoft form: the header is its questions, and each row is one person's."""

import re

from .headers import SEARCHED_ROWS, field_of, is_aside, words_of
from .table import Row

_STAMP = re.compile(
    r"marca temporal|marca de tiempo|timestamp|horodateur|carimbo de data hora|zeitstempel|marca de temps"
    r"|hora de (inicio|finalizacion)|(start|completion) time|submitted (at|on)"
)
_CARD = r"cartas?|cards?|tarjetas?|descripcion(es)?|descriptions?|frases?|phrases?|textos?|text|adjetivos?|adjectives?"
# The first that a question matches says what it asks for. None is for what is not about the card.
_QUESTIONS = (
    (None, r"^(id|puntos|points|comentarios|feedback|hora|last modified|total|quiz|puntuacion|score)\b"),
    (None, r"\b(por que|why|explica|explain|te ha gustado|did you)\b"),
    ("does_not_fit", r"\b(no (encaj|cumpl)\w+|(not|n t|doesnt|dont) fit|contraejemplos?)\b"),
    ("fits", r"^(?!.*\b(carta|card) (que|that)\b).*\b(encaj\w+|fits?)\b"),
    ("kind", r"^(?:(?!cart|card).)*\b(tipo|categoria|kind|type of|category|tema|topic)\b"),
    ("copies", r"\b(copias|copies)\b"),
    ("text", rf"\b({_CARD})\b"),
    (
        None,
        r"\b(nombre|name|apellidos?|surname|llamas|correo|e ?mail|usuario|username|clase|class|curso|grupo|group)\b",
    ),
    (None, r"\b(edad|age|year|grade|equipo|team|colegio|school|quien|who)\b"),
)


def form_header(rows: list[Row]) -> Row | None:
    top = (row for row in rows[:SEARCHED_ROWS] if len(row.filled) > 1)
    return next((row for row in top if any(_STAMP.fullmatch(words_of(cell)) for cell in row.cells)), None)


def form_columns(header: Row) -> dict[str, list[int]]:
    """The questions by the field that they ask for. Under «other» are those that do not say."""
    named: dict[str, list[int]] = {}
    for column, cell in enumerate(header.cells):
        words = words_of(cell)
        if cell and not _STAMP.fullmatch(words) and not is_aside(cell):
            asked = (field for field, pattern in _QUESTIONS if re.search(pattern, words))
            if field := next(asked, field_of(cell) or "other"):
                named.setdefault(field, []).append(column)
    return named
