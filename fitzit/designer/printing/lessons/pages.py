"""The worksheets' PDF: the pupils' pages first, and then the key on pages of its own."""

from typing import NamedTuple

from ....base.i18n import Messages
from ..faces import has_emoji
from ..fitting import shortened
from ..fonts import Font, own_font
from ..painting import Painter
from ..paper import PAPERS
from ..shapes import GREY, WHITE, Box, Drawing, Shape, Stroke, Words
from ..sizes import Rect
from ..spare_fonts import EMOJI_CREDIT
from .blocks import Block, Look
from .exercises import Exercise, has_answers

_ = Messages(__file__)

_MARGIN, _HEAD, _GAP = 42, 88, 8


class Booklet(NamedTuple):
    pdf: bytes
    pupils_pages: int
    pages: int


def worksheets_pdf(
    sheets: list[list[Exercise]], title: str, paper: str, font: Font, colours: dict[str, str] | None
) -> Booklet:
    width, height = PAPERS[paper]
    look, painter = Look(width - 2 * _MARGIN, font, colours), Painter(title, grey=colours is None)
    pages = {False: 0, True: 0}
    for key in (False, True):
        for number, exercises in enumerate(sheets, 1):
            if key and not any(map(has_answers, exercises)):
                continue
            blocks = [Block(n, exercise, look, key=key) for n, exercise in enumerate(exercises, 1)]
            spare = height - 2 * _MARGIN - _HEAD - sum(block.height for block in blocks)
            gap, y = min(26, max(_GAP, spare / len(blocks))), height
            for block in blocks:
                if y + block.height > height - _MARGIN + 10:
                    painter.page(width, height)
                    painter.draw(_head(title, number if len(sheets) > 1 else None, look, key=key), _MARGIN, _MARGIN)
                    if has_emoji([block.shapes for block in blocks]):
                        painter.draw([Words(width / 2, height - 22, EMOJI_CREDIT, own_font("Regular"), 6, GREY)])
                    y = _MARGIN + _HEAD
                    pages[key] += 1
                painter.draw(block.shapes, _MARGIN, y)
                y += block.height + gap
    return Booklet(painter.finish(), pages[False], pages[False] + pages[True])


def _head(title: str, number: int | None, look: Look, *, key: bool) -> Drawing:
    width, bold, plain = look.width, own_font("Bold"), own_font("Regular")
    fill, ink = (None, look.accent) if look.colours is None else (look.accent, WHITE)
    font = bold if look.font is own_font() else look.font
    what = (_("Answer key") if key else _("Worksheet")) + (f" {number}" if number else "")
    right = width - 14 - own_font().width(what, 13)
    shapes: list[Shape] = [
        Box(Rect(0, 0, width, 40), 10, fill, look.accent, 0.8),
        Words(14, 27, shortened(title, font, 20, right - 28), font, 20, ink, centred=False),
        Words(right, 25, what, own_font(), 13, ink, centred=False),
    ]
    if key:
        note = _("Where the pupil names an object, other answers are right too.")
        return [*shapes, Words(0, 68, note, plain, 11.5, GREY, centred=False)]
    for label, start, end in ((_("Name:"), 0, 0.66 * width), (_("Date:"), 0.7 * width, width)):
        line = Stroke(((start + plain.width(label, 11.5) + 5, 70), (end, 70)), GREY, 0.6)
        shapes += [Words(start, 68, label, plain, 11.5, GREY, centred=False), line]
    return shapes
