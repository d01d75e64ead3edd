"""What can be told of a picture without decoding it."""

# os.path answers False, where Path raises, for a name that the system rejects.
# ruff: noqa: PTH110, PTH113

import os
import re
from pathlib import Path

from ..base.errors import FitzitError
from ..base.files import describe_os_error
from ..base.i18n import Messages
from . import limits
from .faults import short

_ = Messages(__file__)

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "BMP": rb"BM....\0\0\0\0",
}
_UNSUPPORTED = {
    "SVG": rb"(?=.*<svg)(\xef\xbb\xbf)?\s*<",
    "AVIF": rb"....ftypavi",
    "HEIC": rb"....ftyp(hei|hev|mif1|msf1)",
    "PDF": rb"%PDF",
    "TIFF": rb"II\*\0|MM\0\*",
    "PSD": rb"8BPS",
    "EPS": rb"%!PS",
    "EMF": rb"\x01\0\0\0.{36} EMF",
    "WMF": rb"\xd7\xcd\xc6\x9a",
}
_HEAD_BYTES = 2_000


class PictureError(FitzitError):
    """A picture that cannot be used. Its text names the picture."""


def check_head(path: Path, name: str) -> None:
    """Refuse what a file's size and first bytes show. A PNG, which can be tiny and vast, gives its pixels there."""
    head = read_picture(path, name, _HEAD_BYTES)
    if format_of(head, name) == "PNG" and head[12:16] == b"IHDR":
        check_pixels(int.from_bytes(head[16:20]), int.from_bytes(head[20:24]), "PNG", name)


def read_picture(path: Path, name: str, at_most: int | None = None) -> bytes:
    """A picture's bytes, or the first of them. A pipe or a device is refused unopened, since it might never end."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise PictureError(_("«{name}» is a folder or a device. Name a picture's file.", name=short(name)))
    try:
        with path.open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size, name)
            return file.read(at_most or limits.PICTURE_MEGABYTES * limits.MEGABYTE)
    except OSError as error:
        cause = describe_os_error(OSError(*error.args))
        raise PictureError(_("The picture «{name}» cannot be read: {cause}.", name=short(name), cause=cause)) from None


def check_size(size: int, name: str) -> None:
    if size > limits.PICTURE_MEGABYTES * limits.MEGABYTE:
        message = _(
            "The picture «{name}» is over the limit of {limit} MB. Save a smaller copy: 1500 pixels a side are plenty.",
            name=short(name),
            limit=limits.PICTURE_MEGABYTES,
        )
        raise PictureError(message)


def format_of(data: bytes, name: str) -> str:
    """Pillow's name for the format that a file's first bytes show, whatever its name ends in."""
    head = data[:_HEAD_BYTES]
    for known, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return known
    for other, signature in _UNSUPPORTED.items():
        if re.match(signature, head, re.DOTALL):
            message = _(
                "The picture «{name}» is in the {format} format, which fitzit cannot draw. Save it as PNG or JPEG.",
                name=short(name),
                format=other,
            )
            raise PictureError(message)
    raise PictureError(_("«{name}» is not a picture, or is damaged. Save it again as PNG or JPEG.", name=short(name)))


def _megapixels(known: str) -> int:
    return limits.JPEG_MEGAPIXELS if known == "JPEG" else limits.PICTURE_MEGAPIXELS


def check_pixels(width: int, height: int, known: str, name: str) -> None:
    if width * height > _megapixels(known) * 1_000_000 or max(width, height) > limits.PICTURE_SIDE:
        raise too_large(known, name)


def too_large(known: str, name: str) -> PictureError:
    message = _(
        "The picture «{name}» is over the limit of {limit} megapixels, or of {side} pixels a side. "
        "Save a smaller copy: 1500 pixels a side are plenty.",
        name=short(name),
        limit=_megapixels(known),
        side=limits.PICTURE_SIDE,
    )
    return PictureError(message)
