"""Challenges, arguments and votes (rules 18-24), and what a ruling with no votes leaves behind (33 and 34)."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from ..model import events as ev
from ..model import moves as mv
from ..model.policy import Ruling
from ..words import refusals
from . import ending, flow, gifts
from .policy import Policy
from .secrecy import view_of
from .state import State


def accept(
    state: State, side: str, policy: Policy, how: Literal["word", "trust", "silence"] = "word"
) -> Iterator[ev.Event]:
    yield ev.Accepted(side, how)
    yield from settle_if_accepted(state, policy)


def settle_if_accepted(state: State, policy: Policy) -> Iterator[ev.Event]:
    if state.play and state.phase == "challenge" and not state.waiting_for:
        yield ending.settled(state, policy)
        yield from [ended] if (ended := ending.after_play(state, policy)) else gifts.offer(state, policy)


def challenge(state: State, side: str, move: mv.Challenge) -> ev.Challenged:
    play = state.play
    assert play
    card = next((placed for placed in play.line.cards if placed.number == move.number), None)
    if move.number in play.challenged or (move.number is not None and card is None):
        raise refusals.bad_challenge(play, move.number)
    return ev.Challenged(side, card, move.reason)


def argue(state: State, text: str, policy: Policy) -> Iterator[ev.Event]:
    assert state.play and state.dispute
    voters = policy.voters(view_of(state, None), state.play, replace(state.dispute, argument=text))
    yield ev.Argued(state.play.side, text, tuple(side for side in state.active if side in voters))
    yield from count_if_all_voted(state, policy)


def concede(state: State, policy: Policy) -> Iterator[ev.Event]:
    yield ev.Conceded(state.current)
    yield from _rule(state, Ruling(stays=False), policy)


def vote(state: State, side: str, yes: bool | None, policy: Policy) -> Iterator[ev.Event]:
    yield ev.Voted(side, yes)
    yield from count_if_all_voted(state, policy)


def count_if_all_voted(state: State, policy: Policy) -> Iterator[ev.Event]:
    if state.play and state.dispute and state.phase == "vote" and not state.waiting_for:
        yield from _rule(
            state, policy.tally(view_of(state, None), state.play, state.dispute, dict(state.votes)), policy
        )


def _rule(state: State, ruling: Ruling, policy: Policy) -> Iterator[ev.Event]:
    assert state.play and state.dispute and state.before
    side, line, card, grid = state.play.side, state.play.line, state.dispute.card, state.before.grid
    words = state.sides[side].words
    if ruling.heard and ruling.heard != state.play.meant and words is not None:
        yield ev.Heard(side, ruling.heard)
    yield ev.Ruled(card, ruling.stays, state.votes, ruling.reason)
    if ruling.stays:
        if ruling.on_word and words:
            yield ev.WordSpent(side, words - 1)
        yield from settle_if_accepted(state, policy)
        return
    yield from flow.hand_back_next_move(state)
    if card is None or card.number not in line.new:
        yield ev.TakenBack(side, "challenge")
        yield from flow.end_turn(state, policy)
        return
    anchor = next(placed for placed in line.cards if placed.number == line.anchor)
    kept = [placed for placed in line.new_cards if placed != card]
    before = [placed.card for placed in kept if (placed.x, placed.y) < (anchor.x, anchor.y)]
    after = [placed.card for placed in kept[len(before) :]]
    yield ev.CardLost(side, card, grid.line(anchor, line.direction, before, after, [placed.number for placed in kept]))
    yield from settle_if_accepted(state, policy) if kept else flow.end_turn(state, policy)
