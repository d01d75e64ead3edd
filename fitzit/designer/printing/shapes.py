"""What a drawing is made of. Its y grows downward, and a later shape covers an earlier one."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from .fonts import Font
from .sizes import Rect

INK, GREY, WHITE, PLAIN = "#1d2330", "#5f6672", "#ffffff", "#1f6146"


class Box(NamedTuple):
    rect: Rect
    radius: float
    fill: str | None
    outline: str | None = None
    thickness: float = 0.25
    dashed: bool = False


class Polygon(NamedTuple):
    points: tuple[tuple[float, float], ...]
    fill: str


class Stroke(NamedTuple):
    points: tuple[tuple[float, float], ...]
    colour: str
    thickness: float


class Words(NamedTuple):
    """One line, with its baseline at y. `spacing` is added between letters, in ems."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: str
    centred: bool = True
    spacing: float = 0


class Photo(NamedTuple):
    """A picture that fills `rect`. If cropping would spoil it, it is shown whole in `clear`, on `ground`.

    `trim` marks a back, which its designer may have drawn with or without the bleed.
    """

    path: Path
    rect: Rect
    clear: Rect
    ground: str
    trim: Rect | None = None


class Group(NamedTuple):
    """Shapes that show only inside `clip`. A PDF holds a `shared` group once, however many cards have it."""

    shapes: "tuple[Shape, ...]"
    clip: Rect
    radius: float = 0
    shared: bool = False


Shape = Box | Polygon | Stroke | Words | Photo | Group
Drawing = Sequence[Shape]


def every_shape(drawing: Drawing) -> Iterator[Shape]:
    """All but what is in shared groups, which hold only decoration."""
    for shape in drawing:
        yield from every_shape(shape.shapes) if isinstance(shape, Group) and not shape.shared else [shape]


def disc(x: float, y: float, radius: float) -> Rect:
    return Rect(x - radius, y - radius, 2 * radius, 2 * radius)


def diamond(x: float, y: float, radius: float, colour: str) -> Polygon:
    return Polygon(((x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)), colour)


def mix(colour: str, other: str, share: float) -> str:
    """A colour with that `share` of the other in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()
