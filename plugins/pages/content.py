"""What a page says, in plain sentences, whichever way it is drawn."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import NamedTuple

from fitzit import (
    Messages,
    Notice,
    Outcome,
    Receipt,
    Screen,
    View,
    answers,
    moment_line,
    moves,
    narrate,
    question,
    write,
)

_ = Messages(__file__)

MOST_NEWS = 60


class Example(NamedTuple):
    purpose: str
    line: str


class Report(NamedTuple):
    text: str
    trouble: bool = False


def heading(view: View, screen: Screen) -> str:
    return " · ".join(filter(None, ["FitzIt", screen.title, view.side, _("turn {turn}", turn=view.turn)]))


def status(view: View, screen: Screen) -> list[str]:
    """What is being asked, of whom, and by when."""
    notice = screen.notice or Notice()
    lines = [question(view)]
    if view.dispute and view.dispute.reason:
        lines.append(_("{side}'s reason: «{text}»", side=view.dispute.challenger, text=view.dispute.reason))
    if view.dispute and view.dispute.argument:
        lines.append(_("{side}'s argument: «{text}»", side=view.current, text=view.dispute.argument))
    if view.asked and notice.reminder:
        lines.insert(0, _("Reminder: the game is waiting for you."))
    if view.asked and notice.due is not None:
        when = datetime.fromtimestamp(notice.due).astimezone().strftime("%Y-%m-%d %H:%M %Z")
        silence = _("If you say nothing by {when}, you accept.", when=when)
        lines.append(silence if view.phase == "challenge" else _("You have until {when}.", when=when))
    if view.side and not view.asked and view.phase != "over":
        lines.append(_("Nothing is asked of you just now."))
    return lines


def reports(view: View, screen: Screen) -> list[Report]:
    """What became of the player's last messages, and of their held moves."""
    receipts, held = (screen.notice or Notice()).receipts, [write(move) for move in view.held]
    found = [report for receipt in receipts for report in _receipt(receipt, held)]
    found += [Report(narrate(event), trouble=True) for event in view.handed_back]
    told = {outcome.line for receipt in receipts for outcome in receipt.outcomes if outcome.status == "held"}
    if _has_moved_early(view):
        told.add(write(moves.Accept()))  # It came with the move, and the player never wrote it.
    return found + [Report(_("Waiting for its moment: «{move}»", move=line)) for line in held if line not in told]


def _has_moved_early(view: View) -> bool:
    return any(isinstance(move, moves.Play | moves.Discard) for move in view.held)


def _receipt(receipt: Receipt, held: Collection[str]) -> Iterator[Report]:
    label = f"{receipt.label}: " if receipt.label else ""
    if receipt.problem:
        yield Report(label + receipt.problem, trouble=True)
    elif not receipt.outcomes:
        yield Report(label + _("I found no move in it, so nothing has changed."), trouble=True)
    for outcome in receipt.outcomes:
        first, *rest = (label + _outcome(outcome, held)).splitlines()
        yield Report(first, trouble=outcome.status in ("refused", "skipped"))
        yield from (Report(line.strip()) for line in rest if line.strip())


def _outcome(outcome: Outcome, held: Collection[str]) -> str:
    if outcome.status == "held" and outcome.line not in held:
        return _("No longer held: «{line}». What happened is told below.", line=outcome.line)
    verdict = {
        "done": _("Done: «{line}».", line=outcome.line),
        "held": _("Held: «{line}».", line=outcome.line),
        "refused": _("Refused: «{line}».", line=outcome.line),
        "skipped": _("Skipped: «{line}».", line=outcome.line),
        "query": _("You asked for «{line}».", line=outcome.line),
    }[outcome.status]
    code = f" [{outcome.code}]" if outcome.status == "refused" else ""
    return f"{verdict} {outcome.message}".strip() + code


def news(view: View) -> list[str]:
    return [told for event in view.news if (told := narrate(event))][-MOST_NEWS:]


def standings(view: View) -> list[str]:
    unknown = Counter(named.side for named in view.named for remark in named.remarks if remark.code == "unknown_object")
    lines = []
    for side in view.sides:
        name = side.name if side.members == (side.name,) else f"{side.name} ({', '.join(side.members)})"
        count = _("has left") if side.resigned else _.plural("{n} card", "{n} cards", side.cards)
        if view.phase == "over" and unknown[side.name]:
            count += ", " + _.plural("{n} play on their word", "{n} plays on their word", unknown[side.name])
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


def primer() -> list[str]:
    return [
        _(
            "Lay cards of your hand (letters) in a line through a card on the table (a number), and name one object "
            "that fits every card of that line. The first with no cards wins."
        ),
        _("Write the line as it will read: «play c 1 a across: teapot» puts c before card 1 and a after it."),
        _("More: «help», «rules», «hint», and «trust» to accept every play in advance."),
    ]


def fair_play(view: View) -> str:
    return _(
        "Commitment to the deal: {code}. Keep it; at the end, «fitzit verify» checks the game against it.",
        code=view.commitment,
    )
