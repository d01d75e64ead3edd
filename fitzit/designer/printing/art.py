"""The front of a card, laid out in millimetres for any size."""

from pathlib import Path
from typing import NamedTuple

from reportlab.lib.units import mm

from .clusters import JOINING
from .fitting import LEADING, Fitted, fit, shortened
from .fonts import Font, own_font
from .frames import clipped, frame, palette
from .shapes import INK, WHITE, Box, Drawing, Group, Photo, Polygon, Shape, Words, diamond, disc
from .sizes import SAFE, CardSize, Rect

READABLE_POINTS = 9
_READABLE = READABLE_POINTS / mm
#: A word stays whole down to this size, since a small one gets a warning and a split one does not.
_LEGIBLE = 5 / mm
#: From this ratio of width to height, a picture or an icon goes beside the text and not above it.
_WIDE = 1.2


class Content(NamedTuple):
    """With no `colour` the card is outlined, to save ink. An `icon` that is text is an emoji."""

    text: str
    kind: str = ""
    pack: str = ""
    colour: str | None = None
    picture: Path | None = None
    icon: Path | str | None = None


def face(content: Content, size: CardSize, font: Font) -> tuple[Drawing, float]:
    """The drawing, and the size of its text in points. A picture or an icon gives way to a long text."""
    for share in (1, 0.85, 0.7):
        drawn = _Face(content, size, font, share)
        if drawn.text.size >= max(_READABLE, 6 * size.unit) or not (content.picture or content.icon):
            break
    return drawn.shapes, drawn.text.size * mm


class _Face:
    def __init__(self, content: Content, size: CardSize, font: Font, share: float) -> None:
        self.content, self.size, self.font, self.share = content, size, font, share
        self.unit, self.colours = size.unit, palette(content.colour)
        self.label_font = own_font("Bold") if font is own_font() else font
        self.shapes: list[Shape] = [frame(size, content.colour)]
        self.margin = max(SAFE + 0.4, 6 * self.unit) + size.rim / 2
        room = size.trim.inset(self.margin)
        if not content.picture:
            inside = self._panel(self._heading(room))
        elif size.width > _WIDE * size.height:
            inside = self._panel(self._heading(self._picture_beside(content.picture, room)))
        else:
            inside = self._picture_above(content.picture, room)
        if content.icon and content.picture:
            radius = 9 * self.unit
            self._icon(self.margin + radius, self.margin + radius, radius, WHITE, self.colours.frame or INK)
        self.text = self._icon_and_text(inside) if content.icon and not content.picture else self._text_alone(inside)

    def _heading(self, room: Rect) -> Rect:
        """Write the kind on the frame, and give the room below it."""
        if not self.content.kind:
            return room
        top, unit = max(SAFE, self.size.rim + 2.4 * self.unit), self.unit
        self._label(room.centre[0], top + 5.7 * unit, 6 * unit, room.width - 2 * unit)
        return Rect(room.x, top + 9.6 * unit, room.width, room.bottom - top - 9.6 * unit)

    def _label(self, x: float, y: float, size: float, width: float) -> float:
        """A long kind shrinks by a third, and is then cut. Gives the width that it took."""
        kind, font = self.content.kind, self.label_font
        spacing = 0 if JOINING.search(kind) else 0.09
        fitting = width / (font.width(kind) + spacing * len(kind) or 1)
        if fitting < 0.66 * size:
            kind, spacing, fitting = shortened(kind, font, 0.66 * size, width), 0, 0.66 * size
        small = min(size, fitting)
        self.shapes.append(Words(x, y - (size - small) / 3, kind, font, small, self.colours.label, spacing=spacing))
        return (font.width(kind) + spacing * len(kind)) * small

    def _panel(self, rect: Rect) -> Rect:
        """The paper that the text lies on, with the pack's name at its foot. Gives the room for the text."""
        unit, colours = self.unit, self.colours
        if colours.frame:
            border = Box(rect.inset(2 * unit), 2.6 * unit, None, colours.line, 0.3 * unit)
            # The outline parts it from a pale picture.
            paper = Box(rect, 4.2 * unit, colours.paper, colours.frame, 0.8 * unit)
            self.shapes.append(Group((paper, border), rect.inset(-2 * unit), shared=True))
        else:
            fill = WHITE if self.content.picture else None
            self.shapes.append(Box(rect, 3 * unit, fill, colours.line, 0.3 * unit))
        size = max(3.4 * unit, 1.7)
        name = shortened(self.content.pack, self.font, size, rect.width - 12 * unit)
        self.shapes.append(Words(rect.centre[0], rect.bottom - 4.5 * unit, name, self.font, size, colours.deep))
        return Rect(rect.x + 6.5 * unit, rect.y + 4.5 * unit, rect.width - 13 * unit, rect.height - 10 * unit - size)

    def _picture_beside(self, picture: Path, room: Rect) -> Rect:
        art, edge = self.size.art, min(0.46 * self.size.width, 1.4 * self.size.height) * self.share
        clear = Rect(room.x, room.y, edge - 3 * self.unit - room.x, room.height)
        self._picture(picture, Rect(art.x, art.y, edge - art.x, art.height), clear)
        return Rect(edge + 4.5 * self.unit, room.y, room.right - edge - 4.5 * self.unit, room.height)

    def _picture_above(self, picture: Path, room: Rect) -> Rect:
        """The panel overlaps the picture, and the kind is a tab on its edge."""
        art, unit, (width, height, *_) = self.size.art, self.unit, self.size
        top = min(height * (0.56 if height > _WIDE * width else 0.53), 1.3 * width) * self.share
        clear = Rect(room.x, room.y, room.width, top - room.y - (5.5 if self.content.kind else 2) * unit)
        self._picture(picture, Rect(art.x, art.y, art.width, top + 7 * unit - art.y), clear)
        inside = self._panel(Rect(room.x, top, room.width, room.bottom - top))
        if not self.content.kind:
            return inside
        taken = self._label(width / 2, top + 1.6 * unit, 4.8 * unit, room.width - 18 * unit) + 9 * unit
        tab = Rect((width - taken) / 2, top - 4.3 * unit, taken, 8.6 * unit)
        colours = self.colours
        outline = colours.paper if colours.frame and colours.label == WHITE else colours.deep
        self.shapes.insert(-1, Box(tab, 4.3 * unit, colours.frame or WHITE, outline, 0.6 * unit))
        return Rect(inside.x, inside.y + 1.5 * unit, inside.width, inside.height - 1.5 * unit)

    def _picture(self, picture: Path, rect: Rect, clear: Rect) -> None:
        photo, art = clipped(self.size, Photo(picture, rect, clear, self.colours.pale)), self.size.art.inset(-1)
        if not self.colours.frame:
            self.shapes.insert(0, photo)
            return
        # The frame is kept from under the picture, or it would show along the rim.
        x, y = (rect.right - 0.2, art.y) if rect.right < self.size.art.right - 1 else (art.x, rect.bottom - 0.2)
        self.shapes = [photo, Group(tuple(self.shapes), Rect(x, y, art.right - x, art.bottom - y))]

    def _icon(self, x: float, y: float, radius: float, ground: str, outline: str) -> None:
        icon, circle = self.content.icon, disc(x, y, radius)
        if isinstance(icon, str):
            # Two or three emoji stretch the circle.
            size = 1.35 * radius / max(1, self.font.width(icon) / 1.3) ** 0.6
            extra = max(0, self.font.width(icon, size) - 1.8 * radius)
            x += extra / 2 if self.content.picture else 0
            circle = Rect(x - radius - extra / 2, circle.y, circle.width + extra, circle.height)
            self.shapes += [Box(circle, radius, ground), Words(x, y + 0.37 * size, icon, self.font, size, INK)]
        elif icon:
            self.shapes.append(Group((Photo(icon, circle, disc(x, y, 0.7 * radius), ground),), circle, radius))
        self.shapes.append(Box(circle, radius, None, outline, radius / 16))

    def _icon_and_text(self, room: Rect) -> Fitted:
        gap, colours = 4 * self.unit, self.colours
        several = isinstance(self.content.icon, str) and self.font.width(self.content.icon) > 1.4
        if room.width > 1.75 * room.height and not several:
            radius = min(0.4 * room.height, 0.17 * room.width) * self.share
            self._icon(room.x + gap / 2 + radius, room.centre[1], radius, colours.pale, colours.line)
            beside = 2 * radius + 1.5 * gap
            room = Rect(room.x + beside, room.y, room.width - beside, room.height)
            return self._write(self._fit(room, 11.5), *room.centre)
        radius = min(0.25 * room.height, 0.3 * room.width) * self.share
        text = self._fit(room._replace(height=room.height - 2 * radius - 1.5 * gap), 11)
        top = room.centre[1] - (2 * radius + gap + text.height) / 2 + gap / 4
        self._icon(room.centre[0], top + radius, radius, colours.pale, colours.line)
        return self._write(text, room.centre[0], top + 2 * radius + gap + text.height / 2)

    def _text_alone(self, room: Rect) -> Fitted:
        unit, (x, y) = self.unit, room.centre
        text = self._fit(room, 9.5 if self.content.picture else 12)
        spare = (room.height - text.height) / 2
        if spare > 9 * unit and self.colours.frame and not self.content.picture:
            reach = text.height / 2 + min(spare / 2 + unit, 11 * unit)
            self._flourish(x, y - reach)
            self._flourish(x, y + reach)
        return self._write(text, x, y)

    def _flourish(self, x: float, y: float) -> None:
        unit, colours = self.unit, self.colours
        for side in (-unit, unit):
            corners = (x + 3.5 * side, y - 0.4 * unit), (x + 18 * side, y), (x + 3.5 * side, y + 0.4 * unit)
            self.shapes.append(Polygon(corners, colours.line))
        self.shapes.append(diamond(x, y, 1.5 * unit, colours.deep))

    def _fit(self, room: Rect, largest: float) -> Fitted:
        largest = max(largest * self.unit, 1.15 * _READABLE)
        width, height = max(room.width, 1), max(room.height, 1)
        return fit(self.content.text, self.font, width, height, largest=largest, readable=_LEGIBLE)

    def _write(self, text: Fitted, x: float, middle: float) -> Fitted:
        first = middle - text.height / 2 + text.size * 0.88
        for number, line in enumerate(text.lines):
            self.shapes.append(Words(x, first + number * text.size * LEADING, line, self.font, text.size, INK))
        return text
