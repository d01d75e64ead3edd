"""Breaking a text into lines, at the largest size that fits a box."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .clusters import clusters
from .fonts import Font

LEADING = 1.18
_SHRINK = 0.96
# Chinese and Japanese have no spaces, and break after any character but the one before a stop.
_WIDE = "\u3040-\u30ff\u3400-\u9fff"
_PIECE = re.compile(f" ?(?:[{_WIDE}][、。，！？」]*|[^ {_WIDE}]+)")


class Fitted(NamedTuple):
    lines: list[str]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def fit(text: str, font: Font, width: float, height: float, *, largest: float, readable: float) -> Fitted:
    """The text at the largest size that fits. A word is split only if keeping it whole would go below `readable`."""
    size = largest
    while True:
        lines = wrap(text, font, width / size, split=size * _SHRINK < readable)
        if Fitted(lines, size).height <= height and max(font.width(line, size) for line in lines) <= width:
            return Fitted(_balanced(text, lines, font), size)
        size *= _SHRINK


def wrap(text: str, font: Font, ems: float, *, split: bool = False) -> list[str]:
    """Lines at most `ems` times the font's size long, but for a longer word that may not be `split`."""
    lines, used = [""], 0.0
    for piece in _pieces(text, font, ems, split):
        if lines[-1] and used + font.width(piece) > ems:
            lines.append("")
            piece, used = piece.lstrip(), 0.0
        lines[-1] += piece
        used += font.width(piece)
    return lines


def _pieces(text: str, font: Font, ems: float, split: bool) -> Iterator[str]:
    for piece in _PIECE.findall(text):
        if split and font.width(word := piece.lstrip()) > ems:
            first, *rest = clusters(word)
            yield from (piece.removesuffix(word) + first, *rest)
        else:
            yield piece


def _balanced(text: str, lines: list[str], font: Font) -> list[str]:
    """As many lines, but as even as they can be, so that no word is left alone below a full line."""
    while len(lines) > 1:
        widest = max(map(font.width, lines))
        narrower = wrap(text, font, widest - 0.01)
        if len(narrower) != len(lines) or max(map(font.width, narrower)) >= widest:
            break
        lines = narrower
    return lines


def shortened(text: str, font: Font, size: float, width: float) -> str:
    """One line, cut with dots if it is too long."""
    if font.width(text, size) <= width:
        return text
    signs = clusters(text)
    while signs and font.width("".join(signs) + "…", size) > width:
        signs.pop()
    return "".join(signs).rstrip() + "…"
