"""`fitzit run`."""

from pathlib import Path
from typing import Any

import click

from ..i18n import Messages
from ..saves import new_save_path
from ..table import Table
from .hosting_options import begin, hosting_options, take_hosting_options
from .options import json_option
from .setup_options import Asked, setup_options

_ = Messages(__file__)


@click.command("run", help=_("Start a game and play it here. Every move is saved as it is made."))
@setup_options
@click.option("--save", type=click.Path(path_type=Path), metavar=_("GAME"), help=_("Save the game in this new file."))
@json_option
@hosting_options
def command(save: Path | None, as_json: bool, **setup: Any) -> None:
    given = take_hosting_options(setup)
    asked = Asked(**setup)
    game = begin(asked.deal(asked.deck()), save or new_save_path(), given)
    with Table(game, attended=True, options={"json": "yes"} if as_json else {}) as table:
        table.run()
