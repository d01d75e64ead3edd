"""Resigning (rule 31)."""

from collections.abc import Iterator

from ..model import events as ev
from ..model import moves as mv
from . import challenges, ending, flow, gifts
from .policy import Policy
from .state import State


def resign(state: State, speaker: str, side: str, policy: Policy) -> Iterator[ev.Event]:
    members = state.sides[side].members
    if speaker in members and len(members) > 1:
        yield ev.LeftTeam(side, speaker)
        return
    if side == state.current and state.play and state.phase != "gift":
        yield from flow.hand_back_next_move(state)
        yield ev.TakenBack(side, "resignation")
    yield from flow.hand_back_behind(state, side)
    yield ev.Resigned(side)
    if len(state.active) == 1:
        if state.play and state.phase != "gift":
            yield ending.settled(state, policy)
        yield ev.GameEnded(state.active, "last_side")
    elif side == state.current:
        yield flow.next_turn(state, policy)
    elif state.allowance and not state.allowance.recipients:
        yield from gifts.give(state, mv.Give(), policy)
    else:
        yield from challenges.count_if_all_voted(state, policy)
        yield from challenges.settle_if_accepted(state, policy)
