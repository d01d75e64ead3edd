"""Image sheets for Tabletop Simulator's custom decks."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PIL import Image

from .photos import Photos
from .raster import png, render
from .shapes import WHITE, Drawing
from .sizes import CardSize
from .workers import in_order

# It takes at most 10 by 7 slots and 4,096 pixels, and shows the last slot for a card in another's hand.
COLUMNS, ROWS = 10, 7
_WIDEST, _TALLEST = 400, 585


class Sheet(NamedTuple):
    faces: list[Drawing]

    @property
    def rows(self) -> int:
        return max(2, ceil((len(self.faces) + 1) / COLUMNS))

    @property
    def columns(self) -> int:
        return max(2, ceil((len(self.faces) + 1) / self.rows))


def sheets_of(faces: list[Drawing]) -> list[Sheet]:
    """Share the faces evenly among sheets, since Tabletop Simulator takes no deck of a single card."""
    count = ceil(len(faces) / (COLUMNS * ROWS - 1))
    return [Sheet(faces[len(faces) * n // count : len(faces) * (n + 1) // count]) for n in range(count)]


def slot_pixels(size: CardSize) -> tuple[int, int]:
    scale = min(_WIDEST / size.width, _TALLEST / size.height)
    return round(size.width * scale), round(size.height * scale)


def sheet_png(sheet: Sheet, back: Drawing, size: CardSize, photos: Photos, drawn: Callable[[], None]) -> bytes:
    """`drawn` is called after each slot."""
    width, height = slot_pixels(size)
    image = Image.new("RGB", (sheet.columns * width, sheet.rows * height), WHITE)
    slots = dict(enumerate(sheet.faces)) | {sheet.columns * sheet.rows - 1: back}
    pictures = in_order(lambda drawing: render(drawing, size, (width, height), photos), slots.values())
    for slot, picture in zip(slots, pictures, strict=True):
        row, column = divmod(slot, sheet.columns)
        image.paste(picture, (column * width, row * height))
        drawn()
    return png(image)


def card_png(drawing: Drawing, size: CardSize, photos: Photos) -> bytes:
    return png(render(drawing, size, slot_pixels(size), photos))
