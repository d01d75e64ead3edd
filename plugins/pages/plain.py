"""The page as plain text. No line of it is a move, so that quoting or saving it makes none."""

from collections.abc import Sequence

from fitzit import Messages, Screen, View, verb_of
from fitzit.drawing import around, marks_of
from fitzit.moves import HAND_LETTERS

from . import board, content

_ = Messages(__file__)


def text_page(view: View, screen: Screen) -> str:
    lines, singles = board.rows(view)
    new = view.play.line.new if view.play else ()
    in_play = [
        f"{placed.number} {placed.card.text}" + (" " + _("(new)") if placed.number in new else "")
        for placed in (view.play.line.cards if view.play else ())
    ]
    how = [f"{example.purpose} →  {example.line}" for example in content.examples(view)]
    page = [
        content.heading(view, screen),
        *_section(_("What you sent"), [report.text for report in content.reports(view, screen)]),
        *_section(_("Now"), content.status(view, screen)),
        *_section(_("The line of «{name}»", name=view.play.object if view.play else ""), in_play),
        *_section(_("Your hand"), [f"{a}) {card.text}" for a, card in zip(HAND_LETTERS, view.hand, strict=False)]),
        *_section(_("How to answer"), [*content.how_to_send(view, screen), *how] if how else []),
        *_section(_("Since your last move"), content.news(view)),
        *_section(_("The table"), _map(view), bullet=""),
        *_section(_("Lines"), [f"{row.title}: {_cards(row)} [{row.room}]" for row in lines]),
        *_section(_("Where a new line can start"), [f"{_cards(row)} [{row.title}: {row.room}]" for row in singles]),
        *_section(_("Objects named"), [", ".join(view.objects)] if view.objects else []),
        *_section(_("Scores") if view.scored else _("Cards left"), [" · ".join(content.standings(view))]),
        *_section(_("How to play"), content.primer(view) if view.phase != "over" else []),
        "",
        content.fair_play(view),
    ]
    return "".join(f"· {line}\n" if verb_of(line) else f"{line}\n" for line in page)


def _section(title: str, lines: Sequence[str], bullet: str = "- ") -> list[str]:
    return ["", f"== {title} ==", *(bullet + line for line in lines)] if lines else []


def _cards(row: board.Row) -> str:
    return " | ".join(f"{placed.number} {placed.card.text}" for placed in row.cards)


def _map(view: View) -> list[str]:
    marks = {cell: text for cell, (text, _style) in marks_of(view).items()}
    xs, ys = around(marks)
    width = max(map(len, marks.values())) + 1
    rows = ["".join(marks.get((x, y), ".").rjust(width) for x in xs) for y in ys]
    return [*rows, _("(+ marks where a card can go)")] if "+" in marks.values() else rows
