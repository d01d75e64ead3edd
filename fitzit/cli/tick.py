"""`fitzit tick`."""

import click

from ..errors import FitzitError
from ..i18n import Messages
from ..table import Table
from .options import lang_option
from .output import warn
from .saved_game import open_saved

_ = Messages(__file__)


@click.command("tick", help=_("Take the waiting moves, run the bots and the clocks, and send the views, once."))
@click.argument("names", nargs=-1, required=True, metavar=_("GAME..."), type=click.Path())
@lang_option
def command(names: tuple[str, ...], lang: str | None) -> int:
    failed = False
    for name in names:
        try:
            with Table(open_saved(name, to_move=True)) as table:
                table.tick()
            failed |= bool(table.faults)
        except FitzitError as error:
            warn(str(error))
            failed = True
    return int(failed)
