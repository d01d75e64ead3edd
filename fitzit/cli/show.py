"""`fitzit show`."""

import shutil

import click

from ..base.console import say_drawn, wants_colour
from ..base.i18n import Messages
from ..host.pausing import pause_of
from ..model.moves import HAND_LETTERS
from ..plugin.transport import Screen
from ..words.json_view import cards_json, pause_json, view_json
from ..words.times import LOCAL, pause_text
from .options import json_option, lang_option
from .output import say, say_json
from .saved_game import game_argument, open_saved
from .sitting import screen_option

_ = Messages(__file__)


@click.command("show", help=_("Show the table as a spectator, as one player, or with nothing hidden."))
@game_argument
@click.option("--as", "player", metavar=_("NAME"), help=_("Show this player's hand too."))
@click.option("--reveal", is_flag=True, help=_("Show every hand and pile."))
@screen_option
@json_option
@lang_option
def command(name: str, player: str | None, reveal: bool, screen: str, as_json: bool, lang: str | None) -> None:
    if player is not None and reveal:
        raise click.UsageError(_("Choose one of --as and --reveal."))
    game = open_saved(name)
    view, secrets = game.view(player), game.reveal() if reveal else {}
    pause = pause_of(game)
    if as_json:
        shown = view_json(view) | pause_json(pause)
        for side in shown["sides"] if reveal else ():
            side["hand"], side["pile"] = map(cards_json, secrets[side["name"]])
        say_json(shown)
        return
    assert game.path
    width = shutil.get_terminal_size().columns
    say_drawn(game.registry.render(view, Screen(screen, width=width, colour=wants_colour(), title=game.path.stem)))
    if pause:
        say(pause_text(pause, LOCAL))
    for side, (hand, pile) in secrets.items():
        say("\n" + _("{side}'s hand:", side=side))
        say("\n".join(f"  {letter} {card.text}" for letter, card in zip(HAND_LETTERS, hand, strict=False)) or "  -")
        say(_("{side}'s pile, from the top:", side=side))
        say("\n".join(f"  {card.text}" for card in pile) or "  -")
