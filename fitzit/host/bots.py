"""The moves that nobody types: those of bots, and of clocks that have run out."""

from ..base.errors import Refusal
from ..game.game import Game, state_of
from ..model.moves import Miss
from . import clock
from .hosting import Hosting
from .seating import Seating

MOST_BOT_MOVES = 20_000


def run_bots(game: Game, seating: Seating) -> None:
    """A bot that fails misses its answer, so that the table never waits for it."""
    for _move in range(MOST_BOT_MOVES):
        if not (name := _bot_to_move(game, seating)):
            return
        transport, seat = seating.places[name]
        try:
            move = transport.choose(seat, game.view(seat.side))
        except Exception as error:
            seating.report(transport.name, error)
            move = None
        try:
            game.move(name, move or Miss())
        except Refusal as refusal:
            seating.report(transport.name, refusal)
            game.move(name, Miss())


def _bot_to_move(game: Game, seating: Seating) -> str | None:
    """A bot speaks for a team only if the team has no people."""
    state = state_of(game)
    for side in state.waiting_for:
        members = state.sides[side].members
        if all(map(seating.is_bot, members)):
            return members[0]
    return None


def run_clocks(game: Game, seating: Seating, hosting: Hosting, now: float) -> None:
    """A team's time is up when that of each of its people is."""
    state = state_of(game)

    def is_late(name: str) -> bool:
        post = hosting.posts[name]
        told, heard_until = post.asked_at == state.asked_at, now - seating.lag(name)
        return told and clock.has_run_out(hosting, post, state.phase, heard_until) and seating.is_reached(name)

    for side in state.waiting_for:
        if state_of(game).asked_at != state.asked_at:
            break
        if all(is_late(name) for name in state.sides[side].members if not seating.is_bot(name)):
            game.move(side, Miss())
    run_bots(game, seating)
