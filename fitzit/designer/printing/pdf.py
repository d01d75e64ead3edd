"""The cards' PDFs: sheets to cut out at home, and pages for a print shop."""

from reportlab.lib.units import mm

from .faces import Faces, has_emoji
from .fonts import own_font
from .painting import Painter
from .paper import Paper
from .photos import Photos
from .rules_sheet import rules_sheet
from .shapes import GREY, INK, Drawing, Photo, Shape, Stroke, Words, every_shape
from .sizes import CardSize
from .spare_fonts import EMOJI_CREDIT
from .workers import Progress, in_order


def painter_for(faces: Faces, photos: Photos, title: str, progress: Progress, *, backs: bool) -> Painter:
    """An empty PDF, with all its pictures made ready first, since that is the slow part."""
    drawings = [*faces.drawings, *([faces.back] if backs else [])]
    wanted = {shape: None for drawing in drawings for shape in every_shape(drawing) if isinstance(shape, Photo)}
    jpegs: dict[Photo, bytes] = {}
    for photo, jpeg in zip(wanted, in_order(photos.jpeg, wanted), strict=True):
        jpegs[photo] = jpeg
        progress(len(jpegs), len(wanted))
    return Painter(title, jpegs.__getitem__, grey=photos.grey)


def home_pdf(painter: Painter, faces: Faces, paper: Paper, *, backs: bool, rules: bool) -> bytes:
    """Sheets of cards, each with its backs if they are wanted, and then the rules."""
    drawings = faces.drawings
    sheets = [drawings[first : first + paper.holds] for first in range(0, len(drawings), paper.holds)]
    for number, sheet in enumerate(sheets, 1):
        _side(painter, paper, sheet, mirrored=False)
        painter.draw(_margins(paper, f"{number} / {len(sheets)}", credit=has_emoji(sheet)))
        if backs:
            _side(painter, paper, [faces.back] * len(sheet), mirrored=True)
    if rules:
        painter.page(paper.width, paper.height)
        painter.draw(rules_sheet(paper.width, ink_saving=faces.style.ink_saving))
    return painter.finish()


def shop_pdf(painter: Painter, faces: Faces, *, backs: bool) -> bytes:
    """One card a page, each followed by its back if that is wanted."""
    for face in faces.drawings:
        for side in (face, faces.back) if backs else (face,):
            card_page(painter, side, faces.style.size)
    return painter.finish()


def card_page(painter: Painter, drawing: Drawing, size: CardSize) -> None:
    painter.page(size.whole.width * mm, size.whole.height * mm, bleed=size.bleed * mm)
    painter.draw(drawing, size.bleed * mm, size.bleed * mm, mm)


def _side(painter: Painter, paper: Paper, drawings: list[Drawing], *, mirrored: bool) -> None:
    painter.page(paper.width, paper.height)
    for slot, drawing in enumerate(drawings):
        x, y, turn = paper.slot(slot, mirrored=mirrored)
        painter.draw(drawing, x, y, mm, turn)


def _margins(paper: Paper, number: str, *, credit: bool) -> Drawing:
    columns, rows = paper.grid
    shapes: list[Shape] = [Stroke(mark, INK, 0.4) for mark in paper.cut_marks()]
    (left, top), (right, bottom) = paper.at(0.5, 0), paper.at(columns - 0.5, rows)
    shapes.append(Words(right, bottom + 3.5 * mm, number, own_font("Regular"), 7, GREY))
    if credit:
        shapes.append(Words(left, top - 2 * mm, EMOJI_CREDIT, own_font("Regular"), 6, GREY))
    return shapes
