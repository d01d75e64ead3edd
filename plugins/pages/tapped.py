"""The page in a player's folder. It reads as it is; the scripts in `taps/` make its cards take taps."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from zlib import crc32

from msgspec import json

from fitzit import Card, Messages, Screen, View, moment_line, question, view_json, word
from fitzit.drawing import Child, Html, document, hand_json, one_script, page_files, table_json, tag
from fitzit.moves import HAND_LETTERS

from . import board, content, examples

_ = Messages(__file__)

REFRESH_SECONDS = 120
NEWS_IN_SIGHT = 3
# A longer answer, such as the help, goes under the hand.
REPORTS_ON_TOP = 5
_STYLES = ("base.css", "board.css", "beside.css", "looks.css", "taps.css")
_SENT_WORDS = (
    "play", "discard", "pass", "hint", "accept", "challenge", "argue", "concede", "vote", "give",
    "across", "down", "object", "yes", "no", "none", "to",
)  # fmt: skip


def tapped_page(view: View, screen: Screen) -> str:
    reports = [tag("p.trouble" if one.trouble else "p", one.text) for one in content.reports(view, screen)]
    sent = tag("section.sent", tag("h2", _("What you sent")), reports) if reports else None
    on_top = len(reports) <= REPORTS_ON_TOP
    clock = [tag("p", line) for line in content.clock(view, screen)]
    page = tag(
        "main",
        tag("div.headline.asked" if view.asked else "div.headline", tag("h1", question(view)), clock),
        sent if on_top else None,
        tag("div.beside", _without_taps(view, screen), id="taps", data_view=_for_taps(view, screen)),
        None if on_top else sent,
        _the_rest(view, screen),
    )
    title = ("● " if view.asked else "") + content.heading(view, screen)
    header = tag("header", content.heading(view, screen), data_version=crc32(page.encode()))
    style, script = _code()
    return document(title, header, page, style=style, script=script, refresh=REFRESH_SECONDS)


@cache
def _code() -> tuple[str, str]:
    files = page_files(Path(__file__).with_name("taps"))
    return "".join(files[name] for name in _STYLES), one_script(files, "app.js")


def _for_taps(view: View, screen: Screen) -> str:
    table = table_json(view) | hand_json(view, may_play=examples.may_play(view))
    own = {
        "by_post": True,
        "moment": moment_line(view.moment),
        "offers": content.offers(view, screen),
        "words": {english: word(english) for english in _SENT_WORDS},
    }
    return json.encode({**view_json(view), "table": table | own}).decode()


def _without_taps(view: View, screen: Screen) -> Child:
    """What the script draws over."""
    offers = [tag("pre.share", f"{moment_line(view.moment)}\n{offer}") for offer in content.offers(view, screen)]
    in_play = [(placed.number, placed.card) for placed in view.play.line.cards] if view.play else []
    hand = [*zip(HAND_LETTERS, view.hand, strict=False)]
    return [
        [tag("p", line) for line in content.dispute(view)],
        _titled(_("Did you mean one of these?"), offers),
        _titled(_("The line of «{name}»", name=view.play.object), _cards(in_play, view)) if view.play else None,
        _titled(_("Your hand"), _cards(hand, view)),
    ]


def _cards(cards: Iterable[tuple[int | str, Card]], view: View) -> Html | None:
    drawn = [_card(str(label), card, view) for label, card in cards]
    return tag("ul.cards", drawn) if drawn else None


def _card(label: str, card: Card, view: View) -> Html:
    look = view.looks and view.looks.cards.get(card.id)
    colour = view.looks and view.looks.colours.get(card.kind or "")
    words = tag("span", f"{look.emoji} " if look and look.emoji else None, card.text)
    style = f"--colour:{colour};--wash:{colour}26" if colour else None
    return tag("li.card.coloured" if colour else "li.card", tag("b", label), " ", words, style=style)


def _the_rest(view: View, screen: Screen) -> Html:
    """The latest news, and folds. Those that start open are what the taps stand in for, and the script shuts them."""
    news, (lines, singles) = content.news(view), board.rows(view)
    how = [examples.drawn(example) for example in examples.examples(view)]
    table = [
        tag("pre.sketch", "\n".join(board.sketch(view)), tabindex=0),
        _titled(_("Lines"), _list(row.as_line for row in lines)),
        _titled(_("Where a new line can start"), _list(row.as_single for row in singles)),
    ]
    sending = [tag("p", line) for line in content.how_to_send(view, screen)]
    primer = _list(content.primer(view)) if view.phase != "over" else None
    return tag(
        "div.rest",
        tag("ul.standings", [tag("li", line) for line in content.standings(view)]),
        tag("ol.news", [tag("li", line) for line in news[-NEWS_IN_SIGHT:]]) if news else None,
        _fold(_("How to answer in writing"), how and [sending, how], is_open=view.asked),
        _fold(_("The table, in words"), table, is_open=examples.may_play(view)),
        _fold(_("Since your last move"), _list(news) if len(news) > NEWS_IN_SIGHT else None),
        _fold(_("Objects named"), tag("p", ", ".join(view.objects)) if view.objects else None),
        _fold(_("How to play"), [primer, tag("p.soft", content.fair_play(view))]),
    )


def _titled(title: str, body: Child) -> Child:
    return body and [tag("h2", title), body]


def _fold(title: str, body: Child, *, is_open: bool = False) -> Html | None:
    return tag("details", tag("summary", title), body, open="" if is_open else None) if body else None


def _list(items: Iterable[str]) -> Html | None:
    entries = [tag("li", item) for item in items]
    return tag("ul", entries) if entries else None
