"""The page as cards on a table. It uses no script and only old CSS, so that mail readers show it too."""

from collections.abc import Collection, Iterable
from itertools import groupby

from fitzit import Card, Messages, Placed, Screen, View
from fitzit.drawing import Child, Html, around, marks_of, tag
from fitzit.moves import HAND_LETTERS

from . import board, buttons, content, examples
from .markup import document

_ = Messages(__file__)

# Wider maps show numbers alone: on a phone, and then on any screen.
PHONE_COLUMNS = 4
SCREEN_COLUMNS = 10
LETTERS_ACROSS_A_CARD = 11
SMALLEST_PERCENT = 75


def html_page(view: View, screen: Screen) -> str:
    lines, singles = board.rows(view)
    new = view.play.line.new if view.play else ()
    hand = [card(letter, held, "own") for letter, held in zip(HAND_LETTERS, view.hand, strict=False)]
    reports = [tag("li.trouble" if one.trouble else "li", one.text) for one in content.reports(view, screen)]
    first, *details = content.status(view, screen)
    by_mail, offers = screen.medium == "email", content.offers(view, screen)
    offered = buttons.for_lines(offers) if by_mail else [tag("p", tag("code", offer)) for offer in offers]
    return document(
        content.heading(view, screen),
        tag("h1", content.heading(view, screen)),
        tag("p.standings", [(tag("span", line), " ") for line in content.standings(view)]),
        _panel(_("What you sent"), tag("ul", reports) if reports else None),
        _panel(_("Did you mean one of these?"), offered),
        tag(
            "div.panel.asked" if view.asked else "div.panel",
            tag("p.question", first),
            [tag("p", line) for line in details],
            tag("div", _cards(view.play.line.cards, new)) if view.play else None,
            buttons.for_question(view) if by_mail else None,
        ),
        _felt(_("Your hand"), hand),
        _panel(_("How to answer"), _how_to_answer(view, screen)),
        _panel(_("Since your last move"), _list(content.news(view))),
        _felt(_("The table"), _map(view, new, compact=by_mail)),
        _felt(_("Lines"), [tag("div.line", _caption(row), _cards(row.cards, new)) for row in lines]),
        _panel(_("Where a new line can start"), _list(map(_single, singles))),
        _panel(_("Objects named"), tag("p", ", ".join(view.objects)) if view.objects else None),
        _panel(_("How to play"), _list(content.primer(view)) if view.phase != "over" else None),
        tag("p.small", content.fair_play(view)),
    )


def card(label: object, shown: Card, look: str = "", **attributes: object) -> Html:
    text = tag("span", shown.text, style=_shrunk(shown.text))
    return tag(f"div.card.{look}", tag("b", str(label)), " ", text, title=shown.text, **attributes)


def _shrunk(text: str) -> str | None:
    """A style that makes the letters smaller if a word is too long for a card, which a browser would cut anywhere."""
    longest = max(map(len, text.split()), default=0)
    if longest <= LETTERS_ACROSS_A_CARD:
        return None
    return f"font-size:{max(100 * LETTERS_ACROSS_A_CARD // longest, SMALLEST_PERCENT)}%"


def _cards(cards: Iterable[Placed], new: Collection[int]) -> list[Html]:
    return [card(placed.number, placed.card, "new" if placed.number in new else "") for placed in cards]


def _caption(row: board.Row) -> Html:
    return tag("p", tag("b", row.title), f" {row.room}")


def _single(row: board.Row) -> Child:
    return tag("b", str(row.cards[0].number)), f" {row.cards[0].card.text} ", tag("i", f"({row.title}: {row.room})")


def _panel(title: str, body: Child) -> Html | None:
    return tag("div.panel", tag("h2", title), body) if body else None


def _felt(title: str, body: Child) -> Html | None:
    return tag("div.felt", tag("h2", title), body) if body else None


def _list(items: Iterable[Child]) -> Html | None:
    entries = [tag("li", item) for item in items]
    return tag("ul", entries) if entries else None


def _how_to_answer(view: View, screen: Screen) -> Child:
    shown = [examples.drawn(example) for example in examples.examples(view)]
    return shown and [[tag("p", line) for line in content.how_to_send(view, screen)], shown]


def _map(view: View, new: Collection[int], *, compact: bool) -> Html:
    cells = dict.fromkeys(marks_of(view), tag("div.card.free", "+"))
    cells |= {(placed.x, placed.y): _cards([placed], new)[0] for placed in view.grid}
    xs, ys = around(cells)
    rows = []
    for y in ys:
        row: list[Html] = []
        for cell, same in groupby(cells.get((x, y)) for x in xs):
            count = len(list(same))
            row += [tag("td", cell)] * count if cell else [tag("td", colspan=count)]
        rows.append(tag("tr", row))
    size = "" if len(xs) <= PHONE_COLUMNS else "compact" if compact or len(xs) > SCREEN_COLUMNS else "wide"
    return tag("div.scroll", tag(f"table.map.{size}", rows, role="presentation"))
