"""The self-contained page: it runs no script, and fetches nothing."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from ...base.i18n import Messages
from ...base.markup import Html, document, tag
from .charts import paired_bars, reach_bar
from .records import CardStats, Games, Pair, Stats
from .wording import comparison, kind_shares, method, number, pair_text, percent

_ = Messages(__file__)

SHOWN = 8
MOST_LENGTHS = 8
MOST_UNFOLDED = 60


def page(stats: Stats) -> str:
    changes = [tag("li", advice.message) for advice in stats.advice]
    body = [
        tag("h1", stats.pack.name),
        tag("p.note", method(stats)),
        tag("div.grid", [_table(stats), *_charts(stats), *_lists(stats)]),
        *_every_card(stats),
        _section(
            _("What to change"),
            "",
            tag("ul.advice", changes) if changes else tag("p", _("Nothing stands out. Try it on people!")),
        ),
    ]
    return document(stats.pack.name, body, style=(files(__package__) / "page.css").read_text(encoding="utf-8"))


def _section(title: str, note: str, *content: Html) -> Html:
    return tag("section", [tag("h2", title), *([tag("p.note", note)] if note else []), *content])


def _row(cell: str, cells: Iterable[str | list[Html]]) -> Html:
    return tag("tr", [tag(cell, content) for content in cells])


def _table(stats: Stats) -> Html:
    rows = [_row("th", ("", stats.pack.id, stats.base.id)), *(_row("td", row) for row in comparison(stats))]
    return _section(_("Beside the base pack"), "", tag("table", rows))


def _charts(stats: Stats) -> Iterator[Html]:
    pack, base = stats.pack, stats.base

    def chart(title: str, note: str, rows: Sequence[tuple[str, float, float]]) -> Html:
        legend = tag("p.legend", [tag("span.mine", pack.id), tag("span.base", base.id)])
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


def _lists(stats: Stats) -> Iterator[Html]:
    def pairs(found: list[Pair], sign: str) -> list[Html]:
        return [tag("li", pair_text(pair, sign)) for pair in found]

    by_id = {card.id: card for card in stats.cards}
    stuck = [tag("li", f"{by_id[card].text} ({number(by_id[card].wait)})") for card in stats.stuck]
    scripts = [
        tag(
            "li",
            [
                tag("div", found.text),
                tag("code", f'when = "{found.when}"'),
                tag("p.note", _like(found.like)),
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
            rest = tag("details", [tag("summary", _("And {n} more.", n=len(items) - SHOWN)), tag("ul", items[SHOWN:])])
            yield _section(title, "", tag("ul", items[:SHOWN]), *([rest] if items[SHOWN:] else []))


def _like(text: str) -> str:
    return _("As in «{text}».", text=text)


def _every_card(stats: Stats) -> Iterator[Html]:
    def card_row(card: CardStats) -> Html:
        bar = reach_bar(card.yes / stats.pack.objects, card.maybe / stats.pack.objects)
        wait = number(card.wait) if card.held else "-"
        return _row("td", ([tag("div", card.text), bar], str(card.yes), str(card.maybe), wait))

    if rows := list(map(card_row, stats.own_scripted)):
        table = tag("table", [_row("th", ("", _("Yes"), _("Maybe"), _("Wait"))), *rows])
        note = _("How many objects surely fit it, how many may, and how many turns it waited in the bots' hands.")
        label = tag("summary", _.plural("{n} card", "{n} cards", len(rows)))
        yield _section(_("Card by card"), note, table if len(rows) <= MOST_UNFOLDED else tag("details", [label, table]))
