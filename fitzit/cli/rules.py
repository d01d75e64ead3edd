"""`fitzit rules`."""

import shutil
import textwrap

import click

from ..base.i18n import Messages
from ..plugin.rulebook import moves_text, rules_text
from .options import lang_option
from .output import say

_ = Messages(__file__)


@click.command("rules", help=_("How to play. With a saved game, under its house rules."))
@click.argument("name", metavar="[" + _("GAME") + "]", type=click.Path(), required=False)
@lang_option
def command(name: str | None, lang: str | None) -> None:
    if name:
        from .saved_game import open_saved

        view = open_saved(name).view()
        rules = rules_text(view.rules, view.plugins)
    else:
        rules = rules_text()
    width = max(20, min(100, shutil.get_terminal_size().columns))
    for line in "\n".join([rules, "", _("WHAT TO TYPE"), moves_text()]).split("\n"):
        say(textwrap.fill(line, width))
