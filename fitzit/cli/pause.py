"""`fitzit pause`."""

import time

import click

from ..base.errors import SetupError
from ..base.i18n import Messages
from ..base.quoting import typed
from ..host.clock import duration
from ..host.pausing import end_of, set_pause
from ..host.table import Table
from ..model.letters import Pause
from ..words.times import LOCAL, pause_text
from .options import lang_option
from .output import say
from .saved_game import game_argument, open_saved
from .standing import headline, require_host, who_was_told

_ = Messages(__file__)

SHORTEST_SECONDS = 60


@click.command(
    "pause",
    help=_(
        "Stop a game's clocks for a holiday. Everyone is told, and moves still count. "
        "When it ends, each has their whole time again."
    ),
)
@game_argument
@click.option("--until", metavar=_("DATE"), help=_('Its last day, or its end: 2030-08-20, "2030-08-20 18:00".'))
@click.option("--for", "length", metavar=_("TIME"), help=_("How long it lasts: 3d, 2w. Default: until you end it."))
@click.option("--end", "--resume", "end", is_flag=True, help=_("End the pause now."))
@lang_option
def command(name: str, until: str | None, length: str | None, end: bool, lang: str | None) -> int:
    game = open_saved(name, to_move=True)
    if (until is not None) + (length is not None) + end > 1:
        raise SetupError(_("Choose one of --until, --for and --end."))
    pause = None if end else Pause(_end(until, length))
    require_host(game)
    game.registry.require()
    with game.locked(), Table(game) as table:
        set_pause(game, pause)
        table.tick()
    if pause:
        ending = _("To end it: {command}", command=typed("pause", name, "--end"))
        say("\n".join([pause_text(pause, LOCAL), *who_was_told(table), ending]))
    else:
        say("\n".join([_("The pause is over, and the game goes on."), *who_was_told(table), headline(game)]))
    return 1 if table.faults else 0


def _end(until: str | None, length: str | None) -> float | None:
    if length is None:
        return None if until is None else end_of(until, time.time())
    # Whoever writes 2s in Spanish means weeks.
    if (seconds := duration(length) or 0) < SHORTEST_SECONDS:
        raise SetupError(_("--for takes a minute or more: 3d is three days, and 2w two weeks."))
    return time.time() + seconds
