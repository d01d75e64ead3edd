"""From packs to the faces of their cards, with all that would print badly."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...base.errors import FitzitError
from ...base.i18n import LANGUAGES, Messages, speaking
from ...model.cards import Card
from ...packs import Entry, Fault, Pack, kind_key, kind_name
from ...packs.faults import short
from ...packs.looks import Picture, colours_for
from ...packs.mixing import deck_of
from . import art, frames
from .clusters import right_to_left
from .fonts import Font
from .outlines import Outlines
from .photos import Blame
from .shapes import PLAIN, Drawing, Words, every_shape
from .sizes import CardSize

_ = Messages(__file__)

SHOWN_FAULTS = 10


class Style(NamedTuple):
    size: CardSize
    font: Font
    ink_saving: bool = False
    guides: bool = False


class Faces(NamedTuple):
    """`cards` and `drawings` have one for each copy. `blame` has every picture that they use."""

    style: Style
    cards: list[Card]
    drawings: list[Drawing]
    back: Drawing
    own_back: bool
    blame: dict[Path, Blame]
    warnings: list[Fault]


def chosen_cards(packs: list[Pack], kinds: Sequence[str], *, own_only: bool) -> list[Card]:
    own = {entry.card.text for pack in packs for entry in pack.entries.values() if entry.source is pack.source}
    cards = [card for card in deck_of(packs, kinds).cards if card.text in own or not own_only]
    if not cards:
        raise FitzitError(_("The pack's own file has no such cards. Leave out --own to print the inherited ones."))
    return cards


def entries_by_text(packs: list[Pack]) -> dict[str, tuple[Pack, Entry]]:
    return {entry.card.text: (pack, entry) for pack in reversed(packs) for entry in reversed(pack.entries.values())}


def draw_faces(packs: list[Pack], cards: list[Card], style: Style) -> Faces:
    written, colours = entries_by_text(packs), kind_colours(packs)
    guides = frames.guides(style.size) if style.guides else []
    drawn: dict[Card, Drawing] = {}
    blame: dict[Path, Blame] = {}
    warnings: list[Fault] = []
    for card in dict.fromkeys(cards):
        # Two cards of one pack may share a text, and differ in their pictures.
        pack, entry = written[card.text]
        entry = twin if (twin := pack.entries.get(card.id)) and twin.card.text == card.text else entry
        kind, writer = _kind_label(card, pack), _writer(pack, entry)
        colour = None if style.ink_saving else colours[kind_key(card.kind)] if card.kind else PLAIN
        icon = entry.icon.path if isinstance(entry.icon, Picture) else entry.icon
        if isinstance(icon, str) and style.font.width(icon) == 0:
            icon = None
        content = art.Content(card.text, kind, writer.name, colour, entry.picture.path if entry.picture else None, icon)
        drawing, points = art.face(content, style.size, style.font)
        drawn[card] = [*drawing, *guides]
        for key, picture in (("picture", entry.picture), ("icon", entry.icon)):
            if isinstance(picture, Picture):
                blame.setdefault(picture.path, partial(entry.fault, key, "picture"))
        for key, text in (("text", card.text), ("kind", kind), ("icon", entry.icon)):
            if isinstance(text, str):
                warnings += [entry.fault(key, "font", doubt, warning=True) for doubt in font_doubts(text, style.font)]
        for doubt in font_doubts(writer.name, style.font):
            warnings.append(writer.source.fault(("pack", "name"), "font", doubt, warning=True))
        if kind and not any(isinstance(shape, Words) and shape.text == kind for shape in every_shape(drawing)):
            doubt = _("The kind «{kind}» does not fit on the card, and is cut short. Shorten it.", kind=short(kind))
            warnings.append(entry.fault("kind", "print", doubt, warning=True))
        if points < art.READABLE_POINTS:
            doubt = _("At {n} points its text is hard to read. Shorten it, or use a larger --size.", n=int(points))
            warnings.append(entry.fault("text", "print", doubt, warning=True))
    backed = next((pack for pack in packs if pack.back), None)
    picture = backed.back if backed else None
    if backed and picture:
        blame.setdefault(picture.path, partial(backed.source.fault, ("pack", "back"), "picture"))
    back = [*frames.back(style.size, picture.path if picture else None, ink_saving=style.ink_saving), *guides]
    return Faces(style, cards, [drawn[card] for card in cards], back, bool(picture), blame, [*dict.fromkeys(warnings)])


def listed(faults: list[Fault]) -> list[str]:
    rest = len(faults) - SHOWN_FAULTS
    return [*map(str, faults[:SHOWN_FAULTS]), *([_("And {n} more.", n=rest)] if rest > 0 else [])]


def has_emoji(drawings: Sequence[Drawing]) -> bool:
    lines = (shape for drawing in drawings for shape in every_shape(drawing) if isinstance(shape, Words))
    runs = (run for line in lines for run in line.font.runs(line.text))
    return any(isinstance(run.font, Outlines) and run.font.name == "emoji" for run in runs)


def font_doubts(text: str, font: Font) -> Iterator[str]:
    if missing := font.lacks(text):
        yield _(
            "No font here has {letters}, so that is left out. Change the text, or give a font with --font FILE.ttf.",
            letters=", ".join(f"«{sign}» (U+{ord(sign[0]):04X})" for sign in missing[:3]),
        )
    elif right_to_left(text):
        yield _("It is written from right to left. Check the order of its words and signs.")


def kind_colours(packs: list[Pack]) -> dict[str, str]:
    """From all the packs' kinds, so that printing only some of them changes no colour."""
    chosen = {kind: colour for pack in reversed(packs) for kind, colour in pack.colours.items()}
    return colours_for((card.kind for card in deck_of(packs).cards), chosen)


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
