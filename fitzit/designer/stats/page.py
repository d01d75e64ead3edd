"""The self-contained page: it runs no script, and fetches nothing."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from ...i18n import Messages, language
from .charts import element, paired_bars, reach_bar
from .records import CardStats, Games, Pair, Stats
from .wording import comparison, kind_shares, method, number, pair_text, percent

_ = Messages(__file__)

SHOWN = 8
MOST_LENGTHS = 8
MOST_UNFOLDED = 60


def page(stats: Stats) -> str:
    policy = "default-src 'none'; style-src 'unsafe-inline'"
    head = [
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("meta", http_equiv="Content-Security-Policy", content=policy),
        element("title", stats.pack.name),
        element("style", (files(__package__) / "page.css").read_text(encoding="utf-8")),
    ]
    changes = [element("li", advice.message) for advice in stats.advice]
    body = [
        element("h1", stats.pack.name),
        element("p.note", method(stats)),
        element("div.grid", [_table(stats), *_charts(stats), *_lists(stats)]),
        *_every_card(stats),
        _section(
            _("What to change"),
            "",
            element("ul.advice", changes) if changes else element("p", _("Nothing stands out. Try it on people!")),
        ),
    ]
    html = element("html", [element("head", head), element("body", body)], lang=language())
    return f"<!DOCTYPE html>\n{tostring(html, 'unicode', method='html')}\n"


def _section(title: str, note: str, *content: Element) -> Element:
    return element("section", [element("h2", title), *([element("p.note", note)] if note else []), *content])


def _row(cell: str, cells: Iterable[str | list[Element]]) -> Element:
    return element("tr", [element(cell, content) for content in cells])


def _table(stats: Stats) -> Element:
    rows = [_row("th", ("", stats.pack.id, stats.base.id)), *(_row("td", row) for row in comparison(stats))]
    return _section(_("Beside the base pack"), "", element("table", rows))


def _charts(stats: Stats) -> Iterator[Element]:
    pack, base = stats.pack, stats.base

    def chart(title: str, note: str, rows: Sequence[tuple[str, float, float]]) -> Element:
        legend = element("p.legend", [element("span.mine", pack.id), element("span.base", base.id)])
        return _section(title, note, legend, paired_bars(title, rows))

    yield chart(_("Kinds"), "", kind_shares(stats))
    if pack.fit_spread and base.fit_spread:
        steps = len(pack.fit_spread)
        labels = [f"{100 * step // steps}–{percent((step + 1) / steps)}" for step in range(steps)]
        note = _("The cards, by the share of objects that fit them or may.")
        yield chart(_("Narrow and wide cards"), note, [*zip(labels, pack.fit_spread, base.fit_spread, strict=True)])
    if pack.best_play and base.best_play:
        labels = [_.plural("{n} card", "{n} cards", n) for n in range(len(pack.best_play))]
        note = _("The most that a random hand can surely lay beside a random card. With none, the hand is dead.")
        yield chart(_("A hand's best play"), note, [*zip(labels, pack.best_play, base.best_play, strict=True)])
    if pack.games and base.games:
        yield chart(_("Turns in a game"), "", _lengths(pack.games, base.games))


def _lengths(pack: Games, base: Games) -> list[tuple[str, float, float]]:
    least, most = min(pack.lengths | base.lengths), max(pack.lengths | base.lengths)
    step = (most - least) // MOST_LENGTHS + 1

    def share(games: Games, first: int) -> float:
        return sum(games.lengths.get(turns, 0) for turns in range(first, first + step)) / games.games

    return [
        (f"{first}–{first + step - 1}" if step > 1 else str(first), share(pack, first), share(base, first))
        for first in range(least, most + 1, step)
    ]


def _lists(stats: Stats) -> Iterator[Element]:
    def pairs(found: list[Pair], sign: str) -> list[Element]:
        return [element("li", pair_text(pair, sign)) for pair in found]

    by_id = {card.id: card for card in stats.cards}
    stuck = [element("li", f"{by_id[card].text} ({number(by_id[card].wait)})") for card in stats.stuck]
    scripts = [
        element(
            "li",
            [
                element("div", found.text),
                element("code", f'when = "{found.when}"'),
                element("p.note", _like(found.like)),
            ],
        )
        for found in stats.suggestions
    ]
    for title, items in (
        (_("No known object fits both"), pairs(stats.contradictions, "/")),
        (_("Nearly the same card"), pairs(stats.duplicates, "=")),
        (_("Stuck in the hand (turns that it waits)"), stuck),
        (_("Scripts to try, from cards of like wording"), scripts),
    ):
        if items:
            rest = element(
                "details", [element("summary", _("And {n} more.", n=len(items) - SHOWN)), element("ul", items[SHOWN:])]
            )
            yield _section(title, "", element("ul", items[:SHOWN]), *([rest] if items[SHOWN:] else []))


def _like(text: str) -> str:
    return _("As in «{text}».", text=text)


def _every_card(stats: Stats) -> Iterator[Element]:
    def card_row(card: CardStats) -> Element:
        bar = reach_bar(card.yes / stats.pack.objects, card.maybe / stats.pack.objects)
        wait = number(card.wait) if card.held else "-"
        return _row("td", ([element("div", card.text), bar], str(card.yes), str(card.maybe), wait))

    if rows := list(map(card_row, stats.own_scripted)):
        table = element("table", [_row("th", ("", _("Yes"), _("Maybe"), _("Wait"))), *rows])
        note = _("How many objects surely fit it, how many may, and how many turns it waited in the bots' hands.")
        label = element("summary", _.plural("{n} card", "{n} cards", len(rows)))
        yield _section(
            _("Card by card"), note, table if len(rows) <= MOST_UNFOLDED else element("details", [label, table])
        )
