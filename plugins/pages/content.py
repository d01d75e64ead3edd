"""What a page says, in plain sentences, whichever way it is drawn."""

from collections import Counter
from typing import NamedTuple

from fitzit import (
    Messages,
    ReportLine,
    Screen,
    View,
    answers,
    argument_tip,
    moment_line,
    moves,
    narrate,
    question,
    report,
    score_text,
    words_text,
    write,
)

_ = Messages(__file__)

MOST_NEWS = 60


class Example(NamedTuple):
    purpose: str
    line: str


def heading(view: View, screen: Screen) -> str:
    return " · ".join(filter(None, ["FitzIt", screen.title, view.side, _("turn {turn}", turn=view.turn)]))


def status(view: View, screen: Screen) -> list[str]:
    """What is being asked, of whom, and by when."""
    lines = [question(view), *filter(None, [argument_tip(view)])]
    if view.dispute and view.dispute.reason:
        lines.append(_("{side}'s reason: «{text}»", side=view.dispute.challenger, text=view.dispute.reason))
    if view.dispute and view.dispute.argument:
        lines.append(_("{side}'s argument: «{text}»", side=view.current, text=view.dispute.argument))
    lines += (line.text for line in report(view, screen.notice).clock)
    if view.side and not view.asked and view.phase != "over":
        lines.append(_("Nothing is asked of you just now."))
    return lines


def reports(view: View, screen: Screen) -> tuple[ReportLine, ...]:
    """What became of the player's last messages, and of their held moves."""
    told = report(view, screen.notice)
    return (*told.outcomes, *told.early)


def _has_moved_early(view: View) -> bool:
    return any(isinstance(move, moves.Play | moves.Discard) for move in view.held)


def news(view: View) -> list[str]:
    return [told for event in view.news if (told := narrate(event))][-MOST_NEWS:]


def standings(view: View) -> list[str]:
    unknown = Counter(named.side for named in view.named for remark in named.remarks if remark.code == "unknown_object")
    lines = []
    for side in view.sides:
        name = side.name if side.members == (side.name,) else f"{side.name} ({', '.join(side.members)})"
        count = _("has left") if side.resigned else _.plural("{n} card", "{n} cards", side.cards)
        if side.score is not None:
            count = f"{score_text(side.score)}, {count}"
        if view.words_matter and not side.resigned:
            count += f", {words_text(side.words or 0)}"
        if view.phase == "over" and (strangers := unknown[side.name]):
            count += ", " + _.plural(
                "{n} object unknown to the referee", "{n} objects unknown to the referee", strangers
            )
        lines.append(f"{name}: {count}")
    return [*lines, _("Box: {n}", n=view.box)]


def may_play(view: View) -> bool:
    """Whether a play from this side would be made or held."""
    return view.phase != "over" and view.side == (view.current if view.phase == "play" else view.next_side)


def examples(view: View) -> list[Example]:
    """Lines to copy: answers to the open question, and what could be sent early to save a round."""
    found = [Example(_purpose(move), write(move)) for move in answers(view)] if view.asked else []
    if may_play(view) and view.hand and not _has_moved_early(view):
        rival = min(view.opponents, key=lambda side: side.cards).name
        if view.phase != "play":
            opening = view.openings[0]
            line = (opening.anchor, "a") if opening.after else ("a", opening.anchor)
            early = moves.Play(line, _("your object"), opening.direction)
            found.append(Example(_("You are next: your own play also counts as accepting"), write(early)))
        found.append(Example(_("Below a play that earns a gift"), write(moves.Give(((rival, None),)))))
        found.append(Example(_("Below a play, in case of a challenge"), write(moves.Argue(_("your reason")))))
    if view.side and view.phase != "over":
        found.append(Example(_("To talk to the table"), write(moves.Say(_("your remark")))))
    return found


def _purpose(move: moves.Move) -> str:
    match move:
        case moves.Play():
            return _("To lay cards")
        case moves.Discard():
            return _("To swap cards") if move.letters else _("To do nothing")
        case moves.Accept() | moves.Vote(yes=True):
            return _("If it fits")
        case moves.Challenge() | moves.Vote():
            return _("If it doesn't fit")
        case moves.Argue():
            return _("To defend it")
        case moves.Give():
            return _("To give") if move.shares else _("To keep them")
    return _("To give in")


def how_to_send(view: View, screen: Screen) -> list[str]:
    if screen.medium == "file":
        return [
            _("Save your move as a text file in this folder, with any name."),
            _(
                "Start it with the line «{line}», so that it cannot be taken for a later turn.",
                line=moment_line(view.moment),
            ),
        ]
    if screen.medium == "email":
        return [_("Reply to this message, with each move on a line of its own, above the quoted text.")]
    return []


def primer(view: View) -> list[str]:
    aim = _("«rules» says how to win at this table.") if view.scored else _("The first with no cards wins.")
    return [
        _(
            "Lay cards of your hand (letters) in a line through a card on the table (a number), and name one object "
            "that fits every card of that line."
        )
        + f" {aim}",
        _("Write the line as it will read: «play c 1 a across: teapot» puts c before card 1 and a after it."),
        _("More: «help», «rules», «hint», and «trust» to accept every play in advance."),
    ]


def fair_play(view: View) -> str:
    return _(
        "Commitment to the deal: {code}. Keep it; at the end, «fitzit verify» checks the game against it.",
        code=view.commitment,
    )
