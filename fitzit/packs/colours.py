"""The colours of the kinds of card, for print and for the table alike."""

import colorsys
import re
import zlib
from collections.abc import Iterable, Mapping
from functools import cache

from ..base.text import fold
from .kinds import kind_key

# All are dark enough to carry white letters.
KIND_COLOURS = {
    "material": "#546e7a",
    "shape": "#1565c0",
    "texture": "#8d5b3f",
    "colour": "#c2185b",
    "size": "#00796b",
    "parts": "#3f3d9e",
    "place": "#2e7d32",
    "use": "#c75000",
    "power": "#9a7000",
    "sound": "#7b1fa2",
    "taste": "#c62828",
    "action": "#007c9e",
    "quantity": "#37404a",
    "opinion": "#a8479b",
    "nature": "#66791a",
}

# Both languages are understood whichever one is spoken, so these are not in the catalogue.
_NAMED = {
    "#c62828": "rojo, roja, red",
    "#ef6c00": "naranja, anaranjado, orange",
    "#fbc02d": "amarillo, amarilla, yellow",
    "#2e7d32": "verde, green",
    "#1565c0": "azul, blue",
    "#6a1b9a": "morado, morada, púrpura, purple",
    "#8e44ad": "violeta, violet",
    "#b39ddb": "lila, malva, lavanda, lilac, mauve, lavender",
    "#f06292": "rosa, rosado, pink",
    "#c2185b": "fucsia, magenta, fuchsia",
    "#795548": "marrón, café, castaño, pardo, brown",
    "#616161": "gris, grey, gray",
    "#212121": "negro, negra, black",
    "#ffffff": "blanco, blanca, white",
    "#26c6da": "turquesa, cian, turquoise, cyan",
    "#00796b": "verde azulado, teal",
    "#64b5f6": "celeste, azul celeste, azul cielo, sky blue",
    "#1a237e": "azul marino, marino, navy, navy blue",
    "#3f3d9e": "añil, índigo",
    "#7b1e2b": "granate, burdeos, maroon, burgundy",
    "#66791a": "oliva, verde oliva, olive",
    "#9ccc3c": "lima, verde lima, lime",
    "#c9a227": "dorado, oro, gold",
    "#b0b7bd": "plateado, plata, silver",
    "#b9770e": "ocre, ochre",
    "#e3d3b0": "beis, beige, crema, cream",
    "#fa8072": "salmón, coral",
}
_SHADES = {"claro": 255, "clara": 255, "light": 255, "oscuro": 0, "oscura": 0, "dark": 0}
# Two colours nearer than this, by `_distance`, are taken for one across a table.
_ALIKE = 90


@cache
def colour_names() -> dict[str, str]:
    return {name: colour for colour, names in _NAMED.items() for name in names.split(", ")}


def read_colour(text: str) -> str | None:
    """`#rrggbb`, from that, from `#rgb`, or from a name in Spanish or English such as «verde claro»."""
    text = fold(text)
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text):
        return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))
    words = text.replace("-", " ").split()
    name = " ".join(word for word in words if word not in _SHADES)
    colour = next((colour for known, colour in colour_names().items() if fold(known) == name), None)
    shades = [_SHADES[word] for word in words if word in _SHADES]
    if colour and shades:
        return _hex(part + (shades[0] - part) * 0.45 for part in _parts(colour))
    return colour


def colours_for(kinds: Iterable[str | None], chosen: Mapping[str, str]) -> dict[str, str]:
    """A colour for each kind, by `kind_key`. Those `chosen` stand, and no other kind repeats one that is in use."""
    keys = sorted({kind_key(kind) for kind in kinds if kind})
    given = {key: chosen[key] for key in keys if key in chosen}
    picked = set(given.values())
    for key in keys:
        if key not in given and key in KIND_COLOURS and all(_distance(KIND_COLOURS[key], c) > _ALIKE for c in picked):
            given[key] = KIND_COLOURS[key]
    if len(given) < len(keys):
        _give_spare_colours(keys, given)
    return {key: given[key] for key in keys}


def _give_spare_colours(keys: list[str], given: dict[str, str]) -> None:
    used, base = set(given.values()), list(KIND_COLOURS.values())
    room = {spare: min((_distance(spare, colour) for colour in used), default=1e3) for spare in _spare_colours()}
    for key in keys:
        if key in given:
            continue
        # A hash of the name comes first, so that a kind tends to keep its colour from pack to pack.
        number = zlib.crc32(key.encode())
        colour = base[number % len(base)]
        if room.get(colour, 0) <= 1.5 * _ALIKE and room:
            colour = max(room, key=room.__getitem__)
        while colour in used:
            colour, number = f"#{number & 0x7F7F7F:06x}", number + 0x010305
        given[key] = colour
        used.add(colour)
        room = {spare: min(gap, _distance(spare, colour)) for spare, gap in room.items() if spare != colour}


@cache
def _spare_colours() -> list[str]:
    wheel = (colorsys.hls_to_rgb(hue / 24, light, 0.75) for light in (0.42, 0.3, 0.2) for hue in range(24))
    colours = [*KIND_COLOURS.values(), *(_hex(part * 255 for part in parts) for parts in wheel)]
    return [colour for colour in colours if contrast(colour, "#ffffff") >= 4.4]


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21. Small letters need 4.5."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def ink_on(colour: str) -> str:
    """White or black, whichever is read better on a colour."""
    return "#ffffff" if contrast(colour, "#ffffff") >= 4.4 else "#000000"


def _luminance(colour: str) -> float:
    linear = (p / 255 / 12.92 if p <= 10 else ((p / 255 + 0.055) / 1.055) ** 2.4 for p in _parts(colour))
    return float(sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def _distance(one: str, other: str) -> float:
    gaps = (a - b for a, b in zip(_parts(one), _parts(other), strict=True))
    return float(sum(weight * gap * gap for weight, gap in zip((2, 4, 3), gaps, strict=True)) ** 0.5)


def _parts(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _hex(parts: Iterable[float]) -> str:
    return "#" + bytes(round(part) for part in parts).hex()
