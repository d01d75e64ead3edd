"""What a side could send before it is asked, to spare a round by post."""

from ..model import moves as mv
from ..model.letters import Early
from ..model.view import View
from . import holding
from .policy import Policy
from .secrecy import view_of
from .state import State


def early(state: State, side: str, policy: Policy) -> Early:
    if side in state.waiting_for:
        return Early()
    turn = holding.is_early(state, side, mv.Discard(), policy) and not state.held_turn(side)
    return Early(turn, *_gift_and_argument(state, side, policy), _table_ahead(state, side, policy))


def _table_ahead(state: State, side: str, policy: Policy) -> View | None:
    """The table that this side's turn will find, if the rules let it see that and move on it."""
    if not holding.may_look_ahead(state, side, policy):
        return None
    ahead = holding.foreseen(state, policy, until=side)
    return None if ahead.phase == "over" else view_of(ahead, side)


def _gift_and_argument(state: State, side: str, policy: Policy) -> tuple[mv.Give | None, bool]:
    """The largest gift that this side's unsettled play could state, and whether it still lacks an argument."""
    if not holding.is_early(state, side, mv.Give(), policy):
        return None, False
    held = {type(held.move) for held in state.held if held.side == side}
    table, allowance = holding.gift_ahead(state, side, policy)
    gift = None
    if allowance.total and allowance.recipients and mv.Give not in held:
        leader = min(allowance.recipients, key=lambda name: len(table.sides[name].hand + table.sides[name].pile))
        gift = mv.Give(((leader, allowance.total),))
    return gift, mv.Argue not in held and state.phase != "vote"
