"""A card as pixels, rendered from its PDF page, so that the two cannot differ."""

import struct
import threading
import zlib

import pypdfium2
from PIL import Image, ImageChops

from .painting import Painter
from .pdf import card_page
from .photos import Photos
from .shapes import Drawing, Photo, every_shape
from .sizes import INCH, CardSize

# Neither PDFium nor reportlab's fonts may be used by two threads at once.
_ONE_AT_A_TIME = threading.Lock()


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
    """An RGB image as a PNG. Pillow's own writer tries every filter on every row, and takes twice as long."""
    width, height = image.size
    # Each row is stored as its difference from the one above, which is PNG's filter 2.
    rows = memoryview(ImageChops.subtract_modulo(image, image.crop((0, -1, width, height - 1))).tobytes())
    filtered = b"\2".join([b"", *(rows[start : start + 3 * width] for start in range(0, len(rows), 3 * width))])
    packer = zlib.compressobj(1, strategy=zlib.Z_RLE)
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"sRGB\0"]
    if dpi:
        chunks.append(b"pHYs" + struct.pack(">IIB", *[round(dpi / INCH * 1000)] * 2, 1))
    chunks += [b"IDAT" + packer.compress(filtered) + packer.flush(), b"IEND"]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"".join([b"\x89PNG\r\n\x1a\n", *framed])
