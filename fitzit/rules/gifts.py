"""Handing gifts over (rules 27 and 28). What a play earns is the gift hook's to say."""

from collections.abc import Iterator

from ..base.text import fold
from ..model import events as ev
from ..model import moves as mv
from ..model.policy import Allowance
from ..words import refusals
from . import flow
from .policy import Policy
from .secrecy import view_of
from .state import State


def earned(state: State, policy: Policy) -> Allowance:
    """What the open play may give as it stands, cut to what its side has."""
    assert state.play
    asked = policy.gifts(view_of(state, None), state.play)
    if not (asked.hand or asked.pile):
        return asked
    giver = state.sides[state.current]
    allowed = state.active if asked.recipients is None else asked.recipients
    recipients = tuple(side for side in state.active if side != giver.name and side in allowed)
    if not recipients:
        return Allowance()
    return Allowance(max(0, min(asked.hand, len(giver.hand))), max(0, min(asked.pile, len(giver.pile))), recipients)


def offer(state: State, policy: Policy) -> Iterator[ev.Event]:
    allowance = earned(state, policy)
    if allowance.total:
        yield ev.GiftEarned(state.current, allowance)
    else:
        yield from flow.end_turn(state, policy)


def give(state: State, move: mv.Give, policy: Policy, *, cut: bool = False) -> Iterator[ev.Event]:
    assert state.allowance
    yield ev.Gave(state.current, shares(state, move, state.allowance, cut=cut))
    yield from flow.end_turn(state, policy)


def shares(state: State, move: mv.Give, allowance: Allowance, *, cut: bool) -> tuple[tuple[str, int], ...]:
    """Each recipient's side and count. With `cut`, what does not fit is left out rather than refused."""
    recipients = allowance.recipients or ()
    side_of = {fold(name): side for side in recipients for name in (side, *state.sides[side].members)}
    if len(recipients) == 1:
        side_of[""] = recipients[0]
    left = allowance.total
    found = []
    for name, asked in move.shares:
        side, count = side_of.get(fold(name)), left if asked is None else asked
        if not cut and (side is None or not 0 <= count <= left):
            raise refusals.bad_gift(allowance, name if side is None else None)
        if side and (count := min(count, left)) > 0:
            found.append((side, count))
            left -= count
    return tuple(found)
