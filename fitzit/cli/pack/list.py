"""`fitzit pack list`."""

import click
from msgspec import Struct, to_builtins

from ...base.i18n import Messages
from ...base.quoting import quoted
from ...base.text import fold
from ...packs import examine_pack
from ...packs.faults import short
from ...packs.finding import Found, known_packs
from ..options import json_option, lang_option
from ..output import say, say_json

_ = Messages(__file__)


class Listed(Struct):
    """`hidden` is for a pack whose id an earlier one has."""

    id: str
    origin: str
    plugin: str | None
    path: str
    hidden: bool
    name: str | None = None
    language: str | None = None
    description: str | None = None
    cards: int | None = None
    error: str | None = None


@click.command("list", help=_("List the packs, and where each comes from."))
@json_option
@lang_option
def command(as_json: bool, lang: str | None) -> None:
    first: dict[str, Found] = {}
    packs = [_examined(found, hidden=first.setdefault(fold(found.id), found) is not found) for found in known_packs()]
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


def _examined(found: Found, *, hidden: bool) -> Listed:
    listed = Listed(found.id, found.origin, found.plugin, str(found.path), hidden)
    pack, faults = examine_pack(found.path)
    if pack is None or faults:
        listed.error = str(faults[0])
    else:
        listed.name, listed.language, listed.description = pack.name, pack.language, pack.description
        listed.cards = len(pack.cards)
    return listed


def _row(pack: Listed) -> tuple[str, str, str, str, str]:
    origins = {"built-in": _("built in"), "installed": _("installed"), "plugin": _("plugin {name}", name=pack.plugin)}
    return pack.id, short(pack.name or "?", 28), pack.language or "?", str(pack.cards or "?"), origins[pack.origin]
