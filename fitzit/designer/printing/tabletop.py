"""Image sheets for Tabletop Simulator's custom decks."""

from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from . import art

# It takes at most 10 by 7 slots and 4,096 pixels, and shows the last slot for a card in another's hand.
COLUMNS, ROWS = 10, 7
PIXELS = 400
# Pillow does not smooth a shape's edge, so a card is drawn larger and then reduced.
_OVERSIZE = 2


class Sheet(NamedTuple):
    faces: list[art.Drawing]

    @property
    def rows(self) -> int:
        return max(2, ceil((len(self.faces) + 1) / COLUMNS))

    @property
    def columns(self) -> int:
        return max(2, ceil((len(self.faces) + 1) / self.rows))


def sheets_of(faces: list[art.Drawing]) -> list[Sheet]:
    """Share the faces evenly among sheets, since Tabletop Simulator takes no deck of a single card."""
    count = ceil(len(faces) / (COLUMNS * ROWS - 1))
    return [Sheet(faces[len(faces) * n // count : len(faces) * (n + 1) // count]) for n in range(count)]


def sheet_png(sheet: Sheet, back: art.Drawing) -> bytes:
    image = Image.new("RGB", (sheet.columns * PIXELS, sheet.rows * PIXELS), art.WHITE)
    for slot, drawing in (*enumerate(sheet.faces), (sheet.columns * sheet.rows - 1, back)):
        row, column = divmod(slot, sheet.columns)
        image.paste(_picture(drawing), (column * PIXELS, row * PIXELS))
    return _png(image)


def card_png(drawing: art.Drawing) -> bytes:
    return _png(_picture(drawing))


def _picture(drawing: art.Drawing) -> Image.Image:
    scale = PIXELS * _OVERSIZE / art.SIDE
    image = Image.new("RGB", (PIXELS * _OVERSIZE,) * 2, art.WHITE)
    pen = ImageDraw.Draw(image)
    for shape in drawing:
        x, y = shape.x * scale, shape.y * scale
        if isinstance(shape, art.Words):
            font = shape.font.for_images(shape.size * scale)
            pen.text((x, y), shape.text, shape.colour, font, anchor="ms" if shape.centred else "ls")
        else:
            corners = (x, y, x + shape.width * scale, y + shape.height * scale)
            pen.rounded_rectangle(
                corners, shape.radius * scale, shape.fill, shape.outline, round(shape.thickness * scale)
            )
    return image.reduce(_OVERSIZE)


def _png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
