"""Scores, and the end of the game (rules 29 and 30), which a variant may change."""

from collections.abc import Iterable, Iterator

from ..model import events as ev
from ..model.policy import Score
from .policy import Policy
from .secrecy import view_of
from .state import State

IDLE_ROUNDS = 2


def settled(state: State, policy: Policy) -> ev.Settled:
    """The open play stands, with whatever it scores."""
    assert state.play
    scores = _scores(state, policy.score(view_of(state, None), state.play)) if state.start.setup.scored else ()
    return ev.Settled(state.play.side, state.play.object, len(state.play.line.new), tuple(scores))


def _scores(state: State, asked: Iterable[Score]) -> Iterator[ev.Scored]:
    totals = {name: state.sides[name].score or 0 for name in state.active}
    for score in asked:
        if score.points and score.side in totals:
            totals[score.side] += score.points
            yield ev.Scored(score.side, score.points, totals[score.side], score.reason)


def after_play(state: State, policy: Policy) -> ev.GameEnded | None:
    """Only a variant ends a game as soon as a play settles, before its gift."""
    return _with_variants(state, policy, None)


def after_turn(state: State, policy: Policy) -> ev.GameEnded | None:
    return _with_variants(state, policy, _classic(state))


def _classic(state: State) -> ev.GameEnded | None:
    side = state.sides[state.current]
    if not (side.hand or side.pile or side.resigned):
        return ev.GameEnded((side.name,), "no_cards")
    if not state.box and all(state.sides[name].idle_turns >= IDLE_ROUNDS for name in state.active):
        cards = {name: len(state.sides[name].hand) + len(state.sides[name].pile) for name in state.active}
        return ev.GameEnded(tuple(name for name in cards if cards[name] == min(cards.values())), "stalemate")
    return None


def _with_variants(state: State, policy: Policy, classic: ev.GameEnded | None) -> ev.GameEnded | None:
    """A variant may end the game sooner, or name other winners. It cannot keep a game going."""
    ending = policy.ending(view_of(state, None), classic) if state.start.setup.own_ending else None
    if ending and (winners := tuple(side for side in state.active if side in ending.winners)):
        return ev.GameEnded(winners, "variant", ending.reason)
    return classic
