"""Each exercise as a drawing, in points from its top left corner. The key is the same, with the answers written in."""

from typing import NamedTuple

from ....base.i18n import Messages
from ....model.cards import Card
from ....packs import kind_key
from ..fitting import LEADING, fit
from ..fonts import Font, own_font
from ..frames import palette
from ..shapes import GREY, INK, PLAIN, WHITE, Box, Shape, Stroke, Words, disc
from ..sizes import Rect
from .exercises import Examples, Exercise, Grid, Match, Naming, OddOneOut

_ = Messages(__file__)

LINE = "#b4b8bf"
_ROW, _CARD, _TOP = 31, 26, 28
_CARD_SHARE = 0.37


class Look(NamedTuple):
    """With no `colours`, which are by kind, it is black on white."""

    width: float
    font: Font
    colours: dict[str, str] | None

    @property
    def accent(self) -> str:
        return INK if self.colours is None else PLAIN


class Block:
    def __init__(self, number: int, exercise: Exercise, look: Look, *, key: bool) -> None:
        self.look, self.key, self.number = look, key, number
        self.answer = INK if look.colours is None else "#c62828"
        self.left = look.width * _CARD_SHARE
        self.shapes: list[Shape] = []
        self.height: float = _TOP
        match exercise:
            case Grid():
                self._grid(exercise)
            case Match():
                self._match(exercise)
            case OddOneOut():
                self._odd_one_out(exercise)
            case Naming():
                self._naming(exercise)
            case Examples():
                self._examples(exercise)

    def _ask(self, question: str) -> None:
        accent, bold = self.look.accent, own_font("Bold")
        self.shapes += [Box(disc(10, 10, 10), 10, accent), Words(10, 14, str(self.number), bold, 12, WHITE)]
        size = min(12.5, (self.look.width - 28) / bold.width(question))
        self.shapes.append(Words(28, 14, question, bold, size, accent, centred=False))

    def _row(self, height: float = _ROW) -> float:
        self.height += height
        return self.height - height

    def _write(self, text: str, rect: Rect, colour: str = INK, size: float = 11.5) -> None:
        fitted, (x, y) = fit(text, self.look.font, rect.width, rect.height, largest=size, readable=6), rect.centre
        first = y - fitted.height / 2 + 0.88 * fitted.size
        for number, line in enumerate(fitted.lines):
            self.shapes.append(
                Words(x, first + number * fitted.size * LEADING, line, self.look.font, fitted.size, colour)
            )

    def _card(self, card: Card, x: float, y: float, width: float) -> None:
        rect, colours = Rect(x, y, width, _CARD), self.look.colours
        shades = palette(None if colours is None else colours.get(kind_key(card.kind or ""), PLAIN))
        self.shapes.append(Box(rect, 6, shades.pale if shades.frame else None, shades.deep, 1))
        self._write(card.text, Rect(x + 6, y + 1.5, width - 12, _CARD - 3), size=11)

    def _blank(self, x: float, y: float, width: float) -> None:
        self.shapes.append(Stroke(((x, y + _CARD - 1), (x + width, y + _CARD - 1)), GREY, 0.6))

    def _grid(self, grid: Grid) -> None:
        if any(None in row for row in grid.ticks):
            self._ask(_("Tick the objects that fit each card. Skip the cells that have no box."))
        else:
            self._ask(_("Tick the objects that fit each card."))
        step, top = (self.look.width - self.left - 6) / len(grid.objects), self._row(22) - 6
        for column, name in enumerate(grid.objects):
            self._write(name, Rect(self.left + 8 + column * step, top, step - 4, 26), size=10.5)
        for card, ticks in zip(grid.cards, grid.ticks, strict=True):
            y = self._row()
            self._card(card, 0, y, self.left)
            self.shapes.append(Stroke(((self.left + 8, y - 2.5), (self.look.width, y - 2.5)), LINE, 0.4))
            for column, tick in enumerate(ticks):
                x, middle = self.left + 6 + (column + 0.5) * step, y + _CARD / 2
                if tick is not None:
                    self.shapes.append(Box(disc(x, middle, 8), 3, None, GREY, 0.9))
                if tick and self.key:
                    self.shapes.append(
                        Stroke(((x - 5, middle), (x - 1, middle + 4.5), (x + 7, middle - 7)), self.answer, 2)
                    )

    def _match(self, match: Match) -> None:
        self._ask(_("Join each card to the object that fits it."))
        start, end = self.left + 10, 0.7 * self.look.width
        for row, (card, name) in enumerate(zip(match.cards, match.objects, strict=True)):
            y = self._row()
            self._card(card, 0, y, self.left)
            rect, middle = Rect(end + 10, y, self.look.width - end - 10, _CARD), y + _CARD / 2
            self.shapes += [
                Box(rect, _CARD / 2, None, LINE, 0.9),
                *(Box(disc(x, middle, 2.5), 2.5, INK) for x in (start, end)),
            ]
            self._write(name, Rect(rect.x + 8, y + 1.5, rect.width - 16, _CARD - 3))
            if self.key:
                there = middle + (match.answers[row] - row) * _ROW
                self.shapes.append(Stroke(((start, middle), (end, there)), self.answer, 1.4))

    def _odd_one_out(self, exercise: OddOneOut) -> None:
        self._ask(_("Circle the object that does not fit the card."))
        for card, names, odd in exercise.rows:
            y, step = self._row(), (self.look.width - self.left - 6) / len(names)
            self._card(card, 0, y, self.left)
            for place, name in enumerate(names):
                rect = Rect(self.left + 6 + place * step, y, step, _CARD)
                self._write(name, Rect(rect.x + 5, y + 1, step - 10, _CARD - 2))
                if place == odd and self.key:
                    self.shapes.append(Box(rect, _CARD / 2, None, self.answer, 1.4))

    def _naming(self, exercise: Naming) -> None:
        if any(answers for _cards, answers in exercise.rows):
            self._ask(_("Name an object that fits all the cards of each row."))
        else:
            self._ask(_("Name an object that fits both cards. If there is none, say why."))
        room = 0.7 * self.look.width
        for cards, answers in exercise.rows:
            y, step = self._row(_ROW + 2), room / len(cards)
            for place, card in enumerate(cards):
                self._card(card, place * step, y, step - 5)
            self._blank(room + 10, y, self.look.width - room - 10)
            if self.key and answers:
                rect = Rect(room + 10, y, self.look.width - room - 10, _CARD - 2)
                self._write(", ".join(answers) + "…", rect, self.answer, 10.5)

    def _examples(self, exercise: Examples) -> None:
        self._ask(_("For each card, name an object that fits it and one that does not."))
        step, top = (self.look.width - self.left) / 2, self._row(12) - 4
        for place, heading in enumerate((_("Fits"), _("Does not fit"))):
            self._write(heading, Rect(self.left + place * step + 14, top, step - 14, 14), GREY, 10.5)
        for card in exercise.cards:
            y = self._row(_ROW + 4)
            self._card(card, 0, y, self.left)
            for place in (0, 1):
                self._blank(self.left + place * step + 14, y, step - 14)
