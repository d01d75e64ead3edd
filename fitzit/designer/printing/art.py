"""What a card looks like, as shapes on a square of side 100 whose y grows downward."""

import zlib
from typing import NamedTuple

from ...packs import kind_key
from .fitting import LEADING, Fitted, fit, shortened
from .fonts import Font, own_font

SIDE = 100

INK, GREY, WHITE, PLAIN = "#1d2330", "#5f6672", "#ffffff", "#1f6146"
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

# The white rim hides a cut that is a millimetre or two off.
_RIM = 4
_BAND = 14
_TEXT_WIDTH, _TEXT_HEIGHT, _LARGEST = 78, 58, 12


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    radius: float
    fill: str | None
    outline: str | None = None
    thickness: float = 0.4


class Words(NamedTuple):
    """One line, with its baseline at y."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: str
    centred: bool = True


Drawing = list[Box | Words]


def colour_of(kind: str | None) -> str:
    """A kind's colour. A pack's own kind gets one by a hash of its name, so that every print agrees."""
    if not kind:
        return PLAIN
    key, colours = kind_key(kind), list(KIND_COLOURS.values())
    return KIND_COLOURS.get(key) or colours[zlib.crc32(key.encode()) % len(colours)]


def tint(colour: str, strength: float) -> str:
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in bytes.fromhex(colour[1:]))


def fitted_text(text: str, font: Font, readable: float) -> Fitted:
    return fit(text, font, _TEXT_WIDTH, _TEXT_HEIGHT, largest=_LARGEST, readable=readable)


def label_font(text: str, font: Font) -> Font:
    """The font for a label: the chosen one, or fitzit's own if only that has the label's letters."""
    return own_font() if font.lacks(text) and not own_font().lacks(text) else font


def face(text: Fitted, kind: str, pack: str, colour: str | None, font: Font) -> Drawing:
    """The front of a card. With no `colour` it is outlined, to save ink."""
    inner = SIDE - 2 * _RIM
    drawing: Drawing = [Box(_RIM, _RIM, inner, inner, 7, colour, None if colour else GREY)]
    if colour:
        top = _RIM + (_BAND if kind else 2)
        drawing.append(Box(_RIM + 2, top, inner - 4, SIDE - _RIM - 2 - top, 5.2, tint(colour, 0.05)))
    if kind:
        drawing.append(_label(kind, font, 13.2, 6, WHITE if colour else GREY))
    first = (52.5 if kind else 48) - text.height / 2 + text.size * 0.88
    for number, line in enumerate(text.lines):
        drawing.append(Words(SIDE / 2, first + number * text.size * LEADING, line, font, text.size, INK))
    return [*drawing, _label(pack, font, 90.5, 3.8, colour or GREY)]


def _label(text: str, font: Font, y: float, size: float, colour: str) -> Words:
    font = label_font(text, font)
    return Words(SIDE / 2, y, shortened(text, font, size, _TEXT_WIDTH), font, size, colour)


def back(*, ink_saving: bool = False) -> Drawing:
    """The same for every pack, so that mixed cards cannot be told apart face down."""
    inner = SIDE - 2 * _RIM
    drawing: Drawing = [] if ink_saving else [Box(_RIM, _RIM, inner, inner, 7, PLAIN)]
    tiles = {
        (0, 1): "#ffd166",
        (1, 1): WHITE,
        (2, 1): "#8ecae6",
        (3, 1): "#f4a0b5",
        (1, 0): "#f79d65",
        (3, 2): "#b5e48c",
    }
    for (column, row), colour in tiles.items():
        tile = Box(21 + column * 15, 18 + row * 15, 13, 13, 2.5, colour)
        drawing.append(tile._replace(fill=None, outline=GREY) if ink_saving else tile)
    return [*drawing, Words(SIDE / 2, 82, "fitzit", own_font("Bold"), 17, GREY if ink_saving else WHITE)]
