"""Guests taking and leaving seats in games that are under way.

The game's move is made first and the record follows, so after a kill between the two it can be done again.
"""

from collections.abc import Sequence

from fitzit import Messages, SetupError, moves

from ..record import Guest, Record
from ..transport import WebTransport
from .dealing import bot_seat
from .runner import Runner

_ = Messages(__file__)


def emptiest_table(runners: Sequence[Runner]) -> int:
    """Among those that are still playing, if any is."""
    scenes = [runner.live.scene for runner in runners]
    return min((scene.public.phase == "over", len(scene.sights), at) for at, scene in enumerate(scenes) if scene)[-1]


def sit(guest: Guest, at: int, runner: Runner, side: str = "") -> None:
    """In their own earlier seat if it is still there, or else this side, or else the one with the fewest people."""
    with runner.lock:
        view = runner.game.view()
        sides = [one for one in view.sides if not one.resigned or view.phase == "over"]
        own = [one for one in sides if guest.name in (one.name, *one.members)]
        if not (choices := own or [one for one in sides if side in ("", one.name)]):
            raise SetupError(_("That side is no longer playing."))
        chosen = min(choices, key=lambda one: sum(not runner.is_bot(name) for name in one.members))
        if view.phase != "over" and guest.name not in chosen.members:
            runner.move(chosen.name, moves.Join(guest.name, WebTransport.name))
        elif view.phase != "over" and not runner.is_web(guest.name):
            runner.move(guest.name, moves.Reseat(WebTransport.name))
    guest.table, guest.side, guest.watches = at, chosen.name, False


def may_return(guest: Guest, runner: Runner) -> bool:
    """Whether they have left a team that is still playing. It never waits."""
    view = runner.live.scene.public if runner.live.scene else None
    sides = view.sides if view and view.phase != "over" else ()
    return any(one.name == guest.side and not one.resigned and guest.name not in one.members for one in sides)


def stand_up(guest: Guest, record: Record, runners: Sequence[Runner]) -> None:
    """Their team goes on without them. If they played alone, a bot does."""
    if guest.table is not None:
        runner = runners[guest.table]
        with runner.lock:
            if len(team := _team_of(guest, runner)) > 1:
                runner.move(guest.name, moves.Resign())
            elif team:
                runner.move(guest.name, moves.Reseat(bot_seat(record)))
    guest.table, guest.side = None, ""


def give_to_bot(guest: Guest, record: Record, runners: Sequence[Runner]) -> None:
    """They go on watching, and `sit` gives the seat back."""
    if guest.table is not None:
        runner = runners[guest.table]
        with runner.lock:
            if _team_of(guest, runner):
                runner.move(guest.name, moves.Reseat(bot_seat(record)))


def _team_of(guest: Guest, runner: Runner) -> tuple[str, ...]:
    """Nobody, unless the guest is playing at this table just now."""
    if runner.game.over or not runner.is_web(guest.name):
        return ()
    sides = runner.game.view().sides
    return next((side.members for side in sides if guest.name in side.members and not side.resigned), ())
