"""Answers that come early wait for their moment, so that a turn by post costs one message."""

from collections.abc import Iterator

from ..base.errors import Refusal
from ..model import events as ev
from ..model import moves as mv
from ..model.policy import Allowance
from . import challenges, ending, flow, gifts, laying
from .effects import apply
from .policy import Policy
from .state import State
from .turn import PHASE_OF, decide


def is_early(state: State, side: str, move: mv.Move, policy: Policy) -> bool:
    """Whether the move answers a question that this side has not been asked yet, and so can be held."""
    play = state.play
    if play is None or side not in state.active:
        return False
    if side != play.side and isinstance(move, mv.Give | mv.Argue):
        return isinstance(state.held_turn(side), mv.Play)
    if PHASE_OF.get(type(move)) == state.phase:
        return False
    if side == play.side:
        return isinstance(move, mv.Give | mv.Argue) and state.phase != "gift"
    if isinstance(move, mv.Accept | mv.Challenge):
        return side not in play.accepted
    return isinstance(move, mv.Play | mv.Discard) and (side == state.next_side() or may_look_ahead(state, side, policy))


def may_look_ahead(state: State, side: str, policy: Policy) -> bool:
    """Whether this side may see the next side's held move, and answer it with its own.

    When one file goes round four sides, the third has it before the fourth has accepted. Unless it can
    move then, the file must go round twice for every round of play.
    """
    if not (state.play and state.phase == "challenge" and side in state.play.accepted):
        return False
    in_one_file = state.start.setup.by_post and all(map(policy.at_keyboard, state.seats.values()))
    between = state.next_side()
    return in_one_file and side == state.next_side(between) and state.held_turn(between) is not None


def foreseen(state: State, policy: Policy, until: str = "") -> State:
    """The table as it will be if the open play stands, with the held moves made up to the turn of `until`."""
    ahead = state.draft()
    ahead.log = state.log[: state.step]
    for event in _let_stand(ahead, policy, until):
        apply(ahead, event)
    return ahead


def _let_stand(state: State, policy: Policy, until: str) -> Iterator[ev.Event]:
    assert state.play
    if state.phase != "gift":
        yield ending.settled(state, policy)
        if ended := ending.after_play(state, policy):
            yield ended
            return
    stated = [held.move for held in state.held if held.side == state.current and isinstance(held.move, mv.Give)]
    yield from gifts.offer(state, policy) if stated else flow.end_turn(state, policy)
    if state.phase == "gift":
        yield from gifts.give(state, stated[0], policy, cut=True)
    while state.phase == "play" and state.current != until and (move := state.held_turn(state.current)):
        yield from _make_held(state, ev.Held(state.current, move), policy)


def gift_ahead(state: State, side: str, policy: Policy) -> tuple[State, Allowance]:
    """What this side's open or held play will earn if it stands, and the table on which it will."""
    while state.play and state.play.side != side:
        state = foreseen(state, policy)
    return state, gifts.earned(state, policy) if state.play else Allowance()


def hold(state: State, side: str, move: mv.Move, policy: Policy) -> Iterator[ev.Event]:
    """Check the move against the table that it was written for, so that a mistake comes back at once, and keep it."""
    assert state.play
    if isinstance(move, mv.Play | mv.Discard):
        table = state if side == state.next_side() else foreseen(state, policy, until=side)
        if isinstance(move, mv.Play):
            laying.play(table, side, move, policy)
        else:
            laying.discard(table, side, move)
        yield from flow.hand_back_behind(state, side)
        yield from flow.drop_riders(state, side)
    elif isinstance(move, mv.Challenge):
        challenges.challenge(state, side, move)
    elif isinstance(move, mv.Give):
        table, allowance = gift_ahead(state, side, policy)
        gifts.shares(table, move, allowance, cut=not table.before or bool(table.before.lost))
    yield ev.Held(side, move)
    if isinstance(move, mv.Play | mv.Discard) and side not in state.play.accepted:
        yield ev.Held(side, mv.Accept())


def release(state: State, policy: Policy) -> Iterator[ev.Event]:
    """Make every held move whose moment has come, and accept for the sides that trust or have moved already."""
    while True:
        if state.held and (held := _due(state)):
            yield from _make_held(state, held, policy)
        elif state.phase != "challenge":
            return
        elif state.held and (sides := [side for side in state.waiting_for if state.held_turn(side)]):
            yield from challenges.accept(state, sides[0], policy)
        elif sides := [side for side in state.waiting_for if state.sides[side].trusting]:
            yield from challenges.accept(state, sides[0], policy, "trust")
        else:
            return


def _make_held(state: State, held: ev.Held, policy: Policy) -> Iterator[ev.Event]:
    yield ev.Released(held.side, held.move)
    try:
        if isinstance(held.move, mv.Give):
            yield from gifts.give(state, held.move, policy, cut=True)
        else:
            yield from decide(state, held.side, held.side, held.move, policy)
    except Refusal as refusal:
        if isinstance(held.move, mv.Play | mv.Discard):
            yield from flow.drop_riders(state, held.side)
            yield from flow.hand_back_next_move(state)
        yield ev.HandedBack(held.side, held.move, refusal.code, refusal.message)


def _due(state: State) -> ev.Held | None:
    due = [held for held in state.held if held.side in state.waiting_for and PHASE_OF[type(held.move)] == state.phase]
    # A side's challenges go before its acceptance, which would end its right to make them.
    return min(due, key=lambda held: isinstance(held.move, mv.Accept), default=None)
