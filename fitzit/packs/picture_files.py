"""From a picture's path, as a pack writes it, to a file inside the pack's folder. Nothing here decodes one."""

import os
import re
import unicodedata
from itertools import islice
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from ..base.i18n import Messages
from ..base.suggesting import suggesting
from ..base.text import clean, closest
from .faults import short, suggestion
from .picture_bytes import PictureError, check_head

__all__ = ["PICTURE_ENDINGS", "Folder", "Picture", "PictureError", "loosely"]

_ = Messages(__file__)

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp")
# Looking for a near name reads the whole folder, so a pack with many faults gets this help for the first few.
_SUGGESTIONS = 20
_FOLDERS = 50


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
            check_head(path, written)
            self._found[written] = Picture(written, path)
        return self._found[written]

    def _find(self, written: str) -> Path:
        name = short(written)
        if re.match(r"[a-z][\w+.-]+://|data:|www\..*/", written, re.IGNORECASE):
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
            there = part if os.path.lexists(path / part) else self._listing(path).get(loosely(part))
            if there is None:
                raise PictureError(self._missing(given, name))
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
            self._listings[folder] = {loosely(name): name for name in names}
        return self._listings[folder]

    def _missing(self, given: PureWindowsPath, name: str) -> str:
        message = _("The picture «{name}» is not in the pack's folder. Copy it there, or mend its name.", name=name)
        self._missed += 1
        if self._missed > _SUGGESTIONS:
            return message
        near = self._nearby(2)
        moved = [path for path in near if loosely(PureWindowsPath(path).stem) == loosely(given.stem)]
        if moved:
            return message + suggesting(closest(name, moved, cutoff=0))
        return message + suggestion(given.as_posix(), near)

    def _nearby(self, depth: int) -> list[str]:
        """The paths of the pictures in the first few folders."""
        found, folders = [], [self.path]
        for _level in range(depth + 1):
            paths = [folder / name for folder in folders for name in self._listing(folder).values() if name[0] != "."]
            found += [path for path in paths if path.suffix.lower() in PICTURE_ENDINGS]
            inner = (path for path in paths if not path.suffix and os.path.isdir(path) and not path.is_symlink())  # noqa: PTH112
            folders = list(islice(inner, _FOLDERS))
        return [clean(path.relative_to(self.path).as_posix()) for path in found]


def loosely(name: str) -> str:
    """Windows and macOS ignore letter case, and macOS splits accents, so a pack made there counts on both."""
    return unicodedata.normalize("NFC", clean(name).casefold())
