"""The rules. No clock, file or terminal comes in here.

A rule is a generator: it reads the state, raises a `Refusal` or yields events, and each event is applied
before the rule goes on. So a rule reads as the rulebook does, one thing after another.
"""

from ..model.events import Event
from ..model.moves import Move, Say
from ..words import refusals
from . import holding
from .effects import apply
from .policy import Policy
from .state import State
from .turn import decide

__all__ = ["apply", "make"]


def make(state: State, speaker: str, side: str, move: Move, policy: Policy, hold: bool) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. The given state is left as it was."""
    if speaker != side and speaker not in state.sides[side].members and not isinstance(move, Say):
        raise refusals.has_left(speaker)
    state = state.draft()
    events = []
    early = hold and holding.is_early(state, side, move, policy)
    for event in holding.hold(state, side, move, policy) if early else decide(state, speaker, side, move, policy):
        apply(state, event)
        events.append(event)
    for event in holding.release(state, policy):
        apply(state, event)
        events.append(event)
    return state, events
