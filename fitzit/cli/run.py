"""`fitzit run`."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from ..base.i18n import Messages
from ..game.journal import refuse_to_overwrite
from ..game.saves import new_save_path
from ..rules.setup import MOST_SIDES
from .hosting_options import HostingCommand, begin, every_transports_registry
from .options import json_option
from .setup_options import Asked, setup_options
from .sitting import at_terminal, check_screen, farewell, screen_option, sit

_ = Messages(__file__)


@click.command("run", cls=HostingCommand, help=_("Start a game and play it here. Every move is saved as it is made."))
@setup_options
@click.option("--save", type=click.Path(path_type=Path), metavar=_("GAME"), help=_("Save the game in this new file."))
@screen_option
@json_option
def command(save: Path | None, screen: str, as_json: bool, given: dict[str, str], **setup: Any) -> None:
    asked = Asked(**setup)
    deck = asked.deck()
    if save:
        refuse_to_overwrite(save)
    has_room = (asked.bots or 0) < MOST_SIDES and (
        not asked.transport or every_transports_registry().at_keyboard(asked.transport)
    )
    watched = at_terminal() and not as_json
    if asked.names_nobody and has_room and watched:
        from .asking import ask_players

        # A fault that no choice of names could mend is reported before they are asked for.
        replace(asked, first=None, bots=1).deal(deck)
        game = ask_players(lambda names: replace(asked, players=names).deal(deck, watched=True))
    else:
        game = asked.deal(deck, watched=watched)
    check_screen(game, screen)
    game = begin(game, save or new_save_path(), given)
    sit(game, as_json, screen)
    if not as_json:
        farewell(game)
