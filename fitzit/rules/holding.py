"""Answers that come early wait for their moment, so that a turn by post costs one message."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .. import events as ev
from .. import moves as mv
from ..errors import Refusal
from ..state import State
from . import challenges, gifts, laying
from .turn import PHASE_OF, decide

if TYPE_CHECKING:
    from ..registry import Registry


def is_early(state: State, side: str, move: mv.Move) -> bool:
    play = state.play
    if play is None or side not in state.active or PHASE_OF.get(type(move)) == state.phase:
        return False
    if side == play.side:
        return isinstance(move, mv.Give | mv.Argue) and state.phase != "gift"
    if isinstance(move, mv.Accept | mv.Challenge):
        return side not in play.accepted
    return isinstance(move, mv.Play | mv.Discard) and side == state.next_side()


def hold(state: State, side: str, move: mv.Move, hooks: "Registry") -> Iterator[ev.Event]:
    """Check the move against today's table, so that a mistake comes back at once, and keep it."""
    assert state.play and state.before
    match move:
        case mv.Play():
            laying.play(state, side, move, hooks)
        case mv.Discard():
            laying.discard(state, side, move)
        case mv.Challenge():
            challenges.challenge(state, side, move)
        case mv.Give():
            gifts.shares(state, move, gifts.earned(state, hooks), cut=bool(state.before.lost))
    yield ev.Held(side, move)
    if isinstance(move, mv.Play | mv.Discard) and side not in state.play.accepted:
        yield ev.Held(side, mv.Accept())


def release(state: State, hooks: "Registry") -> Iterator[ev.Event]:
    """Make every held move whose moment has come, and accept for the sides that trust."""
    while True:
        if state.held and (held := _due(state)):
            yield ev.Released(held.side, held.move)
            try:
                if isinstance(held.move, mv.Give):
                    yield from gifts.give(state, held.move, cut=True)
                else:
                    yield from decide(state, held.side, held.side, held.move, hooks)
            except Refusal as refusal:
                yield ev.HandedBack(held.side, held.move, refusal.code, refusal.message)
        elif state.phase == "challenge" and (sides := [s for s in state.waiting_for if state.sides[s].trusting]):
            yield from challenges.accept(state, sides[0], hooks, "trust")
        else:
            return


def _due(state: State) -> ev.Held | None:
    due = [held for held in state.held if held.side in state.waiting_for and PHASE_OF[type(held.move)] == state.phase]
    # A side's challenges go before its acceptance, which would end its right to make them.
    return min(due, key=lambda held: isinstance(held.move, mv.Accept), default=None)
