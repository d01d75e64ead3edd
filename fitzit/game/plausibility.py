"""Quick checks on a save's events, so that whatever opens can be drawn and played on.

Anyone can seal a record. These keep nonsense out; whether the moves were legal is for `fitzit verify`.
"""

from .. import rules
from ..model import events as ev
from ..model import moves as mv
from ..rules.state import State
from .journal import Record
from .past import Past, rewinds

# What a sealed but nonsensical record can raise when it is applied.
NONSENSE = (AssertionError, LookupError, ValueError, TypeError, StopIteration)


def after_if_plausible(record: Record, state: State, past: Past) -> State | None:
    """The state after a record, or None if it cannot have happened. The given state is used up."""
    try:
        if count := rewinds(record):
            state, entry = past.rewind(state, count)
            return state if [entry] == record.entries else None
        for entry in record.entries:
            if isinstance(entry.move, mv.Rewind):
                return None
            for event in entry.events:
                if not _is_plausible(event, state):
                    return None
                rules.apply(state, event)
        return state if _is_at_rest(state) else None
    except NONSENSE:
        return None


def _is_plausible(event: ev.Event, state: State) -> bool:
    """Whether the event names only sides that exist, and lays its cards in an unbroken line through the grid."""
    if isinstance(event, ev.GameEnded):
        return bool(event.winners)
    if isinstance(event, ev.Ruled):
        return True
    if isinstance(event, ev.GiftEarned):
        return bool(event.allowance.recipients) and set(event.allowance.recipients or ()) <= set(state.active)
    if isinstance(event, ev.Played | ev.CardLost):
        line, first = event.line, event.line.cards[0]
        dx, dy = (1, 0) if line.direction == "across" else (0, 1)
        unbroken = all((one.x, one.y) == (first.x + n * dx, first.y + n * dy) for n, one in enumerate(line.cards))
        old = [placed for placed in line.cards if placed.number not in line.new]
        known = all(state.grid.get(placed.number) == placed for placed in old)
        return (
            unbroken
            and known
            and line.anchor in [placed.number for placed in old]
            and len(line.new_cards) == len(line.new)
        )
    return not isinstance(event, ev.Rewound | ev.Voided) and event.side in state.sides


def _is_at_rest(state: State) -> bool:
    """Whether a move could have left the game like this: over, or waiting for sides that can answer."""
    if state.phase == "over":
        return True
    if state.phase == "play" and not state.sides[state.current].hand:
        return False
    if state.phase == "gift" and not (state.play and state.allowance and state.allowance.recipients):
        return False
    return (
        len(state.active) > 1 and bool(state.waiting_for) and {state.current, *state.waiting_for} <= set(state.active)
    )
