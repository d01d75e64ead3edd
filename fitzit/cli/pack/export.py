"""`fitzit pack export`."""

from pathlib import Path

import click

from ...base.i18n import Messages
from ...base.quoting import quoted
from ...designer.carrying import Carrier
from ...designer.exporting import ENDINGS, export_pack, spare_colours
from ...designer.writing import refuse_overwrite, write_file
from ...packs import Pack, load_pack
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
    carrier = Carrier(path.parent)
    data = export_pack(pack, path, separator, carrier)
    refuse_overwrite(path, force=force)
    with carrier.copied():
        write_file(path, data, force=force)
    say(_.plural("Wrote {n} card to {file}.", "Wrote {n} cards to {file}.", len(pack.entries), file=path))
    for note in carrier.notes():
        say(note)
    if path.suffix.lower() in (".csv", ".tsv"):
        _say_what_is_left(pack, ref)


def _say_what_is_left(pack: Pack, ref: str) -> None:
    parts = {
        _("its name and other details"): True,
        _("its own traits and objects"): pack.tables,
        "keep_to": pack.keep_to,
        _("the back"): pack.back,
        _("the colours of kinds with no card"): spare_colours(pack),
    }
    what = ", ".join(part for part, is_there in parts.items() if is_there)
    say(_("This file holds only the cards. An .xlsx also holds: {what}.", what=what))
    if pack.tables:
        say(_("Importing it over the pack keeps them. For another file, add: --traits-from {pack}", pack=quoted(ref)))
