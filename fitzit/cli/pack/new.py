"""`fitzit pack new`."""

from pathlib import Path

import click

from ...base.i18n import Messages, language
from ...base.quoting import quoted
from ...designer.playing import base_pack
from ...designer.starter import SCHEMA_FILE, write_starter
from ...designer.writing import default_id, default_name, pack_file
from ..output import say
from .shared import PATH, force_option, header_options, say_how_to_play

_ = Messages(__file__)


@click.command("new", help=_("Write a commented pack to start from. It adds three cards to the base pack."))
@click.argument("file", type=PATH, required=False, metavar=_("[FILE]"))
@click.option("-o", "--output", type=PATH, metavar=_("FILE"), help=_("The file to write, if not FILE."))
@header_options
@click.option("--alone", is_flag=True, help=_("Extend no pack: only your own cards."))
@force_option
def command(
    file: Path | None,
    output: Path | None,
    pack_id: str | None,
    name: str | None,
    lang: str | None,
    extends: str | None,
    alone: bool,
    force: bool,
) -> None:
    if alone and extends:
        raise click.UsageError(_("Use either --alone or --extends."))
    path = pack_file(output or file or Path(default_id(pack_id or name or _("my-pack"))))
    named = default_name(file or path) if output else default_name(path)
    lang = lang or language()
    parent = None if alone else extends or base_pack(lang)
    pack = write_starter(path, pack_id or default_id(named), name or named, lang, parent, force=force)
    say(_("Wrote {file}. Beside it, {schema} lets editors check it.", file=path, schema=SCHEMA_FILE))
    if parent:
        say(_("It extends {parent}, so it has {n} cards in all.", parent=parent, n=len(pack.cards)))
    say(_("Add your cards in a text editor, and then: fitzit pack check {file}", file=quoted(path)))
    say_how_to_play(pack, path)
