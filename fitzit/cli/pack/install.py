"""`fitzit pack install`."""

from pathlib import Path

import click

from ...base.i18n import Messages
from ...designer.sharing import install_pack
from ..options import lang_option
from ..output import say
from .shared import PATH, counted, say_how_to_play

_ = Messages(__file__)


@click.command("install", help=_("Install a pack from a .toml file, a folder or a zip, to use it anywhere by its id."))
@click.argument("source", type=PATH, metavar=_("FILE"))
@click.option("--force", is_flag=True, help=_("Replace an installed pack that has the same id."))
@lang_option
def command(source: Path, force: bool, lang: str | None) -> None:
    pack = install_pack(source, force=force)
    say(_("Installed «{name}» as {id}, with {cards}.", name=pack.name, id=pack.id, cards=counted(pack)))
    say_how_to_play(pack, pack.id)
