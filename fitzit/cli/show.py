"""`fitzit show`."""

import click

from ..i18n import Messages
from ..json_view import cards_json, view_json
from ..transport import Screen
from .options import json_option, lang_option
from .output import say, say_json
from .saved_game import game_argument, open_saved

_ = Messages(__file__)


@click.command("show", help=_("Show the table as a spectator, as one player, or with nothing hidden."))
@game_argument
@click.option("--as", "player", metavar=_("NAME"), help=_("Show this player's hand too."))
@click.option("--reveal", is_flag=True, help=_("Show every hand and pile."))
@json_option
@lang_option
def command(name: str, player: str | None, reveal: bool, as_json: bool, lang: str | None) -> None:
    if player and reveal:
        raise click.UsageError(_("Choose one of --as and --reveal."))
    game = open_saved(name)
    view, secrets = game.view(player), game.reveal() if reveal else {}
    if as_json:
        shown = view_json(view)
        for side in shown["sides"] if reveal else ():
            side["hand"], side["pile"] = map(cards_json, secrets[side["name"]])
        say_json(shown)
        return
    say(game.registry.render(view, Screen("terminal")))
