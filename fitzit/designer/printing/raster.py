"""A card as pixels, rendered from its PDF page, so that the two cannot differ."""

import struct
import threading
import zlib
from typing import Any

import pypdfium2
from PIL import Image, ImageChops

from .painting import Painter
from .pdf import card_page
from .photos import Photos
from .shapes import Drawing, Photo, every_shape
from .sizes import INCH, CardSize

# Neither PDFium nor reportlab's fonts may be used by two threads at once.
_ONE_AT_A_TIME = threading.Lock()
_BAND = 48


def render(drawing: Drawing, size: CardSize, pixels: tuple[int, int], photos: Photos) -> Image.Image:
    jpegs = {shape: photos.jpeg(shape) for shape in every_shape(drawing) if isinstance(shape, Photo)}
    with _ONE_AT_A_TIME:
        painter = Painter("", jpegs.__getitem__, grey=photos.grey)
        card_page(painter, drawing, size)
        pdf, raw = pypdfium2.PdfDocument(painter.finish()), pypdfium2.raw
        bitmap = pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGRx)
        try:
            # `page.render` takes a scale and rounds up, which can add a pixel.
            raw.FPDFBitmap_FillRect(bitmap, 0, 0, *pixels, 0xFFFFFFFF)
            page = pdf[0]
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
            return Image.frombytes("RGB", pixels, bitmap.buffer, "raw", "BGRX", bitmap.stride)
        finally:
            bitmap.close()
            pdf.close()


def png(image: Image.Image, dpi: float | None = None) -> bytes:
    """An RGB image as a PNG. Pillow's own writer tries every filter on every row, and takes far longer."""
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
    rows, step = ImageChops.subtract_modulo(band, above).tobytes(), 3 * image.width
    return b"\2".join([b"", *(rows[start : start + step] for start in range(0, len(rows), step))])
