"""The terminal's summary."""

from collections.abc import Iterator
from textwrap import fill

from ...base.i18n import Messages
from ...packs.faults import short
from .records import Stats
from .wording import comparison, kind_shares, method, number, pair_text, percent

_ = Messages(__file__)

WIDTH = 79
SHOWN, SHOWN_KINDS, SHOWN_SCRIPTS = 3, 6, 10


def summary(stats: Stats) -> Iterator[str]:
    yield fill(stats.pack.name, WIDTH)
    yield fill(method(stats), WIDTH)
    yield ""
    rows = [("", short(stats.pack.id, 16), stats.base.id), *comparison(stats)]
    rows += [
        (_("Kind: {kind}", kind=short(kind, 25)), percent(mine), percent(base))
        for kind, mine, base in kind_shares(stats)[:SHOWN_KINDS]
        if mine
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, mine, base in rows:
        yield f"{name:<{widths[0]}}  {mine:>{widths[1]}}  {base:>{widths[2]}}"
    by_id = {card.id: card for card in stats.cards}
    fitting = [f"{card.reach:>5}  {card.text}" for card in stats.own_scripted]
    yield from _section(_("Cards that fit the fewest objects, maybes included"), fitting[:SHOWN])
    widest = sorted(stats.own_scripted[SHOWN:], key=lambda card: -card.yes)[:SHOWN]
    yield from _section(_("Cards that surely fit the most objects"), [f"{card.yes:>5}  {card.text}" for card in widest])
    yield from _section(_("No known object fits both"), [pair_text(pair, "/") for pair in stats.contradictions[:SHOWN]])
    yield from _section(_("Nearly the same card"), [pair_text(pair, "=") for pair in stats.duplicates], SHOWN)
    waits = [f"{number(by_id[card].wait):>5}  {by_id[card].text}" for card in stats.stuck]
    yield from _section(_("Stuck in the hand (turns that it waits)"), waits, SHOWN)
    scripts = [f'{found.text}: when = "{found.when}"' for found in stats.suggestions]
    yield from _section(_("Scripts to try, from cards of like wording"), scripts, SHOWN_SCRIPTS)
    changes = [f"- {advice.message}" for advice in stats.advice]
    yield from _section(_("What to change"), changes or [_("Nothing stands out. Try it on people!")])


def _section(title: str, lines: list[str], most: int | None = None) -> Iterator[str]:
    if lines:
        yield ""
        yield title
        yield from (fill(line, WIDTH, initial_indent="  ", subsequent_indent="    ") for line in lines[:most])
        if most and len(lines) > most:
            yield "  " + _("And {n} more.", n=len(lines) - most)
