"""A card's measures, in millimetres, and how people write them."""

import re
from typing import NamedTuple

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.text import fold
from ...packs.faults import short

_ = Messages(__file__)

INCH = 25.4
#: Print shops ask that nothing which matters be nearer the cut than an eighth of an inch.
SAFE = INCH / 8
SMALLEST, LARGEST, LARGEST_BLEED = 25, 300, 10
NAMED = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "euro": (59, 92),
    "jumbo": (88.9, 127),
    "a7": (74, 105),
    "a6": (105, 148),
    "a5": (148, 210),
}
_SPANISH = {"poquer": "poker", "cuadrada": "63", "cuadrado": "63", "square": "63"}
_UNITS = {"mm": 1, "cm": 10, "in": INCH, '"': INCH}
_LENGTH = r'(\d{1,6}(?:[.,]\d{1,9})?|[.,]\d{1,9}) ?(mm|cm|in|")?'


class Rect(NamedTuple):
    """y grows downward."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class CardSize(NamedTuple):
    """The card as it is cut. Its art runs on for `bleed`, or else stops `rim` short of the cut."""

    width: float = 63
    height: float = 63
    bleed: float = 0
    rim: float = 0

    @property
    def trim(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def whole(self) -> Rect:
        return self.trim.inset(-self.bleed)

    @property
    def art(self) -> Rect:
        return self.whole.inset(self.rim)

    @property
    def unit(self) -> float:
        """A hundredth of its shorter side, by which the design scales."""
        return min(self.width, self.height) / 100

    def with_rim(self) -> "CardSize":
        """Where cards touch and have no bleed, a white rim hides a cut that is a little off."""
        return self if self.bleed else self._replace(rim=min(2, 3.2 * self.unit))

    def pixels(self, dpi: float) -> tuple[int, int]:
        return round(self.whole.width / INCH * dpi), round(self.whole.height / INCH * dpi)


def read_size(text: str) -> tuple[float, float]:
    """Width and height, from `63`, `63,5 x 88,9`, `2.5x3.5in` or `poker`."""
    name = _SPANISH.get(fold(text), fold(text))
    if name in NAMED:
        return NAMED[name]
    if found := re.fullmatch(f"{_LENGTH}(?: ?[x×*] ?{_LENGTH})?", name):
        width = _length(found[1], found[2] or found[4])
        height = _length(found[3], found[4] or found[2]) if found[3] else width
        if min(width, height) >= SMALLEST and max(width, height) <= LARGEST:
            return width, height
    raise FitzitError(
        _(
            "«{size}» is not a card's size. Give millimetres from {least} to {most}, as in 63 or 63.5x88.9, "
            "inches as in 2.5x3.5in, or one of: {names}.",
            size=short(text),
            least=SMALLEST,
            most=LARGEST,
            names=", ".join(NAMED),
        )
    )


def read_bleed(text: str) -> float:
    found = re.fullmatch(_LENGTH, fold(text))
    if found and (bleed := _length(found[1], found[2])) <= LARGEST_BLEED:
        return bleed
    message = _(
        "«{bleed}» is not a bleed. Give millimetres from 0 to {most}: print shops ask for 3 or 3.175.",
        bleed=short(text),
        most=LARGEST_BLEED,
    )
    raise FitzitError(message)


def _length(number: str, unit: str | None) -> float:
    return float(number.replace(",", ".")) * _UNITS[unit or "mm"]
