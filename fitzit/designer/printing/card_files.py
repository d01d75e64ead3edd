"""One PNG a card, in a folder."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ..writing import refuse_overwrite
from .faces import Faces
from .photos import Photos
from .raster import png, render
from .workers import Progress, in_order

_ = Messages(__file__)

BACK = "back.png"
MEGAPIXELS = 40
_LARGE_PIXELS = 3_000_000


def file_names(texts: Sequence[str]) -> list[str]:
    """The number keeps them distinct and in order, and plain ASCII means the same on every file system."""
    digits = max(3, len(str(len(texts))))
    plain = (unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower() for text in texts)
    words = ("-".join(re.findall("[a-z0-9]+", text))[:40] for text in plain)
    return [f"{number:0{digits}}-{text}".rstrip("-") + ".png" for number, text in enumerate(words, 1)]


def write_cards(
    folder: Path, faces: Faces, photos: Photos, dpi: int, progress: Progress, *, back: bool, force: bool
) -> list[str]:
    """Write them all, or none if a picture turns out to be damaged. Gives their names."""
    size = faces.style.size
    width, height = pixels = size.pixels(dpi)
    if width * height > MEGAPIXELS * 1_000_000:
        message = _("Each picture would be over {limit} megapixels. Use a lower --dpi.", limit=MEGAPIXELS)
        raise FitzitError(message)
    drawings = dict(zip(file_names([card.text for card in faces.cards]), faces.drawings, strict=True))
    drawings |= {BACK: faces.back} if back else {}
    if os.path.lexists(folder) and not folder.is_dir():
        raise FitzitError(_("{file} is a file. --png takes the name of a folder.", file=folder))
    sources = {path.resolve() for path in faces.blame}
    for name in drawings:
        if (folder / name).is_dir() or (folder.resolve() / name in sources):
            raise FitzitError(_("{file} would be lost. Give --png another folder.", file=folder / name))
        refuse_overwrite(folder / name, force=force)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".fitzit-", dir=folder) as drafts:

        def write(name: str) -> None:
            Path(drafts, name).write_bytes(png(render(drawings[name], size, pixels, photos), dpi))

        for done, _nothing in enumerate(in_order(write, drawings, alone=width * height > _LARGE_PIXELS), 1):
            progress(done, len(drawings))
        for name in drawings:
            Path(drafts, name).replace(folder / name)
    return list(drawings)


def other_pictures(folder: Path, names: list[str]) -> list[str]:
    """What an earlier print left there, which would go to the print shop with the new cards."""
    there = {path.name for path in folder.iterdir() if re.fullmatch(r"(\d{3,}(-[a-z0-9-]+)?|back)\.png", path.name)}
    return sorted(there - set(names))
