"""The key that a person meant."""

from ..base.text import closest
from .faults import short

# What people write when they guess a key, most often in Spanish.
_GUESSES = {
    "pack": "mazo baraja paquete deck",
    "cards": "cartas carta tarjetas",
    "name": "nombre titulo title",
    "language": "idioma lengua lang",
    "author": "autor autora",
    "extends": "extiende amplia base parent",
    "leave_out": "quitar excluir sin exclude remove without omit",
    "text": "texto frase descripcion description",
    "kind": "tipo categoria clase type category",
    "when": "guion cuando script",
    "copies": "copias cantidad count quantity",
    "fits": "encaja encajan cumple cumplen ejemplos si yes examples",
    "does_not_fit": "no_encaja no_encajan no_cumple no_cumplen contraejemplos no not_fits misfits doesnt_fit",
    "picture": "imagen foto dibujo ilustracion image photo img art",
    "icon": "icono emoji simbolo symbol",
    "back": "reverso dorso trasera",
    "keep_to": "limitar limitar_a solo tema only theme",
    "colours": "colores colors",
    "objects": "objetos cosas things",
    "kinds": "clases",
    "traits": "rasgos",
    "scales": "escalas",
}


def key_meant(key: str, known: list[str]) -> str | None:
    spellings = {spelling: name for name in known for spelling in (name, *_GUESSES.get(name, "").split())}
    return spellings.get(closest(short(key), spellings) or "")
