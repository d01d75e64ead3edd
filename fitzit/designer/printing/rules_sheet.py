"""One page of rules for a table with no computer, measured in points."""

from ...base.i18n import Messages
from .fitting import wrap
from .fonts import own_font
from .shapes import GREY, INK, PLAIN, WHITE, Box, Drawing, Shape, Words, mix
from .sizes import Rect

_ = Messages(__file__)

_MARGIN, _GUTTER = 48, 28
_SIZE, _LINE = 11, 14.5
_TILE = 34


def _left() -> dict[str, list[str]]:
    return {
        _("Getting ready"): [
            _("Play as two to four players or teams. Shuffle the cards: they are the box."),
            _(
                "Each takes a face-down pile of 15 cards (20 for a long game) and draws five as a secret hand. "
                "Turn up one card from the box. The fittest player starts, and play passes to the left."
            ),
        ],
        _("Your turn"): [
            _(
                "Lay one to five cards in one row or column, with no gaps, through a card on the table. "
                "Name one object that fits every card of that line, old and new."
            ),
            _("Or discard any cards and draw as many from the box, if it has them. Or pass."),
            _("After challenges and gifts, fill your hand to five from your pile."),
        ],
        _("Where cards go"): [
            _(
                "A new card may not have another at its side, and you may not join two lines end to end. "
                "If your line reaches a card of another line, the object must fit that card too."
            )
        ],
    }


def _right() -> dict[str, list[str]]:
    return {
        _("The object"): [
            _(
                "It must be something that you can touch, and new to this game. Close relatives count as repeats: "
                "after «water jug», neither «orange water jug» nor «water bottle» will do."
            )
        ],
        _("Challenges"): [
            _(
                "Any opponent may challenge a card of the line, or the object. You argue your case, "
                "and those who are not in the dispute vote. On a tie the card stays."
            ),
            _(
                "A new card that fails goes under your pile, and the others close up. "
                "If an old card or the object fails, take back the cards that you laid."
            ),
        ],
        _("Gifts"): [
            _("Count only the cards that stayed. Gifts go under the piles of the opponents that you choose."),
            _("Four cards laid: you may give away the one left in your hand."),
            _("Five cards laid: you may give away the top two of your pile."),
            _("Cards added to a line of four or more: you may give as many from your pile as you added."),
        ],
        _("The end"): [
            _(
                "The first with no hand and no pile wins. If the box is empty and nobody lays a card for "
                "two rounds, whoever has the fewest cards wins."
            )
        ],
    }


def rules_sheet(page_width: float, *, ink_saving: bool) -> Drawing:
    accent, heading = (INK, INK) if ink_saving else (PLAIN, WHITE)
    width = (page_width - 2 * _MARGIN - _GUTTER) / 2
    aim = _("Name one object that fits a whole line of cards, and be the first with none left.")
    drawing: list[Shape] = [
        Box(Rect(_MARGIN, _MARGIN, page_width - 2 * _MARGIN, 84), 12, None if ink_saving else accent, accent, 0.4),
        Words(page_width / 2, _MARGIN + 41, _("How to play fitzit"), own_font("Bold"), 28, heading),
        Words(page_width / 2, _MARGIN + 65, aim, own_font("Regular"), 12, heading),
    ]
    top = _MARGIN + 104
    bottom = _column(drawing, _left(), _MARGIN, top, width, accent)
    _example(drawing, _MARGIN, bottom, width, accent, ink_saving)
    _column(drawing, _right(), _MARGIN + width + _GUTTER, top, width, accent)
    return drawing


def _column(
    drawing: list[Shape], sections: dict[str, list[str]], x: float, y: float, width: float, accent: str
) -> float:
    for title, paragraphs in sections.items():
        y += 20
        drawing.append(Words(x, y, title, own_font("Bold"), 15, accent, centred=False))
        for paragraph in paragraphs:
            y = _paragraph(drawing, paragraph, x, y + 5, width)
        y += 12
    return y


def _paragraph(drawing: list[Shape], text: str, x: float, y: float, width: float) -> float:
    for line in wrap(text, own_font("Regular"), width / _SIZE):
        y += _LINE
        drawing.append(Words(x, y, line, own_font("Regular"), _SIZE, INK, centred=False))
    return y


def _example(drawing: list[Shape], x: float, y: float, width: float, accent: str, ink_saving: bool) -> None:
    laid = {(1, 1): "1", (2, 1): "2", (3, 1): "3", (4, 1): "4", (2, 0): "5", (2, 2): "6"}
    free = {(0, 1): "A", (4, 2): "B", (3, 0): "C"}
    left = x + (width - 5 * _TILE) / 2
    for (column, row), label in (laid | free).items():
        colour = accent if label.isdigit() else GREY
        fill = mix(WHITE, accent, 0.15) if label.isdigit() and not ink_saving else None
        tile = Rect(left + column * _TILE, y + row * _TILE, _TILE - 3, _TILE - 3)
        drawing.append(Box(tile, 4, fill, colour, 1.4 if label.isdigit() else 0.4))
        drawing.append(Words(tile.x + tile.width / 2, tile.y + 20, label, own_font(), 14, colour))
    caption = _("A card at A must go with 1, 2, 3 and 4. One at B needs only 4. None may go at C, between 3 and 5.")
    _paragraph(drawing, caption, x, y + 3 * _TILE + 2, width)
