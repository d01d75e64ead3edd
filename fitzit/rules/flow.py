"""From one turn to the next, and to the end (rules 5, 9, 29 and 30)."""

from collections.abc import Iterator

from ..model import events as ev
from ..model import moves as mv
from ..words import refusals
from .state import HAND_SIZE, State

IDLE_ROUNDS = 2


def end_turn(state: State) -> Iterator[ev.Event]:
    side = state.sides[state.current]
    yield ev.TurnEnded(side.name, min(HAND_SIZE - len(side.hand), len(side.pile)))
    if not side.hand and not side.pile:
        yield ev.GameEnded((side.name,), "no_cards")
    else:
        yield next_turn(state)


def next_turn(state: State) -> ev.TurnBegan | ev.GameEnded:
    if not state.box and all(state.sides[name].idle_turns >= IDLE_ROUNDS for name in state.active):
        cards = {name: len(state.sides[name].hand) + len(state.sides[name].pile) for name in state.active}
        return ev.GameEnded(tuple(name for name in cards if cards[name] == min(cards.values())), "stalemate")
    return ev.TurnBegan(state.next_side(), state.turn + 1)


def hand_back_next_move(state: State, but_for: str = "") -> Iterator[ev.Event]:
    """The table is changing under the held plays and discards, so their sides must look again."""
    for held in state.held:
        if isinstance(held.move, mv.Play | mv.Discard) and held.side != but_for:
            refusal = refusals.table_changed()
            yield ev.Released(held.side, held.move)
            yield from drop_riders(state, held.side)
            yield ev.HandedBack(held.side, held.move, refusal.code, refusal.message)


def drop_riders(state: State, side: str) -> Iterator[ev.Event]:
    """The gift and the argument that were written below a held play go when it does."""
    for held in state.held:
        if held.side == side and isinstance(held.move, mv.Give | mv.Argue):
            yield ev.Released(side, held.move)


def hand_back_behind(state: State, side: str) -> Iterator[ev.Event]:
    """The next side's held move is going, and with it any that was written on seeing it."""
    if side == state.next_side() and state.held_turn(side):
        yield from hand_back_next_move(state, but_for=side)
