"""One file going round: who needs it next, and what its holder can say now to spare it a trip."""

from . import moves as mv
from .game import Game, state_of
from .rules import holding
from .secrecy import view_of
from .transport import Early
from .view import View


def next_holder(game: Game, mover: str | None = None) -> str | None:
    """The first side that is waited for, in seating order after the mover. The mover itself comes last."""
    sides = list(state_of(game).sides)
    at = sides.index(mover) + 1 if mover else 0
    return next((side for side in sides[at:] + sides[:at] if side in game.waiting_for), None)


def look_ahead(game: Game, side: str) -> View | None:
    """The table that this side's turn will find, if the rules let it see that and move on it."""
    state = state_of(game)
    if not holding.may_look_ahead(state, side):
        return None
    ahead = holding.foreseen(state, game.registry, until=side)
    return None if ahead.phase == "over" else view_of(ahead, side)


def early(game: Game, side: str) -> Early:
    if side in game.waiting_for:
        return Early()
    return Early(could_move_early(game, side), *could_say_early(game, side), look_ahead(game, side))


def could_move_early(game: Game, side: str) -> bool:
    state = state_of(game)
    return holding.is_early(state, side, mv.Discard()) and not state.held_turn(side)


def could_say_early(game: Game, side: str) -> tuple[mv.Give | None, bool]:
    """The largest gift that this side's unsettled play could state, and whether it still lacks an argument."""
    state = state_of(game)
    if not holding.is_early(state, side, mv.Give()) or side in state.waiting_for:
        return None, False
    held = {type(held.move) for held in state.held if held.side == side}
    table, allowance = holding.gift_ahead(state, side, game.registry)
    gift = None
    if allowance.total and allowance.recipients and mv.Give not in held:
        leader = min(allowance.recipients, key=lambda name: len(table.sides[name].hand + table.sides[name].pile))
        gift = mv.Give(((leader, allowance.total),))
    return gift, mv.Argue not in held and state.phase != "vote"
