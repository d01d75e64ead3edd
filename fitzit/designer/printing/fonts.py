"""TrueType fonts: the one that comes with fitzit, and the one that a user chooses."""

import hashlib
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path

from PIL import ImageFont
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...packs.limits import MEGABYTE

_ = Messages(__file__)

FONT_MEGABYTES = 100


class Font:
    """`name` is what reportlab knows it by, and `title` what the user does."""

    def __init__(self, data: bytes, title: str) -> None:
        self.title = title
        self.name = f"font-{hashlib.sha256(data).hexdigest()[:16]}"
        self._outlines = TTFont(self.name, BytesIO(data))
        self._letters = {chr(code) for code, glyph in self._outlines.face.charToGlyph.items() if glyph}
        self.for_images = lru_cache(64)(lambda size: ImageFont.truetype(BytesIO(data), size))
        # A damaged font should fail now, and not halfway through a page.
        self._outlines.face.makeSubset(list(map(ord, sorted(self._letters)[-50:])))
        self.for_images(10)
        pdfmetrics.registerFont(self._outlines)

    def lacks(self, text: str) -> list[str]:
        return [letter for letter in dict.fromkeys(text) if letter not in self._letters]

    def width(self, text: str, size: float = 1) -> float:
        return float(self._outlines.stringWidth(text, size))


@cache
def own_font(weight: str = "Semibold") -> Font:
    """Source Sans Pro (SIL Open Font License), which has the Latin, Greek and Cyrillic alphabets."""
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    return Font(path.read_bytes(), "Source Sans Pro")


def read_font(path: Path) -> Font:
    with path.open("rb") as file:
        data = file.read(FONT_MEGABYTES * MEGABYTE + 1)
    if len(data) > FONT_MEGABYTES * MEGABYTE:
        raise FitzitError(
            _("{file}: a font may take up to {limit} MB. Choose another.", file=path, limit=FONT_MEGABYTES)
        )
    try:
        return Font(data, path.name)
    except Exception as error:  # The parsers raise whatever a damaged table leads them to.
        if data.startswith((b"OTTO", b"wOF")):
            message = _("{file}: this kind of font cannot go in the PDF. Use its .ttf version.", file=path)
        elif "subsetting/embedding" in str(error):
            message = _("{file}: this font's maker does not let it go in a PDF. Choose another.", file=path)
        else:
            message = _("{file}: this is not a TrueType font, or it is damaged. Choose a .ttf file.", file=path)
        raise FitzitError(message) from error
