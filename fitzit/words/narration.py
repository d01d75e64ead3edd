"""Events and questions as sentences, for every renderer to share."""

from collections.abc import Sequence

from ..base.i18n import Messages
from ..model import events as ev
from ..model import moves as mv
from ..model.grid import Opening, Placed
from ..model.policy import Doubt
from ..model.view import View
from .notation import word, write

_ = Messages(__file__)


def listing(names: Sequence[str]) -> str:
    """Ana, Beto and Caro."""
    if len(names) < 2:
        return "".join(names)
    return _("{first} and {last}", first=", ".join(names[:-1]), last=names[-1])


def score_text(score: int) -> str:
    """A side's score, as every renderer shows it."""
    return _.plural("{n} point", "{n} points", score)


def words_text(words: int) -> str:
    """A side's words left (rule 34), as every renderer shows them."""
    return _.plural("{n} word", "{n} words", words)


def _target(card: Placed | None) -> str:
    return _("card {number} («{text}»)", number=card.number, text=card.card.text) if card else _("the object")


def question(view: View) -> str:
    """What is being asked of whom."""
    who, count = listing(view.waiting_for), len(view.waiting_for)
    target = _target(view.dispute.card) if view.dispute else ""
    name = view.play.meant if view.play else ""
    if view.phase == "play":
        return _("It is {who}'s turn to play or discard.", who=who)
    if view.phase == "challenge":
        return _.plural(
            "{who}: do you accept «{name}»?", "{who}: do you all accept «{name}»?", count, who=who, name=name
        )
    if view.phase == "argue":
        return _("{who} must defend {target}.", who=who, target=target)
    if view.phase == "vote" and view.dispute and view.dispute.card:
        return _("Time to vote, {who}: does «{name}» fit {target}?", who=who, name=name, target=target)
    if view.phase == "vote":
        return _("Time to vote, {who}: is «{name}» a tangible object, and unlike the earlier ones?", who=who, name=name)
    if view.allowance:
        return _.plural(
            "{who} may give away {n} card.", "{who} may give away up to {n} cards.", view.allowance.total, who=who
        )
    return _("The game is over.") + " " + _winners(view.winners)


def _difficulty(opening: Opening) -> tuple[int, bool]:
    """How many old cards one new card would have to fit. It goes after the run if it can, as a line reads."""
    return len(opening.run) + len((opening.after or opening.before)[0]), not opening.after


def answers(view: View) -> list[mv.Move]:
    """Sample answers to the open question. A play's object is left for the player to fill in."""
    if view.phase == "play":
        opening = min(view.openings, key=_difficulty)
        # Cards of one kind often contradict each other, which would make a poor example.
        hand = zip(mv.HAND_LETTERS, view.hand, strict=False)
        letter = next((letter for letter, card in hand if card.kind != opening.run[0].card.kind), "a")
        line = (opening.anchor, letter) if opening.after else (letter, opening.anchor)
        discard: list[mv.Move] = [mv.Discard("a")] if view.box else []
        return [mv.Play(line, _("your object"), opening.direction), *discard, mv.Discard()]
    if view.phase == "challenge" and view.play:
        targets = [*view.play.line.new, *(placed.number for placed in view.play.line.cards), None]
        return [mv.Accept(), *[mv.Challenge(target) for target in targets if target not in view.play.challenged][:1]]
    if view.phase == "argue":
        return [mv.Argue(_("your reason")), mv.Concede()]
    if view.phase == "vote":
        return [mv.Vote(True), mv.Vote(False)]
    if view.allowance and view.allowance.recipients:
        leader = min(view.allowance.recipients, key=lambda name: view.side_named(name).cards)
        return [mv.Give(((leader, view.allowance.total),)), mv.Give()]
    return []


def how_to_answer(view: View) -> str:
    """`answers` as a sentence."""
    samples = [f"«{write(move)}»" for move in answers(view)]
    return (
        _("For example: {first} or {last}.", first=", ".join(samples[:-1] or samples), last=samples[-1])
        if samples
        else ""
    )


def argument_tip(view: View) -> str:
    """What to say, for a side whose card only the referee will judge (rules 33 and 34). For any other, nothing."""
    if not (view.asked and view.phase == "argue" and view.words_matter and view.dispute and view.dispute.card):
        return ""
    return _(
        "Say what it is, or what yours is like: «made of wood», «a toy one», «wet». A card that is still doubtful "
        "stays only if you can give your word."
    )


def _winners(winners: Sequence[str]) -> str:
    return _.plural("{who} wins!", "{who} share the win!", len(winners), who=listing(winners))


def narrate(event: ev.Event) -> str:
    """A sentence for the event, or "" for one that needs none."""
    match event:
        case ev.Played():
            told = _.plural(
                "{side} lays {n} card and names «{name}».", "{side} lays {n} cards and names «{name}».",
                len(event.line.new), side=event.side, name=event.object,
            )  # fmt: skip
            remarks = [
                _("Laid despite a doubt: {doubt}", doubt=remark.message)
                if isinstance(remark, Doubt)
                else remark.message
                for remark in event.remarks
            ]
            return " ".join([told, *remarks])
        case ev.Discarded() if event.letters:
            return _.plural(
                "{side} discards {n} card.", "{side} discards {n} cards.", len(event.letters), side=event.side
            )
        case ev.Discarded():
            return _("{side} passes.", side=event.side)
        case ev.GiftEarned() | ev.Gave():
            return _gift(event)
        case ev.GameEnded():
            why = {
                "no_cards": _("No cards left."),
                "stalemate": _("The box is empty and nobody can play, so the fewest cards win."),
                "last_side": _("Everyone else has left."),
                "variant": event.reason,
            }
            return f"{why[event.why]} {_winners(event.winners)}".strip()
        case ev.Settled():
            return " ".join(f"{_score(scored)} {scored.reason}".strip() for scored in event.scores)
        case ev.Rewound():
            return " ".join([_rewound(event), *already_seen(event)])
        case ev.Voided():
            return (told := narrate(event.was)) and _("(Taken back) {told}", told=told)
    return _challenge(event) or _table_life(event)


def move_text(side: str, gist: ev.Event | None) -> str:
    """What a side did, as everyone may know it. A move that was only held has no event."""
    return narrate(gist) if gist else _("{side} sends a move ahead of time.", side=side)


def _rewound(event: ev.Rewound) -> str:
    return _(
        "The host has taken back a move ({move}). The table is as it was just before, in turn {turn}.",
        move=move_text(event.side, event.what).rstrip("."), turn=event.turn,
    )  # fmt: skip


def already_seen(event: ev.Rewound) -> list[str]:
    """What taking a move back cannot hide again."""
    told = [
        _.plural(
            "{side} has already seen {n} drawn card, which goes back unshuffled.",
            "{side} has already seen {n} drawn cards, which go back unshuffled.",
            count, side=side,
        )
        for side, count in event.drawn
    ]  # fmt: skip
    if event.shown:
        told.append(
            _.plural(
                "Everyone has seen the cards that {who} laid.", "Everyone has seen the cards that {who} laid.",
                len(event.shown), who=listing(event.shown),
            )
        )  # fmt: skip
    return told


def _score(event: ev.Scored) -> str:
    told = {"side": event.side, "total": event.total}
    if event.points < 0:
        return _.plural(
            "{side} loses {n} point, and has {total}.",
            "{side} loses {n} points, and has {total}.",
            -event.points,
            **told,
        )
    return _.plural(
        "{side} scores {n} point, and has {total}.", "{side} scores {n} points, and has {total}.", event.points, **told
    )


def _gift(event: ev.GiftEarned | ev.Gave) -> str:
    if isinstance(event, ev.GiftEarned):
        total = event.allowance.total
        return _.plural("{side} earns a gift of {n} card.", "{side} earns a gift of {n} cards.", total, side=event.side)
    shares = [_.plural("{n} card to {name}", "{n} cards to {name}", count, name=name) for name, count in event.shares]
    if not shares:
        return _("{side} gives nothing.", side=event.side)
    return _("{side} gives {shares}.", side=event.side, shares=listing(shares))


def _challenge(event: ev.Event) -> str:
    match event:
        case ev.Accepted():
            return {
                "word": _("{side} accepts.", side=event.side),
                "trust": _("{side} accepts on trust.", side=event.side),
                "silence": _("{side} accepts by silence.", side=event.side),
            }[event.how]
        case ev.Challenged():
            told = _("{side} challenges {target}", side=event.side, target=_target(event.card))
            return f"{told}: «{event.reason}»." if event.reason else f"{told}."
        case ev.Argued() if event.text:
            return _("{side} argues: «{text}».", side=event.side, text=event.text)
        case ev.Argued():
            return _("{side} gives no argument.", side=event.side)
        case ev.Conceded():
            return _("{side} concedes.", side=event.side)
        case ev.Voted():
            return _("{side} has voted.", side=event.side)
        case ev.Ruled():
            votes = ", ".join(f"{side} {word('yes' if yes else 'no')}" for side, yes in event.votes)
            told = _("The challenge fails, and {target} stays.", target=_target(event.card))
            parts = [_("Votes: {votes}.", votes=votes) if votes else "", event.reason]
            return " ".join(filter(None, [*parts, told if event.stays else _("The challenge is upheld.")]))
        case ev.Heard():
            return _("From now on it is «{name}», for the whole line.", name=event.object)
        case ev.WordSpent() if event.left:
            return _.plural("{side} has {n} word left.", "{side} has {n} words left.", event.left, side=event.side)
        case ev.WordSpent():
            return _("That was {side}'s last word.", side=event.side)
        case ev.CardLost():
            return _("«{text}» goes to the bottom of {side}'s pile.", text=event.card.card.text, side=event.side)
        case ev.TakenBack() if event.why == "undo":
            return _("{side} undoes the play.", side=event.side)
        case ev.TakenBack():
            return _("{side} takes the new cards back.", side=event.side)
    return ""


def _table_life(event: ev.Event) -> str:
    match event:
        case ev.Resigned():
            return _("{side} leaves the game.", side=event.side)
        case ev.LeftTeam():
            return _("{name} leaves team {side}.", name=event.member, side=event.side)
        case ev.Said():
            return _("{name} says: «{text}».", name=event.speaker, text=event.text)
        case ev.Trusted() if event.on:
            return _("{side} will accept every play from now on.", side=event.side)
        case ev.Trusted():
            return _("{side} will look at each play again.", side=event.side)
        case ev.Missed():
            return _("{side} did not answer in time.", side=event.side)
        case ev.Reseated():
            return _("{name}'s seat is now played by: {how}.", name=event.member, how=event.how)
        case ev.Joined():
            return _("{name} joins {side}.", name=event.member, side=event.side)
        case ev.HandedBack():
            return _("Your move «{move}» was not made. {why}", move=write(event.move), why=event.message)
    return ""
