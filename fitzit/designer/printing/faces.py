"""From packs to the faces of their cards, with all that would print badly."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.units import mm

from ...base.errors import FitzitError
from ...base.i18n import LANGUAGES, Messages, speaking
from ...model.cards import Card
from ...packs import Entry, Fault, Pack, kind_name
from ...packs.mixing import deck_of
from . import art
from .fonts import Font

_ = Messages(__file__)

READABLE_POINTS = 9
SHOWN_FAULTS = 10


class Faces(NamedTuple):
    """`drawings` has one for each copy."""

    drawings: list[art.Drawing]
    warnings: list[Fault]


def draw_faces(
    packs: list[Pack], kinds: Sequence[str], font: Font, millimetres: float, *, ink_saving: bool, own_only: bool
) -> Faces:
    """Raises `FitzitError` if any letter would be missing or out of order."""
    written = {entry.card.text: (pack, entry) for pack in reversed(packs) for entry in reversed(pack.entries.values())}
    own = {entry.card.text for pack in packs for entry in pack.entries.values() if entry.source is pack.source}
    cards = [card for card in deck_of(packs, kinds).cards if card.text in own or not own_only]
    if not cards:
        raise FitzitError(_("The pack's own file has no such cards. Leave out --own to print the inherited ones."))
    points = millimetres * mm / art.SIDE
    drawn: dict[Card, art.Drawing] = {}
    faults: list[Fault] = []
    for card in dict.fromkeys(cards):
        pack, entry = written[card.text]
        kind, writer = _kind_label(card, pack), _writer(pack, entry)
        text = art.fitted_text(card.text, font, READABLE_POINTS / points)
        drawn[card] = art.face(text, kind, writer.name, None if ink_saving else art.colour_of(card.kind), font)
        faults += [entry.fault("text", "font", problem) for problem in _problems(card.text, font)]
        faults += [entry.fault("kind", "font", problem) for problem in _problems(kind, art.label_font(kind, font))]
        for problem in _problems(writer.name, art.label_font(writer.name, font)):
            faults.append(writer.source.fault(("pack", "name"), "font", problem))
        faults += [
            entry.fault("text", "print", doubt, warning=True) for doubt in _doubts(card.text, text.size * points)
        ]
    if errors := [fault for fault in dict.fromkeys(faults) if not fault.warning]:
        raise FitzitError("\n".join(listed(errors)))
    return Faces([drawn[card] for card in cards], faults)


def listed(faults: list[Fault]) -> list[str]:
    rest = len(faults) - SHOWN_FAULTS
    return [*map(str, faults[:SHOWN_FAULTS]), *([_("And {n} more.", n=rest)] if rest > 0 else [])]


def _writer(pack: Pack, entry: Entry) -> Pack:
    """The pack that a card names at its foot, so that an expansion can be sorted out again."""
    while pack.parent and entry.source is not pack.source:
        pack = pack.parent
    return pack


def _kind_label(card: Card, pack: Pack) -> str:
    """In the language of the cards, whatever that of the messages."""
    if not card.kind or pack.language not in LANGUAGES:
        return (card.kind or "").upper()
    with speaking(pack.language):
        return kind_name(card.kind).upper()


def _problems(text: str, font: Font) -> Iterator[str]:
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        yield _("Writing that goes from right to left cannot be printed. «fitzit pack export» gives you the texts.")
    elif missing := font.lacks(text):
        yield _(
            "The font {font} lacks {letters}. Change the text, or choose another font with --font FILE.ttf.",
            font=font.title,
            letters=", ".join(f"«{letter}» (U+{ord(letter):04X})" for letter in missing[:3]),
        )


def _doubts(text: str, points: float) -> Iterator[str]:
    if points < READABLE_POINTS:
        yield _("At {n} points its text is hard to read. Shorten it, or use a larger --size.", n=int(points))
    if any(unicodedata.category(letter) == "Mc" for letter in text):
        yield _("Its letters are printed one by one, without joining. Check how they look.")
