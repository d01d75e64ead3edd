"""`fitzit run`."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from ..base import i18n
from ..game.journal import refuse_to_overwrite
from ..game.saves import new_save_paths
from ..rules.setup import MOST_SIDES
from .hosting_options import HostingCommand, begin, every_transports_registry
from .options import json_option
from .saving import begin_at_first_free
from .setup_options import Asked, setup_options
from .sitting import at_terminal, check_screen, farewell, screen_option, sit, sit_for_rematches

_ = i18n.Messages(__file__)


@click.command("run", cls=HostingCommand, help=_("Start a game and play it here. Every move is saved as it is made."))
@setup_options
@click.option("--save", type=click.Path(path_type=Path), metavar=_("GAME"), help=_("Save the game in this new file."))
@screen_option
@json_option
def command(save: Path | None, screen: str, as_json: bool, given: dict[str, str], **setup: Any) -> object:
    asked, spoken = Asked(**setup), i18n.current.get()
    deck = asked.deck()
    if save:
        refuse_to_overwrite(save)
    has_room = (asked.bots or 0) < MOST_SIDES and (
        not asked.transport or every_transports_registry().at_keyboard(asked.transport)
    )
    watched = at_terminal() and not as_json
    if asked.names_nobody and has_room and watched:
        from .menu.handing_over import HandOver
        from .menu.start import start

        # A fault that no choice of names could mend is reported before they are asked for.
        replace(asked, first=None, bots=1).deal(deck)
        game = start(asked, deck, may_go_on=not (save or _shapes_the_game(setup)))
        if isinstance(game, HandOver):
            i18n.current.set(spoken)  # A saved game has a language of its own.
            return game.run(given)
    else:
        game = asked.deal(deck, watched=watched)
    check_screen(game, screen)
    game = begin(game, save, given) if save else begin_at_first_free(game, new_save_paths(), given)
    if watched:
        sit_for_rematches(game, screen, asked.seed)
        return None
    sit(game, as_json, screen)
    if not as_json:
        farewell(game)
    return None


def _shapes_the_game(setup: dict[str, Any]) -> bool:
    """Whether anything is asked of the game, beyond its packs and its language. A seed of 0 is something."""
    return any(value or type(value) is int for name, value in setup.items() if name not in ("packs", "lang"))
