"""A message's buttons. Each is a `mailto:` link with a body alone: the transport adds the address and the subject."""

from collections.abc import Iterable, Iterator
from urllib.parse import quote

from fitzit import Messages, View, moves, write
from fitzit.drawing import Child, Html, tag

_ = Messages(__file__)


def for_question(view: View) -> Child:
    """A button for each answer that takes no words of the player's own."""
    buttons = [_button(look, label, write(move)) for look, label, move in _answers(view)] if view.asked else []
    return buttons and [buttons, tag("p.small", _("A button opens a message with your answer in it. Send it."))]


def for_lines(lines: Iterable[str]) -> list[Html]:
    return [_button("", f"→ «{line}»", line) for line in lines]


def _button(look: str, label: str, line: str) -> Html:
    """Its paragraph keeps it on a line of its own where styles are dropped."""
    return tag("p", tag(f"a.button.{look}", label, href=f"mailto:?body={quote(line, safe='')}"))


def _answers(view: View) -> Iterator[tuple[str, str, moves.Move]]:
    """No label starts with a word, so that quoting it makes no move."""
    if view.phase == "challenge" and view.play:
        yield "for", "✓ " + _("Accept"), moves.Accept()
        for placed in view.play.line.cards:
            if placed.number not in view.play.challenged:
                label = _("Challenge {number}: {text}", number=placed.number, text=placed.card.text)
                yield "against", f"✗ {label}", moves.Challenge(placed.number)
        if None not in view.play.challenged:
            yield "against", "✗ " + _("It is not a thing, or was named before"), moves.Challenge(None)
    elif view.phase == "vote":
        yield "for", "✓ " + _("It stands"), moves.Vote(True)
        yield "for.no", "✗ " + _("It falls"), moves.Vote(False)
    elif view.phase == "gift" and view.allowance:
        total = view.allowance.total
        for name in view.allowance.recipients or ():
            label = _.plural("{n} card to {name}", "{n} cards to {name}", total, name=name)
            yield "for", f"→ {label}", moves.Give(((name, total),))
        yield "", "✗ " + _("Give nothing"), moves.Give()
