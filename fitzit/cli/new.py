"""`fitzit new`."""

from pathlib import Path
from typing import Any

import click

from ..i18n import Messages
from ..table import Table
from .hosting_options import begin, hosting_options, take_hosting_options
from .output import say
from .setup_options import Asked, setup_options
from .standing import next_step

_ = Messages(__file__)


@click.command("new", help=_("Start a game that is played over days: in one file, in shared folders or by email."))
@click.argument("path", metavar=_("GAME"), type=click.Path(path_type=Path))
@setup_options
@hosting_options
def command(path: Path, **setup: Any) -> int:
    given = take_hosting_options(setup)
    asked = Asked(**setup)
    named = [seat.partition("=")[2].strip().lower() for seat in asked.seats]
    if "folder" in given and not asked.transport and "file" not in named:
        asked.transport = "file"
    game = begin(asked.deal(asked.deck(), by_post=True), path, given)
    say(_("The game is saved in {path}.", path=path))
    say(_("Commitment to the deal: {code}", code=game.id))
    with Table(game) as table:
        table.tick()
    say(next_step(game))
    return 1 if table.faults else 0
