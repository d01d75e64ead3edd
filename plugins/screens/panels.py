"""The parts of the terminal screen, each as rows of a given width."""

from collections.abc import Iterable, Sequence

from fitzit import Messages, Screen, View, moves, question, report, score_text, words_text
from fitzit.drawing import Paint, columns, flow, rule, shortened, wrap

from . import wording
from .lines import card_item
from .preview import Section

_ = Messages(__file__)


def paragraphs(texts: Iterable[str], width: int, paint: Paint, style: str = "", indent: int = 0) -> list[str]:
    rows = [row for text in texts if text for row in wrap(text, width, indent)]
    return [paint(row, style) for row in rows] if style else rows


def status(view: View, width: int, paint: Paint) -> list[str]:
    """The turn, and everyone's cards, score and words. A mark shows whose turn it is."""
    items = [paint(_("Turn {turn}", turn=view.turn), "strong")]
    for n, side in enumerate(view.sides):
        count = _.plural("{n} card", "{n} cards", side.cards) if n == 0 else str(side.cards)
        if side.score is not None:
            count = f"{score_text(side.score)} ({count})"
        if view.words_matter:
            count += f" ({words_text(side.words or 0)})"
        item = shortened(side.name, 24) + " " + (_("(out)") if side.resigned else count)
        items.append(paint(f"▸{item}", "hand") if side.name == view.current and view.phase != "over" else item)
    return flow([*items, _("box {n}", n=view.box)], width, " · ")


def teams(view: View, width: int) -> list[str]:
    names = [wording.side_name(side) for side in view.sides if side.members != (side.name,)]
    return flow(names, width, " · ")


def hand(view: View, width: int, paint: Paint) -> list[str]:
    if not view.hand:
        return []
    cards = [card_item(letter, card.text, paint) for letter, card in zip(moves.HAND_LETTERS, view.hand, strict=False)]
    return [rule(wording.hand_title(view), width, paint), *[" " + row for row in columns(cards, width - 1)]]


def open_play(view: View, width: int, paint: Paint, *, tight: bool = False) -> list[str]:
    """The play that the table is judging, with a row for each card unless it must be `tight`."""
    assert view.play
    line = view.play.line
    cards = [card_item(p.number, p.card.text, paint, "*" * (p.number in line.new)) for p in line.cards]
    title = paragraphs([wording.play_title(view)], width, paint, "strong")
    return title + _cards(cards, width, tight) + paragraphs(wording.remarks(view), width, paint)


def _cards(cards: Sequence[str], width: int, tight: bool) -> list[str]:
    rows = flow(cards, width - 2) if tight else [row for card in cards for row in wrap(card, width - 2, 3)]
    return ["  " + row for row in rows]


def sections(told: Sequence[Section], width: int, paint: Paint, most_rows: int | None = None) -> list[str]:
    """A preview, with a row for each card if there is room."""
    tight = most_rows is not None and sum(1 + len(section.cards) for section in told) > most_rows
    rows = []
    for section in told:
        rows += paragraphs([section.title], width, paint, "wrong" if section.wrong else "strong")
        cards = [card_item(label, placed.card.text, paint) for label, placed in section.cards]
        rows += _cards(cards, width, tight)
    return rows


def asking(view: View, screen: Screen, paint: Paint) -> list[str]:
    """The report, what is asked of whom, and how to answer. At the end, how it went."""
    width, told = screen.width, report(view, screen.notice).lines
    rows = [row for line in told for row in paragraphs([line.text], width, paint, "wrong" * line.trouble)]
    if view.phase == "over":
        banner = paragraphs([f"★ {wording.ending(view)}"], width, paint, "table")
        return rows + banner + paragraphs(wording.scores(view), width, paint, indent=2)
    rows += paragraphs([question(view)], width, paint, "strong")
    for text in wording.advice(view, screen):
        rows += paragraphs([text], width, paint, "hand" if text.startswith(" ") else "")
    return rows
