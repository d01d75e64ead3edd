"""The kinds of card, by their English and Spanish names."""

from functools import cache

from ..base.i18n import language
from ..base.text import fold

# Both languages are understood whichever one is spoken, so these are not in the catalogue.
KINDS = {
    "material": "material",
    "shape": "forma",
    "texture": "textura",
    "colour": "color",
    "size": "tamaño",
    "parts": "partes",
    "place": "lugar",
    "use": "uso",
    "power": "energía",
    "sound": "sonido",
    "taste": "sabor",
    "action": "acción",
    "quantity": "cantidad",
    "opinion": "opinión",
    "nature": "naturaleza",
}


@cache
def _spellings() -> dict[str, str]:
    names = {fold(name): kind for kind, spanish in KINDS.items() for name in (kind, spanish)} | {"tamano": "size"}
    return {name + plural: kind for name, kind in names.items() for plural in ("", "s", "es")}


def kind_key(kind: str) -> str:
    """What all spellings of a kind have in common: a base kind's English name, or a pack's own kind folded."""
    return _spellings().get(fold(kind), fold(kind))


def kind_name(kind: str) -> str:
    """A kind's name in the current language. A pack's own kind stays as it was written."""
    key = kind_key(kind)
    if key not in KINDS:
        return kind
    return KINDS[key] if language() == "es" else key
