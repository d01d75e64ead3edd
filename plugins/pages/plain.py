"""The page as plain text. No line of it is a move, so that quoting or saving it makes none."""

from collections.abc import Sequence

from fitzit import Messages, Screen, View, verb_of
from fitzit.moves import HAND_LETTERS

from . import board, content, examples

_ = Messages(__file__)


def text_page(view: View, screen: Screen) -> str:
    lines, singles = board.rows(view)
    new = view.play.line.new if view.play else ()
    in_play = [
        f"{placed.number} {placed.card.text}" + (" " + _("(new)") if placed.number in new else "")
        for placed in (view.play.line.cards if view.play else ())
    ]
    how = [f"{example.purpose} →  «{example.sentence}»" for example in examples.examples(view)]
    page = [
        content.heading(view, screen),
        *_section(_("What you sent"), [report.text for report in content.reports(view, screen)]),
        *_section(_("Now"), content.status(view, screen)),
        *_section(_("The line of «{name}»", name=view.play.object if view.play else ""), in_play),
        *_section(_("Your hand"), [f"{a}) {card.text}" for a, card in zip(HAND_LETTERS, view.hand, strict=False)]),
        *_section(_("How to answer"), [*content.how_to_send(view, screen), *how] if how else []),
        *_section(_("Since your last move"), content.news(view)),
        *_section(_("The table"), board.sketch(view), bullet=""),
        *_section(_("Lines"), [row.as_line for row in lines]),
        *_section(_("Where a new line can start"), [row.as_single for row in singles]),
        *_section(_("Objects named"), [", ".join(view.objects)] if view.objects else []),
        *_section(_("Scores") if view.scored else _("Cards left"), [" · ".join(content.standings(view))]),
        *_section(_("How to play"), content.primer(view) if view.phase != "over" else []),
        "",
        content.fair_play(view),
    ]
    return "".join(f"· {line}\n" if verb_of(line) else f"{line}\n" for line in page)


def _section(title: str, lines: Sequence[str], bullet: str = "- ") -> list[str]:
    return ["", f"== {title} ==", *(bullet + line for line in lines)] if lines else []
