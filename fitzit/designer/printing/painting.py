"""Putting a drawing on a PDF's page."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from .clusters import right_to_left
from .fonts import Font, Run, own_font
from .outlines import Outlines
from .shapes import Box, Drawing, Group, Photo, Polygon, Shape, Stroke, Words

# ASCII85 makes a file a quarter larger, and reportlab encodes it slowly.
rl_config.useA85 = 0

_FAR = 5000
# reportlab is slow to read a colour's code.
_colour = lru_cache(1024)(HexColor)


class _Jpeg:
    """reportlab copies a JPEG as it is from whatever has this method, and tells pictures apart by their `str`."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def jpeg_fh(self) -> BytesIO:
        return BytesIO(self.data)

    def __str__(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


class Painter:
    """One PDF, whose bytes are always the same for the same drawings. With `grey`, emoji lose their colours."""

    def __init__(self, title: str, jpeg: Callable[[Photo], bytes] | None = None, *, grey: bool = False) -> None:
        self._file, self._jpeg, self._grey = BytesIO(), jpeg, grey
        self._forms: dict[Group, str] = {}
        self._height = 0.0
        # Without a first font, the file would name Helvetica and not hold it. The stub has that argument's type wrong.
        self.canvas = Canvas(self._file, invariant=1, initialFontName=own_font().name)  # type: ignore[arg-type]
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("fitzit")
        # "Fit to page" would change the cards' size, and move the backs.
        self.canvas.setViewerPreference("PrintScaling", "None")

    def page(self, width: float, height: float, *, bleed: float | None = None) -> None:
        """Start a page, measured in points. With a `bleed`, it says where a print shop is to cut it."""
        if self._height:
            self.canvas.showPage()
        self._height = height
        self.canvas.setPageSize((width, height))
        self.canvas.setBleedBox(None if bleed is None else (0, 0, width, height))
        self.canvas.setTrimBox(None if bleed is None else (bleed, bleed, width - bleed, height - bleed))

    def draw(self, drawing: Drawing, x: float = 0, y: float = 0, scale: float = 1, turn: int = 0) -> None:
        """With the drawing's origin at x and y from the page's top left corner, and turned anticlockwise about it."""
        self.canvas.saveState()
        self.canvas.translate(x, self._height - y)
        if turn:
            self.canvas.rotate(turn)
        for shape in drawing:
            self._shape(shape, scale)
        self.canvas.restoreState()

    def finish(self) -> bytes:
        self.canvas.showPage()
        self.canvas.save()
        return self._file.getvalue()

    def _shape(self, shape: Shape, scale: float) -> None:
        canvas = self.canvas
        if isinstance(shape, Words):
            self._words(shape, scale)
        elif isinstance(shape, Box):
            self._box(shape, scale)
        elif isinstance(shape, Group):
            self._group(shape, scale)
        elif isinstance(shape, Photo):
            assert self._jpeg
            x, y, width, height = (length * scale for length in shape.rect)
            canvas.drawImage(_Jpeg(self._jpeg(shape)), x, -y - height, width, height)
        else:
            self._line(shape, scale)

    def _line(self, shape: Polygon | Stroke, scale: float) -> None:
        first, *rest = (f"{x * scale:.3f} {-y * scale:.3f}" for x, y in shape.points)
        if isinstance(shape, Polygon):
            self.canvas.setFillColor(_colour(shape.fill))
        else:
            self.canvas.setStrokeColor(_colour(shape.colour))
            self.canvas.setLineWidth(shape.thickness * scale)
        self.canvas.addLiteral(f"{first} m {' l '.join(rest)} l {'f' if isinstance(shape, Polygon) else 'S'}")

    def _box(self, box: Box, scale: float) -> None:
        canvas = self.canvas
        x, y, width, height = (length * scale for length in box.rect)
        if box.fill:
            canvas.setFillColor(_colour(box.fill))
        if box.outline:
            canvas.setStrokeColor(_colour(box.outline))
            canvas.setLineWidth(box.thickness * scale)
        if box.dashed:
            canvas.setDash([3, 2])
        canvas.roundRect(x, -y - height, width, height, box.radius * scale, bool(box.outline), bool(box.fill))
        if box.dashed:
            canvas.setDash([])

    def _group(self, group: Group, scale: float) -> None:
        canvas = self.canvas
        if group.shared:
            if group not in self._forms:
                self._forms[group] = f"group{len(self._forms)}"
                canvas.beginForm(self._forms[group], -_FAR, -_FAR, _FAR, _FAR)
                self._group(group._replace(shared=False), scale)
                canvas.endForm()
            canvas.doForm(self._forms[group])
            return
        x, y, width, height = (length * scale for length in group.clip)
        canvas.saveState()
        path = canvas.beginPath()
        path.roundRect(x, -y - height, width, height, group.radius * scale)
        canvas.clipPath(path, stroke=0)
        for shape in group.shapes:
            self._shape(shape, scale)
        canvas.restoreState()

    def _words(self, words: Words, scale: float) -> None:
        size, runs = words.size * scale, _in_order(words)
        gaps = [words.spacing * len(run.text) if isinstance(run.font, Font) else 0 for run in runs]
        width = words.font.width(words.text) + sum(gaps) - words.spacing
        x, y = words.x * scale - (width * size / 2 if words.centred else 0), -words.y * scale
        for run, gap in zip(runs, gaps, strict=True):
            self.canvas.setFillColor(_colour(words.colour))
            if isinstance(run.font, Font):
                self.canvas.setFont(run.font.name, size)
                self.canvas.drawString(x, y, run.text, charSpace=words.spacing * size)
            elif run.font:
                for glyph in run.font.shape(run.text)[0]:
                    self._glyph(run.font, glyph.number, x + glyph.x * size, y + glyph.y * size, size)
            x += (run.width + gap) * size

    def _glyph(self, font: Outlines, number: int, x: float, y: float, size: float) -> None:
        canvas = self.canvas
        canvas.saveState()
        canvas.transform(size / 1000, 0, 0, size / 1000, x, y)
        for path, colour in font.layers(number):
            canvas.saveState()
            if colour:
                red, green, blue, alpha = colour
                if self._grey:
                    # Black outlines stay, and the fills between them turn pale.
                    red = green = blue = (0.3 * red + 0.59 * green + 0.11 * blue) ** 0.3
                canvas.setFillColorRGB(red, green, blue, alpha if alpha < 1 else None)
            canvas.addLiteral(f"{path} f" if path else "")
            canvas.restoreState()
        canvas.restoreState()


def _in_order(words: Words) -> list[Run]:
    """From left to right. This is no full bidirectional layout: a line with any Arabic or Hebrew is taken as such."""
    if not right_to_left(words.text):
        return words.font.runs(words.text)
    runs: list[Run] = []
    for run in words.font.runs(words.text):
        before, text, after = run.text.partition(run.text.strip() or run.text)
        runs += [run._replace(text=part) for part in (before, text, after) if part]
    return runs[::-1]
