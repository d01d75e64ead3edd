"""What each event does to the state. Opening a save runs these alone, with no rule and no plugin."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from ..model import events as ev
from ..model import moves as mv
from ..model.policy import Dispute, OpenPlay
from ..model.view import Named
from .secrecy import public
from .state import Before, State

E = TypeVar("E", bound=ev.BaseEvent)
_EFFECTS: dict[type, Callable[[State, Any], None]] = {}


def apply(state: State, event: ev.Event) -> None:
    if seen := public(event):
        if len(state.log) > state.step:
            del state.log[state.step :]  # What a draft that was thrown away left behind.
        state.log.append(seen)
        state.step += 1
    if effect := _EFFECTS.get(kind := type(event)):
        effect(state, event)
    state.just_missed = kind is ev.Missed


def _on(kind: type[E]) -> Callable[[Callable[[State, E], None]], None]:
    return lambda effect: _EFFECTS.__setitem__(kind, effect)


def _ask(state: State, phase: ev.Phase, sides: tuple[str, ...]) -> None:
    state.phase, state.waiting_for, state.asked_at = phase, sides, state.step


def _ask_for_answers(state: State) -> None:
    play = state.play
    assert play
    state.dispute, state.votes = None, ()
    _ask(state, "challenge", tuple([s for s in state.active if s != play.side and s not in play.accepted]))


def _stop_waiting_for(state: State, side: str) -> None:
    state.waiting_for = tuple([name for name in state.waiting_for if name != side])


def _heard_from(state: State, side: str) -> None:
    if state.sides[side].misses and not state.just_missed:
        state.edit(side).misses = 0


def _close_play(state: State) -> None:
    state.play = state.before = state.dispute = state.allowance = None
    state.votes = ()
    if state.held:
        # What was written below a held play is about that play, and waits with it.
        waiting = {held.side for held in state.held if isinstance(held.move, mv.Play | mv.Discard)}
        state.held = tuple(
            held for held in state.held if held.side in waiting and not isinstance(held.move, mv.Accept | mv.Challenge)
        )


@_on(ev.TurnBegan)
def _turn_began(state: State, event: ev.TurnBegan) -> None:
    _close_play(state)
    state.current, state.turn = state.sides[event.side].name, event.turn
    _ask(state, "play", (event.side,))


@_on(ev.Played)
def _played(state: State, event: ev.Played) -> None:
    side = state.edit(event.side)
    slots = [mv.HAND_LETTERS.index(letter) for letter in event.letters]
    state.before = Before(state.grid, side.hand, dict(zip(event.line.new, slots, strict=True)))
    side.hand = tuple([card for slot, card in enumerate(side.hand) if slot not in slots])
    side.handed_back, side.misses = (), 0
    state.grid = state.grid.adding(event.line.cards)
    state.next_number = event.line.new[-1] + 1
    state.play = OpenPlay(event.side, event.object, event.line, event.remarks)
    _ask_for_answers(state)


@_on(ev.Discarded)
def _discarded(state: State, event: ev.Discarded) -> None:
    _heard_from(state, event.side)
    side, count = state.edit(event.side), len(event.letters)
    hand = dict(zip(mv.HAND_LETTERS, side.hand, strict=False))
    state.out += tuple([hand.pop(letter) for letter in event.letters])
    side.hand, state.box = (*hand.values(), *state.box[:count]), state.box[count:]
    side.handed_back = ()


@_on(ev.Accepted)
def _accepted(state: State, event: ev.Accepted) -> None:
    assert state.play
    if event.how == "word":
        _heard_from(state, event.side)
    state.play = replace(state.play, accepted=(*state.play.accepted, event.side))
    _stop_waiting_for(state, event.side)


@_on(ev.Challenged)
def _challenged(state: State, event: ev.Challenged) -> None:
    assert state.play
    _heard_from(state, event.side)
    state.play = replace(state.play, challenged=(*state.play.challenged, event.card.number if event.card else None))
    state.dispute = Dispute(event.side, event.card, event.reason)
    _ask(state, "argue", (state.play.side,))


@_on(ev.Argued)
def _argued(state: State, event: ev.Argued) -> None:
    assert state.dispute
    _heard_from(state, event.side)
    state.dispute = replace(state.dispute, argument=event.text, voters=event.voters)
    _ask(state, "vote", tuple([state.sides[side].name for side in event.voters]))


@_on(ev.Conceded)
def _conceded(state: State, event: ev.Conceded) -> None:
    _heard_from(state, event.side)


@_on(ev.Voted)
def _voted(state: State, event: ev.Voted) -> None:
    assert state.dispute
    _heard_from(state, event.side)
    state.dispute = replace(state.dispute, voted=(*state.dispute.voted, event.side))
    if event.yes is not None:
        state.votes += ((event.side, event.yes),)
    _stop_waiting_for(state, event.side)


@_on(ev.Ruled)
def _ruled(state: State, event: ev.Ruled) -> None:
    _ask_for_answers(state)


@_on(ev.Heard)
def _heard(state: State, event: ev.Heard) -> None:
    assert state.play
    state.play = replace(state.play, heard=event.object)


@_on(ev.WordSpent)
def _word_spent(state: State, event: ev.WordSpent) -> None:
    side = state.edit(event.side)
    assert side.words
    side.words -= 1


@_on(ev.CardLost)
def _card_lost(state: State, event: ev.CardLost) -> None:
    assert state.play and state.before
    state.edit(event.side).pile += (event.card.card,)
    state.before = replace(state.before, lost=(*state.before.lost, state.before.slots[event.card.number]))
    state.grid = state.before.grid.adding(event.line.cards)
    state.play = replace(state.play, line=event.line)


@_on(ev.TakenBack)
def _taken_back(state: State, event: ev.TakenBack) -> None:
    before = state.before
    assert before
    state.edit(event.side).hand = tuple([card for slot, card in enumerate(before.hand) if slot not in before.lost])
    state.grid = before.grid
    _close_play(state)
    _ask(state, "play", (event.side,))


@_on(ev.Settled)
def _settled(state: State, event: ev.Settled) -> None:
    play = state.play
    assert play
    state.named += (Named(event.object, event.side, state.turn, play.line, play.remarks, play.heard),)
    state.objects += (event.object,)
    state.taken += (play.heard, event.object) if play.heard else (event.object,)
    for scored in event.scores:
        side = state.edit(scored.side)
        assert side.score is not None
        side.score += scored.points


@_on(ev.GiftEarned)
def _gift_earned(state: State, event: ev.GiftEarned) -> None:
    state.allowance = event.allowance
    _ask(state, "gift", (event.side,))


@_on(ev.Gave)
def _gave(state: State, event: ev.Gave) -> None:
    assert state.allowance
    _heard_from(state, event.side)
    giver, total = state.edit(event.side), sum(count for _, count in event.shares)
    from_hand = min(total, state.allowance.hand)
    cards = giver.hand[:from_hand] + giver.pile[: total - from_hand]
    giver.hand, giver.pile = giver.hand[from_hand:], giver.pile[total - from_hand :]
    for name, count in event.shares:
        state.edit(name).pile += cards[:count]
        cards = cards[count:]


@_on(ev.TurnEnded)
def _turn_ended(state: State, event: ev.TurnEnded) -> None:
    if event.drew:
        side = state.edit(event.side)
        side.hand, side.pile = side.hand + side.pile[: event.drew], side.pile[event.drew :]
    if state.box:
        return
    if state.named and state.named[-1].turn == state.turn:
        for name in state.active:
            state.edit(name).idle_turns = 0
    else:
        state.edit(event.side).idle_turns += 1


@_on(ev.Resigned)
def _resigned(state: State, event: ev.Resigned) -> None:
    side = state.edit(event.side)
    state.out += side.hand + side.pile
    side.hand, side.pile, side.handed_back, side.resigned = (), (), (), True
    state.active = tuple(name for name in state.active if name != event.side)
    assert state.active
    state.held = tuple(held for held in state.held if held.side != event.side)
    state.votes = tuple(vote for vote in state.votes if vote[0] != event.side)
    _stop_waiting_for(state, event.side)
    if state.allowance:
        recipients = tuple(name for name in state.allowance.recipients or () if name != event.side)
        state.allowance = replace(state.allowance, recipients=recipients)
    if state.play and state.dispute and state.dispute.challenger == event.side:
        state.play = replace(state.play, challenged=state.play.challenged[:-1])
        _ask_for_answers(state)


@_on(ev.LeftTeam)
def _left_team(state: State, event: ev.LeftTeam) -> None:
    side = state.edit(event.side)
    side.members = tuple(member for member in side.members if member != event.member)


@_on(ev.GameEnded)
def _game_ended(state: State, event: ev.GameEnded) -> None:
    _close_play(state)
    state.winners, state.held = tuple([state.sides[side].name for side in event.winners]), ()
    _ask(state, "over", ())


@_on(ev.Trusted)
def _trusted(state: State, event: ev.Trusted) -> None:
    state.edit(event.side).trusting = event.on


@_on(ev.Missed)
def _missed(state: State, event: ev.Missed) -> None:
    state.edit(event.side).misses += 1


@_on(ev.Reseated)
def _reseated(state: State, event: ev.Reseated) -> None:
    state.seats = {**state.seats, event.member: event.how}
    state.edit(event.side).misses = 0


@_on(ev.Joined)
def _joined(state: State, event: ev.Joined) -> None:
    assert event.member == event.side or event.member not in state.sides
    state.seats = {**state.seats, event.member: event.how}
    state.side_of = {**state.side_of, event.member: event.side}
    state.edit(event.side).members += (event.member,)


def _slot(move: mv.Move) -> object:
    """What a held move is an answer to. A newer one with the same slot replaces the older."""
    if isinstance(move, mv.Challenge):
        return move.number
    return mv.Play if isinstance(move, mv.Discard) else type(move)


@_on(ev.Held)
def _held(state: State, event: ev.Held) -> None:
    others = (held for held in state.held if (held.side, _slot(held.move)) != (event.side, _slot(event.move)))
    state.held = (*others, event)
    state.edit(event.side).handed_back = ()


@_on(ev.Released)
def _released(state: State, event: ev.Released) -> None:
    state.held = tuple(held for held in state.held if (held.side, held.move) != (event.side, event.move))


@_on(ev.HandedBack)
def _handed_back(state: State, event: ev.HandedBack) -> None:
    state.edit(event.side).handed_back += (event,)
