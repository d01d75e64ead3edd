"""What a page says, in plain sentences, whichever way it is drawn."""

from collections import Counter

from fitzit import (
    Messages,
    ReportLine,
    Screen,
    View,
    argument_tip,
    moment_line,
    narrate,
    question,
    report,
    score_text,
    words_text,
)

_ = Messages(__file__)

MOST_NEWS = 60


def heading(view: View, screen: Screen) -> str:
    return " · ".join(filter(None, ["FitzIt", screen.title, view.side, _("turn {turn}", turn=view.turn)]))


def status(view: View, screen: Screen) -> list[str]:
    """What is being asked, of whom, and by when."""
    return [question(view), *dispute(view), *clock(view, screen)]


def dispute(view: View) -> list[str]:
    lines = [*filter(None, [argument_tip(view)])]
    if view.dispute and view.dispute.reason:
        lines.append(_("{side}'s reason: «{text}»", side=view.dispute.challenger, text=view.dispute.reason))
    if view.dispute and view.dispute.argument:
        lines.append(_("{side}'s argument: «{text}»", side=view.current, text=view.dispute.argument))
    return lines


def clock(view: View, screen: Screen) -> list[str]:
    lines = [line.text for line in report(view, screen.notice).clock]
    if view.side and not view.asked and view.phase != "over":
        lines.append(_("Nothing is asked of you just now."))
    return lines


def reports(view: View, screen: Screen) -> tuple[ReportLine, ...]:
    """What became of the player's last messages, and of their held moves."""
    told = report(view, screen.notice)
    return (*told.outcomes, *told.early)


def offers(view: View, screen: Screen) -> tuple[str, ...]:
    return report(view, screen.notice).offers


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
        return [_("Reply to this message in your own words, above the quoted text.")]
    return []


def primer(view: View) -> list[str]:
    aim = _("«rules» says how to win at this table.") if view.scored else _("The first with no cards wins.")
    return [
        _(
            "Lay cards of your hand (letters) in a line through a card on the table (a number), and name one object "
            "that fits every card of that line."
        )
        + f" {aim}",
        _("Say it in your own words: «put a and c with 1: whistle». To choose the place: «put d above 1: balloon»."),
        _("More: «help», «rules», «hint», and «trust» to accept every play in advance."),
    ]


def fair_play(view: View) -> str:
    return _(
        "Commitment to the deal: {code}. Keep it; at the end, «fitzit verify» checks the game against it.",
        code=view.commitment,
    )
