"""The PDF: sheets of cards, each with its backs if they are wanted, and then the rules."""

from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from . import art
from .fonts import own_font
from .paper import Paper
from .rules_sheet import rules_sheet


def make_pdf(
    faces: list[art.Drawing], paper: Paper, title: str, *, backs: bool, rules: bool, ink_saving: bool
) -> bytes:
    """The PDF's bytes, which are always the same for the same cards."""
    file = BytesIO()
    # Without a first font, the file would name Helvetica and not hold it. The stub has that argument's type wrong.
    canvas = Canvas(file, (paper.width, paper.height), invariant=1, initialFontName=own_font().name)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("fitzit")
    # "Fit to page" would change the cards' size, and move the backs.
    canvas.setViewerPreference("PrintScaling", "None")
    scale, back = paper.card / art.SIDE, art.back(ink_saving=ink_saving)
    sheets = [faces[first : first + paper.holds] for first in range(0, len(faces), paper.holds)]
    for number, sheet in enumerate(sheets, 1):
        for slot, face in enumerate(sheet):
            _draw(canvas, paper, face, paper.slot(slot), scale)
        _margins(canvas, paper, f"{number} / {len(sheets)}")
        canvas.showPage()
        if backs:
            for slot in range(len(sheet)):
                _draw(canvas, paper, back, paper.slot(slot, mirrored=True), scale)
            canvas.showPage()
    if rules:
        _draw(canvas, paper, rules_sheet(paper.width, ink_saving=ink_saving), (0, 0), 1)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _margins(canvas: Canvas, paper: Paper, number: str) -> None:
    canvas.setStrokeColor(art.INK)
    canvas.setLineWidth(0.4)
    for x1, y1, x2, y2 in paper.cut_marks():
        canvas.line(x1, paper.height - y1, x2, paper.height - y2)
    words = art.Words(-paper.card / 2, 5 * mm, number, own_font("Regular"), 7, art.GREY)
    _draw(canvas, paper, [words], paper.at(paper.columns, paper.rows), 1)


def _draw(canvas: Canvas, paper: Paper, drawing: art.Drawing, corner: tuple[float, float], scale: float) -> None:
    for shape in drawing:
        x, y = corner[0] + shape.x * scale, paper.height - corner[1] - shape.y * scale
        if isinstance(shape, art.Words):
            canvas.setFont(shape.font.name, shape.size * scale)
            canvas.setFillColor(shape.colour)
            (canvas.drawCentredString if shape.centred else canvas.drawString)(x, y, shape.text)
            continue
        if shape.fill:
            canvas.setFillColor(shape.fill)
        if shape.outline:
            canvas.setStrokeColor(shape.outline)
            canvas.setLineWidth(shape.thickness * scale)
        width, height, radius = shape.width * scale, shape.height * scale, shape.radius * scale
        canvas.roundRect(x, y - height, width, height, radius, stroke=bool(shape.outline), fill=bool(shape.fill))
