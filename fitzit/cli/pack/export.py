"""`fitzit pack export`."""

from pathlib import Path

import click

from ...base.i18n import Messages
from ...base.quoting import quoted
from ...designer.exporting import ENDINGS, export_pack
from ...designer.writing import write_file
from ...packs import load_pack
from ..options import lang_option
from ..output import say
from .shared import PATH, force_option, output_file

_ = Messages(__file__)


@click.command("export", help=_("Save every field of a pack's cards, inherited ones too, as a spreadsheet or JSON."))
@click.argument("ref", metavar=_("PACK"))
@click.option(
    "-o", "--output", type=PATH, metavar=_("FILE"), help=_("An .xlsx (the default), .csv, .tsv or .json file.")
)
@click.option("--separator", type=click.Choice([",", ";"]), default=",", help=_('For CSV. Spanish Excel expects ";".'))
@force_option
@lang_option
def command(ref: str, output: Path | None, separator: str, force: bool, lang: str | None) -> None:
    pack = load_pack(ref)
    path = output_file(output, pack.id, *ENDINGS)
    write_file(path, export_pack(pack, path, separator), force=force)
    say(_.plural("Wrote {n} card to {file}.", "Wrote {n} cards to {file}.", len(pack.entries), file=path))
    if pack.tables and path.suffix.lower() != ".json":
        say(_("A sheet has no place for the pack's own traits and objects."))
        say(_("Importing it over the pack keeps them. For another file, add: --traits-from {pack}", pack=quoted(ref)))
