"""The names of the columns in a sheet of objects."""

from collections.abc import Iterable

from ...base.text import fold
from .headers import words_of
from .table import Row

_FIELDS = {
    "name": "nombre, name, objeto, object, cosa, thing, item, nombre del objeto, object name",
    "es": "es, español, espanol, castellano, spanish, nombre en español, spanish name",
    "en": "en, ingles, english, nombre en ingles, english name",
    "id": "id",
    "kind": "kind, clase, tipo, type, categoria, category, grupo, group, es un, is a",
    "like": "like, es como, como, is like, se parece a, parecido a, similar a, similar to",
    "yes": "yes, si, rasgo, trait, caracteristica, feature",
    "no": "no",
    "maybe": "maybe, quiza, a veces, tal vez, sometimes",
    "seldom": "seldom, rara vez, casi nunca",
    "never": "never, nunca",
    "settles": "settles",
    "family": "family, familia",
    "minor": "minor",
    "easy": "easy, facil",
    "rare": "rare, raro",
    "size": "size, tamaño, tamano",
    "weight": "weight, peso",
    "price": "price, precio",
}
_NAMES = {name: field for field, names in _FIELDS.items() for name in names.split(", ")}
NAMING = ("name", "es", "en", "id")


def object_field(heading: str) -> str | None:
    words = words_of(heading)
    return _NAMES.get(words) or _NAMES.get(words.removesuffix("s"))


def object_columns(header: Row, scales: Iterable[str] = ()) -> dict[str, int]:
    """Each field's column. A pack's own scales head theirs by name."""
    own = {fold(scale): scale for scale in scales}
    columns: dict[str, int] = {}
    for column, cell in enumerate(header.cells):
        if field := own.get(fold(cell).replace("-", "_")) or object_field(cell):
            columns.setdefault(field, column)
    return columns
