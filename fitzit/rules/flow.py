"""From one turn to the next (rules 5 and 9), and dropping the held moves that a change outdates."""

from collections.abc import Iterator

from ..model import events as ev
from ..model import moves as mv
from ..words import refusals
from . import ending
from .policy import Policy
from .state import HAND_SIZE, State


def end_turn(state: State, policy: Policy) -> Iterator[ev.Event]:
    side = state.sides[state.current]
    yield ev.TurnEnded(side.name, min(HAND_SIZE - len(side.hand), len(side.pile)))
    yield next_turn(state, policy)


def next_turn(state: State, policy: Policy) -> ev.TurnBegan | ev.GameEnded:
    return ending.after_turn(state, policy) or ev.TurnBegan(state.next_side(), state.turn + 1)


def hand_back_next_move(state: State, but_for: str = "") -> Iterator[ev.Event]:
    """The table is changing under the held plays and discards, so their sides must look again."""
    for held in state.held:
        if isinstance(held.move, mv.Play | mv.Discard) and held.side != but_for:
            refusal = refusals.table_changed()
            yield ev.Released(held.side, held.move)
            yield from drop_riders(state, held.side)
            yield ev.HandedBack(held.side, held.move, refusal.code, refusal.message)


def drop_riders(state: State, side: str) -> Iterator[ev.Event]:
    """Drop the gift and the argument that were written below a held play, since that play is dropped."""
    for held in state.held:
        if held.side == side and isinstance(held.move, mv.Give | mv.Argue):
            yield ev.Released(side, held.move)


def hand_back_behind(state: State, side: str) -> Iterator[ev.Event]:
    """If this side is next and its held move is dropped, hand back any later move that counted on it."""
    if side == state.next_side() and state.held_turn(side):
        yield from hand_back_next_move(state, but_for=side)
