"""`fitzit move`."""

import click

from ..i18n import Messages
from ..table import Table
from ..transport import Letter
from .options import lang_option
from .output import say, warn
from .saved_game import game_argument, open_saved
from .standing import next_step

_ = Messages(__file__)


@click.command("move", help=_("Make one player's moves and exit. Put each move in quotes."))
@game_argument
@click.option("--as", "player", required=True, metavar=_("NAME"), help=_("Who moves."))
@click.argument("lines", nargs=-1, required=True, metavar=_("MOVE..."))
@lang_option
def command(name: str, player: str, lines: tuple[str, ...], lang: str | None) -> int:
    game = open_saved(name, to_move=True)
    player, side = game.find(player)
    with Table(game) as table:
        receipt = table.submit(Letter(player, lines))
    for outcome in receipt.outcomes:
        (warn if outcome.status == "refused" else say)(f"{outcome.line}: {outcome.message}")
    say(next_step(game, side))
    return int(any(outcome.status == "refused" for outcome in receipt.outcomes))
