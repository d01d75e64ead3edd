"""A card as pixels, rendered from its PDF page, so that the two cannot differ."""

import ctypes
import struct
import threading
import zlib
from typing import Any

import pypdfium2
from PIL import Image, ImageChops

from .painting import Painter
from .pdf import card_page
from .photos import Photos
from .shapes import Drawing, Group, Photo, every_shape
from .sizes import INCH, CardSize

# Neither PDFium nor reportlab's fonts may be used by two threads at once.
_ONE_AT_A_TIME = threading.Lock()
_BAND = 48


def render(drawing: Drawing, size: CardSize, pixels: tuple[int, int], photos: Photos) -> Image.Image:
    """In RGBX, which is how both PDFium and Pillow hold pixels, so that they are not copied between them."""
    data, raw = bytearray(b"\xff") * (4 * pixels[0] * pixels[1]), pypdfium2.raw
    # A picture that lies under all else is in the top left corner. Pasting it there spares it a trip through JPEG.
    match drawing[0]:
        case Group(shapes=(Photo() as photo,), radius=0):
            picture = photos.image(photo)[0]
            _paste(picture.resize(pixels) if photo.rect == size.whole else picture, data, pixels)
            drawing = drawing[1:]
    jpegs = {shape: photos.jpeg(shape) for shape in every_shape(drawing) if isinstance(shape, Photo)}
    buffer = (ctypes.c_ubyte * len(data)).from_buffer(data)
    with _ONE_AT_A_TIME:
        painter = Painter("", jpegs.__getitem__, grey=photos.grey)
        card_page(painter, drawing, size)
        pdf = pypdfium2.PdfDocument(painter.finish())
        bitmap = raw.FPDFBitmap_CreateEx(*pixels, raw.FPDFBitmap_BGRx, buffer, 4 * pixels[0])
        try:
            # `page.render` takes a scale and rounds up, which can add a pixel.
            page = pdf[0]
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        finally:
            raw.FPDFBitmap_Destroy(bitmap)
            pdf.close()
    return Image.frombuffer("RGBX", pixels, data, "raw", "RGBX", 0, 1)


def _paste(picture: Image.Image, data: bytearray, pixels: tuple[int, int]) -> None:
    rows = memoryview((picture if picture.mode == "RGB" else picture.convert("RGB")).tobytes("raw", "RGBX"))
    step, length = 4 * picture.width, 4 * min(picture.width, pixels[0])
    for row in range(min(picture.height, pixels[1])):
        start = 4 * pixels[0] * row
        data[start : start + length] = rows[row * step : row * step + length]


def png(image: Image.Image, dpi: float | None = None) -> bytes:
    """An RGB or RGBX image as a PNG. Pillow's own writer tries every filter on every row, and takes far longer."""
    width, height = image.size
    packer = _packer()
    packed = [packer.compress(_filtered(image, top, min(height, top + _BAND))) for top in range(0, height, _BAND)]
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"sRGB\0"]
    if dpi:
        chunks.append(b"pHYs" + struct.pack(">IIB", *[round(dpi / INCH * 1000)] * 2, 1))
    chunks += [b"".join([b"IDAT", *packed, packer.flush()]), b"IEND"]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"".join([b"\x89PNG\r\n\x1a\n", *framed])


def _packer() -> Any:
    """ISA-L packs as tightly in a quarter of the time, but is not built for Windows on ARM."""
    try:
        from isal import isal_zlib
    except ImportError:
        return zlib.compressobj(1, strategy=zlib.Z_RLE)
    return isal_zlib.compressobj(1)


def _filtered(image: Image.Image, top: int, bottom: int) -> bytes:
    """Rows as their differences from the row above, which is PNG's filter 2."""
    band, above = (image.crop((0, top - up, image.width, bottom - up)) for up in (0, 1))
    rows, step = ImageChops.subtract_modulo(band, above).tobytes("raw", "RGB"), 3 * image.width
    return b"\2".join([b"", *(rows[start : start + step] for start in range(0, len(rows), step))])
