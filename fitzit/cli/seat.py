"""`fitzit seat`."""

import click

from ..base.errors import FitzitError, SetupError
from ..base.i18n import Messages
from ..base.quoting import typed
from ..game.game import Game
from ..game.saves import remember
from ..host.hosting import hosting_of, write_hosting
from ..host.plan import planned_hosting
from ..host.seating import hosted_people
from ..host.table import Table
from ..model.moves import Reseat
from .hosting_options import HostingCommand, adopt_option, needs_hosting
from .options import lang_option
from .output import say
from .saved_game import game_argument, open_saved
from .setup_options import pairs
from .standing import headline, next_steps, not_hosted

_ = Messages(__file__)


@click.command(
    "seat", cls=HostingCommand, help=_("Give a seat to a bot, or move it: Ana=bot, Ana=file. With no seats, list them.")
)
@game_argument
@click.argument("changes", nargs=-1, metavar=_("[NAME=HOW]..."))
@adopt_option
@lang_option
def command(name: str, changes: tuple[str, ...], adopt: bool, lang: str | None, given: dict[str, str]) -> int:
    game = open_saved(name, to_move=bool(changes))
    if (given or adopt) and not changes:
        raise SetupError(_("Name a seat to change. To change only the options: {command}", command=typed("tick", name)))
    faults = _reseat(game, _asked_seats(game, changes), given, adopt) if changes else []
    for person, how in game.seats.items():
        say(f"{person}: {how}")
    if changes:
        say("\n".join([headline(game), *next_steps(game)]))
    return 1 if faults else 0


def _asked_seats(game: Game, changes: tuple[str, ...]) -> dict[str, str]:
    """Each person's new seat. A team's name stands for all its people."""
    asked: dict[str, str] = {}
    for name, how in pairs(changes, "seat", "Ana=bot:hard").items():
        name, side = game.find(name)
        asked |= dict.fromkeys([name] if name in game.seats else game.view().side_named(side).members, how)
    return asked


def _reseat(game: Game, asked: dict[str, str], given: dict[str, str], adopt: bool) -> list[str]:
    assert game.path
    with game.locked():
        hows = {**game.seats, **asked}
        remote = set(hosted_people(game, hows))
        # Seats that came with someone else's file name places that this user has not agreed to send to.
        hosts = bool(adopt or hosting_of(game) or remote <= set(asked))
        if not hosts and (given or remote & set(asked)):
            raise FitzitError(not_hosted(game))
        hosting = planned_hosting(game, game.path, given, hows if hosts else asked)
        with game.recording():
            for name, how in asked.items():
                if game.seats[name] != how:
                    game.move(name, Reseat(how))
            if hosts and needs_hosting(game, given, hows):
                write_hosting(game, hosting)
                remember(game.path)
        with Table(game) as table:
            table.tick()
    return table.faults
