"""Decoding pictures, which may be a stranger's. This imports Pillow, so a game in a terminal never imports it."""

import io
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageOps

from ..base.i18n import Messages
from .faults import short
from .picture_bytes import PictureError, check_pixels, check_size, format_of, read_picture, too_large
from .picture_files import Picture

_ = Messages(__file__)

ENDINGS = {"PNG": ".png", "JPEG": ".jpg", "GIF": ".gif", "WEBP": ".webp", "BMP": ".bmp"}
_WHITE_FROM, _SLATE = 235, "#37474f"


def open_picture(path: Path, longest_side: int, name: str | None = None) -> Image.Image:
    """A picture, upright, in RGB or RGBA, and shrunk to `longest_side` if it is larger. Raises `PictureError`."""
    return picture_from(read_picture(path, name or path.name), name or path.name, longest_side)


def check_whole(picture: Picture) -> None:
    """Raise `PictureError` unless all of it decodes."""
    open_picture(picture.path, 16, picture.written)


def picture_from(data: bytes, name: str, longest_side: int = 64) -> Image.Image:
    """The same from a file's bytes, all of which are decoded. `name` is what a message calls it."""
    check_size(len(data), name)
    known = format_of(data, name)
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that are refused here anyway.
            warnings.simplefilter("ignore")
            image = Image.open(io.BytesIO(data), formats=[known])
            check_pixels(image.width, image.height, known, name)
            return _shrunk(image, longest_side)
    except PictureError:
        raise
    except (Image.DecompressionBombError, MemoryError):
        raise too_large(known, name) from None
    except Exception as error:  # Pillow's decoders raise many kinds of error on bad data.
        message = _("The picture «{name}» is damaged or cut short. Save or download it again.", name=short(name))
        raise PictureError(message) from error


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    scale = min(1, side / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft(None, size)
    image.load()
    if image.mode.startswith("I"):
        # Converting 16 bits of grey would clip them to white.
        image = image.point(lambda value: value / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    with suppress(Exception):  # A photo whose notes are damaged is still a photo.
        ImageOps.exif_transpose(image, in_place=True)
    # Nothing of the camera's notes, such as where a photo was taken, goes further.
    image.info.clear()
    return _grounded(image) if mode == "RGBA" else image


def _grounded(image: Image.Image) -> Image.Image:
    """White art on nothing would vanish on a card, so it is laid on slate."""
    small = image.resize((64, 64), Image.Resampling.NEAREST)
    drawn = small.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    shades = small.convert("L").histogram(drawn)
    if not 0 < sum(shades) < 64 * 64 or sum(shades[_WHITE_FROM:]) < 0.98 * sum(shades):
        return image
    # With slate all round it, it is still seen to be a drawing, and is never cropped.
    inner = image.resize((max(1, image.width * 9 // 10), max(1, image.height * 9 // 10)), Image.Resampling.LANCZOS)
    ground = Image.new("RGB", image.size, _SLATE)
    ground.paste(inner, (image.width // 20, image.height // 20), inner)
    return ground
