"""What is the same on many cards: a kind's colours and its frame, the backs, and the proof's lines."""

from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

from ...packs.colours import contrast, ink_on
from .fonts import own_font
from .shapes import GREY, INK, PLAIN, WHITE, Box, Drawing, Group, Photo, Polygon, Shape, Words, diamond, disc, mix
from .sizes import SAFE, CardSize, Rect

_GOLD = "#f2cf7d"
_TILES = {(0, 1): "#ffd166", (1, 1): WHITE, (2, 1): "#8ecae6", (3, 1): "#f4a0b5", (1, 0): "#f79d65", (3, 2): "#b5e48c"}


class Palette(NamedTuple):
    """`label` reads well on `frame`, and `deep` on `paper`. With no `frame`, nothing is filled, to save ink."""

    frame: str | None = None
    label: str = INK
    deep: str = GREY
    line: str = "#b4b8bf"
    pale: str = WHITE
    paper: str = WHITE


@lru_cache(256)
def palette(colour: str | None) -> Palette:
    if colour is None:
        return Palette()
    paper = mix("#fffefb", colour, 0.025)
    deep = next(dark for step in range(11) if contrast(dark := mix(colour, INK, step / 10), paper) >= 4.5)
    bright = colour if contrast(colour, paper) > 1.3 else deep
    return Palette(colour, ink_on(colour), deep, mix(paper, bright, 0.45), mix(paper, bright, 0.14), paper)


def clipped(size: CardSize, *shapes: Shape, shared: bool = False) -> Group:
    """Art that ends where the card's does."""
    return Group(shapes, size.art, 5 * size.unit if size.rim else 0, shared)


@lru_cache(256)
def frame(size: CardSize, colour: str | None) -> Shape:
    """The colour behind everything, with slanting stripes a shade away from the label's ink."""
    art, step = size.art, 5 * size.unit
    if colour is None:
        return _outline(size)
    shade = mix(colour, "#000000", 0.11) if ink_on(colour) == WHITE else mix(colour, WHITE, 0.22)
    # One polygon, like a comb whose spine lies just above the card.
    corners: list[tuple[float, float]] = []
    for number in range(ceil((art.width + art.height) / step)):
        x, end = art.x + number * step, art.x + number * step - art.height
        corners += [(x + 1, art.y - 1), (end, art.bottom), (end + step / 2, art.bottom), (x + 1 + step / 2, art.y - 1)]
    return clipped(size, _ground(size, colour), Polygon(tuple(corners), shade), shared=True)


def _ground(size: CardSize, colour: str) -> Box:
    # Without a rim it overshoots, so that the page's edge has no half-white pixel.
    return Box(size.art, 5 * size.unit, colour) if size.rim else Box(size.art.inset(-1), 0, colour)


def _outline(size: CardSize) -> Box:
    return Box(size.trim.inset(size.rim or min(2, 3.2 * size.unit)), 5 * size.unit, None, GREY)


def back(size: CardSize, picture: Path | None, *, ink_saving: bool) -> Drawing:
    """A pack's own, or else the one of every pack, so that mixed cards cannot be told apart face down."""
    if picture:
        trim = size.art if size.rim else size.trim
        return [clipped(size, Photo(picture, size.art, size.trim.inset(SAFE + 2 * size.unit), WHITE, trim))]
    unit, (x, y) = size.unit, size.trim.centre
    if ink_saving:
        return [_outline(size), *_emblem(x, y, unit, ink_saving=True)]
    border = size.trim.inset(max(SAFE, 6 * unit) + size.rim / 2)
    step = 9 * unit
    across, down = ceil(border.width / step / 2) + 1, ceil(border.height / step / 2) + 1
    lattice = [
        diamond(x + column * step, y + row * step, step / 2, mix(PLAIN, "#000000", 0.16))
        for column in range(-across, across + 1)
        for row in range(-down, down + 1)
    ]
    radius = min(33 * unit, min(border.width, border.height) / 2 - 5 * unit)
    shapes: list[Shape] = [
        _ground(size, PLAIN),
        Group(tuple(lattice), border, 4 * unit),
        Box(border, 4 * unit, None, _GOLD, 0.7 * unit),
        Box(disc(x, y, radius), radius, mix(PLAIN, "#000000", 0.35), _GOLD, 0.9 * unit),
        Box(disc(x, y, radius - 2 * unit), radius - 2 * unit, None, _GOLD, 0.3 * unit),
    ]
    return [clipped(size, *shapes, shared=True), *_emblem(x, y, radius / 33, ink_saving=False)]


def _emblem(x: float, y: float, unit: float, *, ink_saving: bool) -> list[Shape]:
    shapes: list[Shape] = []
    for (column, row), colour in _TILES.items():
        tile = Rect(x + (column * 8.4 - 16.2) * unit, y + (row * 8.4 - 21) * unit, 7.2 * unit, 7.2 * unit)
        shapes.append(Box(tile, 1.5 * unit, None, GREY) if ink_saving else Box(tile, 1.5 * unit, colour))
    return [*shapes, Words(x, y + 18 * unit, "fitzit", own_font("Bold"), 15 * unit, GREY if ink_saving else WHITE)]


def guides(size: CardSize) -> Drawing:
    """The cut in red, and the safe zone in dashed blue. White beneath shows them on any colour."""
    lines = Box(size.trim, 0, None, "#e5002b", 0.25), Box(size.trim.inset(SAFE), 0, None, "#0072e5", 0.25, dashed=True)
    return [*(line._replace(outline=WHITE, thickness=0.5, dashed=False) for line in lines), *lines]
