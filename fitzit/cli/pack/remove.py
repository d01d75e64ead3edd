"""`fitzit pack remove`."""

import click

from ...base.i18n import Messages
from ...designer.sharing import remove_pack
from ..options import lang_option
from ..output import say

_ = Messages(__file__)


@click.command("remove", help=_("Remove an installed pack. Saved games keep their cards."))
@click.argument("pack_id", metavar="ID")
@click.option("--force", is_flag=True, help=_("Remove it even if another pack extends it."))
@lang_option
def command(pack_id: str, force: bool, lang: str | None) -> None:
    say(_("Removed the pack {id}.", id=remove_pack(pack_id, force=force)))
