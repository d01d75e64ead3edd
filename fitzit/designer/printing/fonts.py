"""TrueType fonts: the one that comes with fitzit, and the one that a user chooses."""

import hashlib
import unicodedata
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...packs.limits import MEGABYTE
from .clusters import AS_EMOJI, JOINING, clusters, visible
from .outlines import Outlines
from .spare_fonts import emoji_font, outlines_of, system_font

_ = Messages(__file__)

FONT_MEGABYTES = 100


class Run(NamedTuple):
    """A stretch of text that one font draws. With no `font`, none can."""

    text: str
    font: "Font | Outlines | None"

    @property
    def width(self) -> float:
        if isinstance(self.font, Font):
            return float(self.font.embedded.stringWidth(self.text, 1))
        return self.font.shape(self.text)[1] if self.font else 0


class Font:
    """A font, and those that stand in for the glyphs that it lacks. `name` is what reportlab knows it by."""

    def __init__(self, data: bytes) -> None:
        self.name = f"font-{hashlib.sha256(data).hexdigest()[:16]}"
        self.embedded = TTFont(self.name, BytesIO(data), asciiReadable=False)
        self._data = data
        self._letters = {chr(code) for code, glyph in self.embedded.face.charToGlyph.items() if glyph}
        # A damaged font should fail now, and not halfway through a page.
        self.embedded.face.makeSubset(list(map(ord, sorted(self._letters)[-50:])))
        pdfmetrics.registerFont(self.embedded)
        self.runs = lru_cache(4096)(self._runs)
        self._ems = lru_cache(4096)(lambda text: sum(run.width for run in self.runs(text)))

    def lacks(self, text: str) -> list[str]:
        """The signs that no font has, which are left out."""
        return list(dict.fromkeys(sign for run in self.runs(text) if not run.font for sign in clusters(run.text)))

    def width(self, text: str, size: float = 1) -> float:
        return float(self._ems(text) * size)

    def _runs(self, text: str) -> list[Run]:
        if self._letters.issuperset(text) and max(text, default="") < "\u0590":
            return [Run(text, self)]
        runs: list[Run] = []
        for cluster in filter(visible, clusters(text)):
            font = self._font_for(cluster)
            signs = visible(cluster) if isinstance(font, Font) else cluster
            # Each emoji is shaped alone, so that it is one sign whatever stands beside it.
            if runs and runs[-1].font is font and not (isinstance(font, Outlines) and font.coloured):
                signs = runs.pop().text + signs
            runs.append(Run(signs, font))
        return runs

    def _font_for(self, cluster: str) -> "Font | Outlines | None":
        letters = visible(cluster)
        font = next((font for font in (self, own_font()) if font._letters.issuperset(letters)), None)
        if font and not AS_EMOJI.search(cluster):
            return (JOINING.search(letters) and font._shaped) or font
        # OpenMoji has digits, for its keycaps, and pictures of its own among the private characters.
        sign = "\u20e3" if "\u20e3" in letters else letters[0]
        emoji = emoji_font()
        if not emoji or sign.isascii() or unicodedata.category(sign) == "Co" or not emoji.has(sign):
            return font or system_font(letters)
        return ("\ufe0e" in cluster and system_font(letters)) or emoji

    @cached_property
    def _shaped(self) -> Outlines | None:
        return outlines_of(self._data, self.name)


@cache
def own_font(weight: str = "Semibold") -> Font:
    """Source Sans Pro (SIL Open Font License), which has the Latin, Greek and Cyrillic alphabets."""
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    return Font(path.read_bytes())


def read_font(path: Path) -> Font:
    with path.open("rb") as file:
        data = file.read(FONT_MEGABYTES * MEGABYTE + 1)
    if len(data) > FONT_MEGABYTES * MEGABYTE:
        raise FitzitError(
            _("{file}: a font may take up to {limit} MB. Choose another.", file=path, limit=FONT_MEGABYTES)
        )
    try:
        return Font(data)
    except Exception as error:  # The parsers raise whatever a damaged table leads them to.
        if data.startswith((b"OTTO", b"wOF")):
            message = _("{file}: this kind of font cannot go in the PDF. Use its .ttf version.", file=path)
        elif "subsetting/embedding" in str(error):
            message = _("{file}: this font's maker does not let it go in a PDF. Choose another.", file=path)
        else:
            message = _("{file}: this is not a TrueType font, or it is damaged. Choose a .ttf file.", file=path)
        raise FitzitError(message) from error
