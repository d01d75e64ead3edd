"""Sample answers, in the sentences that a person would write."""

from typing import NamedTuple

from fitzit import Messages, View, answers, moves
from fitzit.drawing import Html, tag

_ = Messages(__file__)


class Example(NamedTuple):
    purpose: str
    sentence: str


def drawn(example: Example) -> Html:
    return tag("p.example", f"{example.purpose} → «", tag("code", example.sentence), "»")


def may_play(view: View) -> bool:
    """Whether a play from this side would be made or held, and it has sent none yet."""
    due = view.phase != "over" and view.side == (view.current if view.phase == "play" else view.next_side)
    return due and bool(view.hand) and not any(isinstance(move, moves.Play | moves.Discard) for move in view.held)


def examples(view: View) -> list[Example]:
    """Answers to the open question, and what could be sent early to save a round."""
    found = [_example(move) for move in answers(view)] if view.asked else []
    if may_play(view):
        rival = min(view.opponents, key=lambda side: side.cards).name
        if view.phase != "play":
            early = _example(moves.Play((view.openings[0].anchor, "a"), _("your object")))
            found.append(Example(_("You are next: your own play also counts as accepting"), early.sentence))
        found.append(Example(_("Below a play that earns a gift"), _("give all to {name}", name=rival)))
        found.append(Example(_("Below a play, in case of a challenge"), _example(moves.Argue("")).sentence))
    if view.side and view.phase != "over":
        found.append(Example(_("To talk to the table"), _("say: your remark")))
    return found


def _example(move: moves.Move) -> Example:
    match move:
        case moves.Play():
            number, letter = sorted(move.line, key=lambda card: isinstance(card, str))
            sentence = _("put {letter} with {number}: {object}", letter=letter, number=number, object=move.object)
            return Example(_("To lay cards"), sentence)
        case moves.Discard() if move.letters:
            return Example(_("To swap cards"), _("I want to swap {letter}", letter=move.letters))
        case moves.Discard():
            return Example(_("To do nothing"), _("I pass"))
        case moves.Accept():
            return Example(_("If it fits"), _("ok"))
        case moves.Challenge(number=None):
            return Example(_("If it doesn't fit"), _("I challenge the object"))
        case moves.Challenge():
            return Example(_("If it doesn't fit"), _("{number} doesn't fit", number=move.number))
        case moves.Vote(yes=True):
            return Example(_("If it fits"), _("I vote yes"))
        case moves.Vote():
            return Example(_("If it doesn't fit"), _("I vote no"))
        case moves.Argue():
            return Example(_("To defend it"), _("argue: your reason"))
        case moves.Give(shares=[(name, count)]):
            return Example(_("To give"), _("give {n} to {name}", n=count, name=name))
        case moves.Give():
            return Example(_("To keep them"), _("give none"))
    return Example(_("To give in"), _("I concede"))
