"""The sentences that every format says alike."""

from fitzit import (
    Doubt,
    Messages,
    Note,
    Screen,
    SideView,
    View,
    answers,
    argument_tip,
    how_to_answer,
    line_of,
    listing,
    moves,
    narrate,
    question,
    score_text,
    write,
)
from fitzit import events as ev

_ = Messages(__file__)

_ROUTINE = (ev.Accepted, ev.Voted, ev.GiftEarned, ev.GameEnded)


def news(view: View, screen: Screen) -> list[str]:
    """What has happened since the notice, or else since this side's last turn, one item a turn."""
    if screen.notice:
        events = view.history[screen.notice.since :]
    elif view.side:
        events = view.news
    else:
        turns = [at for at, event in enumerate(view.history) if isinstance(event, ev.TurnBegan)]
        events = view.history[turns[-2:][0] :] if turns else ()
    # The open play and the open challenge have places of their own on the screen.
    starts = [at for at, event in enumerate(events) if isinstance(event, ev.Challenged | ev.Ruled | ev.TurnBegan)]
    disputing = events[max(starts, default=0) :] if view.dispute else ()
    shown: list[ev.Event] = [event for event in disputing if isinstance(event, ev.Challenged | ev.Argued)]
    shown += [event for event in events if isinstance(event, ev.Played)][-1:] if view.play else []
    told: list[list[str]] = [[]]
    for event in events:
        if isinstance(event, ev.TurnBegan):
            told.append([])
        elif not isinstance(event, _ROUTINE) and not any(event is one for one in shown):
            told[-1].append(narrate(event))
    return [" ".join(filter(None, turn)) for turn in told if any(turn)]


def history(view: View) -> list[str]:
    """The whole game, one item a turn."""
    turns: list[list[str]] = []
    for event in view.history:
        if isinstance(event, ev.TurnBegan):
            turns.append([_("Turn {turn}:", turn=event.turn)])
        elif turns and (sentence := narrate(event)):
            turns[-1].append(sentence)
    return [" ".join(turn) for turn in turns if turn[1:]] or [_("Nothing has happened yet.")]


def objects(view: View) -> list[str]:
    named = [_("«{name}» ({side}, turn {turn})", name=one.meant, side=one.side, turn=one.turn) for one in view.named]
    return named or [_("No object has been named yet.")]


def side_name(side: SideView) -> str:
    return side.name if side.members == (side.name,) else f"{side.name} ({', '.join(side.members)})"


def hand_title(view: View) -> str:
    assert view.side
    pile = view.side_named(view.side).pile_size
    return _("{side}'s hand ({pile} more in the pile)", side=view.side, pile=pile)


def no_hand() -> str:
    return _("There is no hand to show.")


def play_title(view: View) -> str:
    assert view.play
    return _("{side} names «{name}» for:", side=view.play.side, name=view.play.meant)


def remarks(view: View) -> list[str]:
    """What the referee said of the open play."""
    return [
        _("Laid despite a doubt: {doubt}", doubt=remark.message) if isinstance(remark, Doubt) else remark.message
        for remark in (view.play.remarks if view.play else ())
    ]


def dispute(view: View) -> list[str]:
    """The challenge so far, for whoever has to argue or vote."""
    if not (view.play and (case := view.dispute)):
        return []
    told = [narrate(ev.Challenged(case.challenger, case.card, case.reason))]
    return told + ([] if case.argument is None else [narrate(ev.Argued(view.play.side, case.argument, ()))])


def advice(view: View, screen: Screen) -> list[str]:
    """How to answer. A side that has never played gets a lesson, made of its own cards."""
    if not (view.asked or (view.side is None and screen.medium)):
        return []
    has_played = any(isinstance(event, ev.Played) and event.side == view.side for event in view.history)
    if view.phase != "play" or has_played or not view.hand:
        return [*filter(None, [argument_tip(view)]), how_to_answer(view)]
    play = answers(view)[0]
    assert isinstance(play, moves.Play)
    line = line_of(view, play)
    old = [placed for placed in line.cards if placed.number not in line.new]
    letter = next(card for card in play.line if isinstance(card, str))
    cards = [f"«{placed.card.text}» ({placed.number})" for placed in old]
    cards.append(f"«{line.new_cards[0].card.text}» ({letter})")
    return [
        _("Think of an object that fits a card on the table and one or more of yours."),
        _("If it fits {cards}, write:", cards=listing(cards)),
        "    " + write(play),
        _("More letters, more cards. Your own words work too: «I swap b», «hint»."),
    ]


def ending(view: View) -> str:
    ended = [event for event in view.history if isinstance(event, ev.GameEnded)]
    return narrate(ended[-1]) if ended else question(view)


def scores(view: View) -> list[str]:
    """The final standing, and the longest line of the game."""
    told = []
    for side in sorted(
        view.sides, key=lambda side: (side.name not in view.winners, side.resigned, -(side.score or 0), side.cards)
    ):
        plays = [named for named in view.named if named.side == side.name]
        unknown = sum(any(isinstance(r, Note) and r.code == "unknown_object" for r in p.remarks) for p in plays)
        left = _.plural("{n} card left", "{n} cards left", side.cards) if side.cards else _("no cards left")
        parts = [_("left the game") if side.resigned else left, _.plural("{n} play", "{n} plays", len(plays))]
        if side.score is not None:
            parts.insert(0, score_text(side.score))
        if unknown:
            parts.append(_.plural("{n} object unknown to the referee", "{n} objects unknown to the referee", unknown))
        told.append(f"{side_name(side)}: {', '.join(parts)}.")
    if best := max(view.named, key=lambda named: len(named.line.cards), default=None):
        size = len(best.line.cards)
        told.append(_("Longest line: «{name}», by {side}, with {n} cards.", name=best.meant, side=best.side, n=size))
    return told
