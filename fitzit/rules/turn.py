"""Which rule answers which move, and who may make it."""

from collections.abc import Iterator

from ..model import events as ev
from ..model import moves as mv
from ..words import refusals
from . import challenges, flow, gifts, joining, laying, leaving
from .policy import Policy
from .secrecy import view_of
from .state import State

MISSES_TO_RESIGN = 3

PHASE_OF: dict[type, ev.Phase] = {
    mv.Play: "play", mv.Discard: "play", mv.Accept: "challenge", mv.Challenge: "challenge", mv.Argue: "argue",
    mv.Concede: "argue", mv.Vote: "vote", mv.Give: "gift",
}  # fmt: skip


def decide(state: State, speaker: str, side: str, move: mv.Move, policy: Policy) -> Iterator[ev.Event]:
    if phase := PHASE_OF.get(type(move)):
        if phase != state.phase:
            raise refusals.wrong_phase(view_of(state, None))
        if side not in state.waiting_for:
            raise refusals.not_your_turn(view_of(state, None), side)
    elif not isinstance(move, mv.Say):
        if state.phase == "over":
            raise refusals.wrong_phase(view_of(state, None))
        if side not in state.active:
            raise refusals.has_left(speaker)
    match move:
        case mv.Accept():
            yield from challenges.accept(state, side, policy)
        case mv.Play():
            yield laying.play(state, side, move, policy)
        case mv.Discard():
            yield laying.discard(state, side, move)
            yield from flow.end_turn(state, policy)
        case mv.Challenge():
            yield challenges.challenge(state, side, move)
        case mv.Argue():
            yield from challenges.argue(state, move.text, policy)
        case mv.Concede():
            yield from challenges.concede(state, policy)
        case mv.Vote():
            yield from challenges.vote(state, side, move.yes, policy)
        case mv.Give():
            yield from gifts.give(state, move, policy)
        case mv.Undo():
            yield from _undo(state, side)
        case mv.Resign():
            yield from leaving.resign(state, speaker, side, policy)
        case mv.Trust():
            yield ev.Trusted(side, move.on)
        case mv.Say():
            yield ev.Said(side, speaker, move.text)
        case mv.Reseat():
            yield ev.Reseated(side, speaker, move.how)
        case mv.Join():
            yield joining.join(state, side, move)
        case mv.Miss():
            yield from _miss(state, side, move, policy)


def _undo(state: State, side: str) -> Iterator[ev.Event]:
    play = state.play
    if play and play.side == side and state.phase == "challenge" and not (play.accepted or play.challenged):
        yield ev.TakenBack(side, "undo")
    elif own := [held for held in state.held if held.side == side]:
        yield from flow.hand_back_behind(state, side)
        yield from (ev.Released(side, held.move) for held in own)
    else:
        raise refusals.cannot_undo(view_of(state, None), side)


def _miss(state: State, side: str, move: mv.Miss, policy: Policy) -> Iterator[ev.Event]:
    """Time ran out. Silence accepts a play; anything else is a miss, and takes the answer that does least."""
    if side not in state.waiting_for:
        raise refusals.not_your_turn(view_of(state, None), side)
    phase = state.phase
    if phase == "challenge":
        yield from challenges.accept(state, side, policy, "silence")
        return
    yield ev.Missed(side, phase)
    if state.sides[side].misses >= MISSES_TO_RESIGN and not move.lenient:
        yield from leaving.resign(state, side, side, policy)
    elif phase == "vote":
        yield from challenges.vote(state, side, None, policy)
    else:
        least: dict[str, mv.Move] = {"play": mv.Discard(), "argue": mv.Argue(), "gift": mv.Give()}
        yield from decide(state, side, side, least[phase], policy)
