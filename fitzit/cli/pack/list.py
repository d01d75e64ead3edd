"""`fitzit pack list`."""

import click
from msgspec import to_builtins

from ...base.i18n import Messages
from ...base.quoting import quoted
from ...packs.faults import short
from ...packs.listing import Listed, list_packs
from ..options import json_option, lang_option
from ..output import say, say_json

_ = Messages(__file__)


@click.command("list", help=_("List the packs, and where each comes from."))
@json_option
@lang_option
def command(as_json: bool, lang: str | None) -> None:
    packs = list_packs()
    if as_json:
        say_json({"packs": to_builtins(packs)})
        return
    rows = [("Id", _("Name"), _("Language"), _("Cards"), _("From")), *map(_row, packs)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    for pack in packs:
        if pack.error:
            say(_("{id} has errors. To see them: fitzit pack check {file}", id=pack.id, file=quoted(pack.path)))
        elif pack.hidden:
            say(
                _(
                    "Two packs have the id {id}. For the later one, use: --pack {file}",
                    id=pack.id,
                    file=quoted(pack.path),
                )
            )


def _row(pack: Listed) -> tuple[str, str, str, str, str]:
    origins = {"built-in": _("built in"), "installed": _("installed"), "plugin": _("plugin {name}", name=pack.plugin)}
    return pack.id, short(pack.name or "?", 28), pack.language or "?", str(pack.cards or "?"), origins[pack.origin]
