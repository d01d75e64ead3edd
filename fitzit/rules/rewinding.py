"""The host takes moves back. The table returns to what it was, and the history only grows."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from ..model import events as ev
from .secrecy import public
from .state import State

# Talk cannot be unsaid, and a seat that has moved must not return to its old holder.
_STAYS = (ev.Said, ev.Reseated, ev.Joined, ev.Voided, ev.Rewound)


def rewind(now: State, earlier: State, side: str, first: ev.Happening | None) -> tuple[State, ev.Rewound]:
    """The state once this side's move, which was made in `earlier`, is taken back with all that followed.

    `first` is that move's `gist`.
    """
    since = now.log[earlier.step : now.step]
    event = _told([one for one in since if not isinstance(one, _STAYS)], earlier, side, first)
    state = earlier.draft()
    state.log = [
        *now.log[: earlier.step],
        *(one if isinstance(one, _STAYS) else ev.Voided(one) for one in since),
        event,
    ]
    # The question is asked anew, so whoever must answer has their whole time again.
    state.step = state.asked_at = len(state.log)
    state.seats, state.side_of = now.seats, now.side_of
    for one in since:
        if isinstance(one, ev.Reseated):
            state.edit(one.side).misses = 0
        elif isinstance(one, ev.Joined):
            _seat_again(state, one)
    return state, event


def _seat_again(state: State, joined: ev.Joined) -> None:
    """They may have left another team first, and that is being taken back."""
    for name, side in list(state.sides.items()):
        others = tuple(member for member in side.members if member != joined.member)
        state.edit(name).members = (*others, joined.member) if name == joined.side else others


def _told(undone: list[ev.Happening], earlier: State, side: str, first: ev.Happening | None) -> ev.Rewound:
    drawn: Counter[str] = Counter()
    for event in undone:
        if isinstance(event, ev.Discarded | ev.TurnEnded):
            drawn[event.side] += len(event.letters) if isinstance(event, ev.Discarded) else event.drew
    shown = dict.fromkeys(event.side for event in undone if isinstance(event, ev.Played))
    first = replace(first, remarks=()) if isinstance(first, ev.Played) else first
    return ev.Rewound(side, first, earlier.turn, earlier.step, tuple((+drawn).items()), tuple(shown))


def gist(events: Iterable[ev.Event], side: str) -> ev.Happening | None:
    """The public event that best says what a side did, among those of its letter. Moves that were held have none."""
    own = [seen for event in events if getattr(event, "side", None) == side and (seen := public(event))]
    done = [event for event in own if not isinstance(event, _STAYS)]
    # An acceptance may come before the play, and a resignation first takes the open play off the table.
    weighty = (event for event in done if isinstance(event, ev.Played | ev.Discarded | ev.Missed | ev.Resigned))
    return next(weighty, done[0] if done else None)
