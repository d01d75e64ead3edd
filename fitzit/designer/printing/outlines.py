"""Glyphs as outlines, shaped by HarfBuzz: for emoji, letters that join, and fonts that a PDF cannot hold."""

import re
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple


class Glyph(NamedTuple):
    """Lengths are in ems."""

    number: int
    x: float
    y: float


class Layer(NamedTuple):
    """`path` is in PDF's operators and thousandths of an em. With no `colour`, it takes the text's."""

    path: str
    colour: tuple[float, float, float, float] | None


class Outlines:
    """A font of any kind. One that is damaged has no glyphs."""

    def __init__(self, source: Path | bytes, name: str) -> None:
        import uharfbuzz

        self.name = name
        self._harfbuzz: Any = uharfbuzz
        blob = self._harfbuzz.Blob
        self._face = self._harfbuzz.Face(blob(source) if isinstance(source, bytes) else blob.from_file_path(source))
        self._font = self._harfbuzz.Font(self._face)
        self._font.set_variations({"wght": 600})
        self.coloured: bool = self._face.has_color_layers
        self._em = self._face.upem
        self.shape = lru_cache(4096)(self._shape)

    def has(self, letters: str) -> bool:
        """A font of bitmaps names a glyph for a letter, and has nothing to draw for it."""
        glyphs = [self._font.get_nominal_glyph(ord(letter)) for letter in letters]
        return all(glyphs) and any(layer.path for layer in self.layers(glyphs[0]))

    def layers(self, glyph: int) -> list[Layer]:
        layers = self._face.get_glyph_color_layers(glyph) if self.coloured else []
        if not layers:
            return [Layer(self._path(glyph), None)]
        palette = [(c.red / 255, c.green / 255, c.blue / 255, c.alpha / 255) for c in self._palette()]
        return [
            Layer(self._path(layer.glyph), palette[layer.color_index] if layer.color_index < len(palette) else None)
            for layer in layers
        ]

    def _palette(self) -> Any:
        return self._face.get_color_palette(0).colors if self._face.has_color_palettes else []

    def _shape(self, text: str) -> tuple[list[Glyph], float]:
        """The glyphs, and their width."""
        if not self.coloured or len(text) > 10:
            return self._glyphs(text)
        # Keyboards disagree on where an emoji has variation selectors. The spelling that joins best is the font's.
        bare = re.sub("[\ufe0e\ufe0f]", "", text)
        ways = product(
            *([sign] if sign == "\u200d" or sign > "\U000e0000" else [sign, sign + "\ufe0f"] for sign in bare)
        )
        return min((self._glyphs("".join(way)) for way in ways), key=lambda found: (found[1], len(found[0])))

    def _glyphs(self, text: str) -> tuple[list[Glyph], float]:
        buffer = self._harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        buffer.flags = self._harfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self._harfbuzz.shape(self._font, buffer)
        glyphs, x = [], 0.0
        for found, place in zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True):
            if found.codepoint:
                glyphs.append(Glyph(found.codepoint, x + place.x_offset / self._em, place.y_offset / self._em))
                x += place.x_advance / self._em
        return glyphs, x

    def _path(self, glyph: int) -> str:
        steps: list[str] = []
        scale, pen = 1000 / self._em, self._harfbuzz.DrawFuncs()

        def step(operator: str) -> Any:
            return lambda *given: steps.append("".join(f"{value * scale:.1f} " for value in given[:-1]) + operator)

        # With no function for quadratic curves, which PDF lacks, HarfBuzz turns them into cubic ones.
        pen.set_move_to_func(step("m"))
        pen.set_line_to_func(step("l"))
        pen.set_cubic_to_func(step("c"))
        pen.set_close_path_func(step("h"))
        self._font.draw_glyph(glyph, pen, None)
        return " ".join(steps)
