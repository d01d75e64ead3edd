"""From a picture's path, as a pack writes it, to a file inside the pack's folder. Nothing here decodes one."""

# os.path answers False, where Path raises, for a name that the system rejects.
# ruff: noqa: PTH110, PTH113

import os
import re
import unicodedata
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from ..base.errors import FitzitError
from ..base.files import describe_os_error
from ..base.i18n import Messages
from ..base.text import clean
from . import limits
from .faults import short, suggestion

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
HEAD_BYTES = 2_000
# Looking for a near name reads the whole folder, so a pack with many faults gets this help for the first few.
_SUGGESTIONS = 20


class PictureError(FitzitError):
    """A picture that cannot be used. Its text names the picture."""


class Picture(Struct, frozen=True):
    """`written` is the path as the pack gives it, and `path` is the file, which is inside that pack's folder."""

    written: str
    path: Path


class Folder:
    """A pack's folder, in which pictures are looked up."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._found: dict[str, Picture] = {}
        self._listings: dict[Path, dict[str, str]] = {}
        self._missed = 0

    def picture(self, written: str) -> Picture:
        """The picture at a path, if it is a file of a known format and a fair size. Raises `PictureError`."""
        if written not in self._found:
            path = self._find(written)
            format_of(read_picture(path, written, HEAD_BYTES), written)
            self._found[written] = Picture(written, path)
        return self._found[written]

    def _find(self, written: str) -> Path:
        name = short(written)
        if re.match(r"[A-Za-z][\w+.-]+:|www\..*/", written):
            message = _(
                "«{name}» is a web address. Save the picture in the pack's folder, and name that file.", name=name
            )
            raise PictureError(message)
        # Read as Windows would, which takes both slashes, so that a pack means the same everywhere.
        given = PureWindowsPath(written)
        outside = _(
            "«{name}» is outside the pack's folder. Copy the picture into that folder or one below it, "
            "and give its path from there, such as: pictures/frog.png",
            name=name,
        )
        if given.anchor or ":" in written or any(part == "~" or not part.strip(". ") for part in given.parts):
            raise PictureError(outside)
        path, root = self.path, os.path.realpath(self.path)
        for part in given.parts:
            there = part if os.path.lexists(path / part) else self._listing(path).get(_loosely(part))
            if there is None:
                raise PictureError(self._missing(name, path, part))
            path /= there
            if not Path(os.path.realpath(path)).is_relative_to(root):
                raise PictureError(outside)
        return path

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = sorted(path.name for path in folder.iterdir())
            except OSError:
                names = []
            self._listings[folder] = {_loosely(name): name for name in names}
        return self._listings[folder]

    def _missing(self, name: str, folder: Path, part: str) -> str:
        message = _("The picture «{name}» is not in the pack's folder. Copy it there, or mend its name.", name=name)
        self._missed += 1
        if self._missed > _SUGGESTIONS:
            return message
        names = [clean(there) for there in self._listing(folder).values() if not there.lower().endswith(".toml")]
        return message + suggestion(part, names)


def _loosely(name: str) -> str:
    """Windows and macOS ignore letter case, and macOS splits accents, so a pack made there counts on both."""
    return unicodedata.normalize("NFC", clean(name).casefold())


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
    head = data[:HEAD_BYTES]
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
