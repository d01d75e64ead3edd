"""`fitzit tick`."""

import click

from ..base.i18n import Messages
from .hosted_game import HostedGame
from .hosting_options import HostingCommand, adopt_option
from .options import lang_option
from .output import say
from .saved_game import games_argument

_ = Messages(__file__)


@click.command(
    "tick", cls=HostingCommand, help=_("Take the waiting moves, run the bots and the clocks, and send the views, once.")
)
@games_argument
@adopt_option
@lang_option
def command(names: tuple[str, ...], adopt: bool, lang: str | None, given: dict[str, str]) -> int:
    status, headlines = 0, []
    for name in dict.fromkeys(names):
        game = HostedGame(name, given, adopt)
        if not game.tick():
            status = 1
        headlines.append(game.headline)
        game.close()
    # Printed last, so that a reader who leaves early costs no game its round.
    if report := "\n".join(filter(None, headlines)):
        say(report)
    return status
