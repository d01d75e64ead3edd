"""`fitzit pack print`."""

from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...base.i18n import Messages, speaking
from ...designer.writing import refuse_overwrite, write_file
from ...packs.mixing import load_packs
from ..options import chosen_language, lang_option
from ..output import say, warn
from .shared import PATH, force_option, output_file

if TYPE_CHECKING:
    from ...designer.printing.art import Drawing

_ = Messages(__file__)

PAPERS = {"a4": "a4", "letter": "letter", "carta": "letter"}


@click.command(
    "print",
    help=_("Make a PDF of square cards to cut out, with the rules. Several packs are mixed, without repeats."),
)
@click.argument("refs", nargs=-1, required=True, metavar=_("PACK..."))
@click.option("-o", "--output", type=PATH, metavar=_("FILE"), help=_("The PDF to write. By default, ID.pdf."))
@click.option("--paper", type=click.Choice([*PAPERS], case_sensitive=False), default="a4", help=_("By default, A4."))
@click.option(
    "--size", type=click.IntRange(40, 180), default=63, metavar="MM", help=_("A card's side. By default, 63 mm.")
)
@click.option("--ink-saving", is_flag=True, help=_("Black on white, with no colours."))
@click.option("--backs", is_flag=True, help=_("Add the backs, to print on both sides."))
@click.option("--no-rules", is_flag=True, help=_("Leave out the rules sheet."))
@click.option("--kind", "kinds", multiple=True, metavar=_("KIND"), help=_("Print only cards of these kinds."))
@click.option("--own", is_flag=True, help=_("Leave out the cards of the pack that it extends."))
@click.option("--font", type=PATH, metavar=_("FILE"), help=_("A .ttf font for the cards."))
@click.option("--tabletop", is_flag=True, help=_("Make PNG sheets for Tabletop Simulator instead."))
@force_option
@lang_option
def command(
    refs: tuple[str, ...],
    output: Path | None,
    paper: str,
    size: int,
    ink_saving: bool,
    backs: bool,
    no_rules: bool,
    kinds: tuple[str, ...],
    own: bool,
    font: Path | None,
    tabletop: bool,
    force: bool,
    lang: str | None,
) -> None:
    from ...designer.printing.faces import draw_faces, listed
    from ...designer.printing.fonts import own_font, read_font
    from ...designer.printing.paper import paper_for
    from ...designer.printing.pdf import make_pdf

    packs = load_packs(refs)
    path = output_file(output, packs[0].id, *([".png"] if tabletop else [".pdf", ".png"]))
    faces, warnings = draw_faces(
        packs, kinds, read_font(font) if font else own_font(), size, ink_saving=ink_saving, own_only=own
    )
    for line in listed(warnings):
        warn(line)
    if path.suffix.lower() == ".png":
        _write_sheets(faces, path, ink_saving=ink_saving, force=force)
        return
    sheet, title = paper_for(PAPERS[paper], size), " + ".join(pack.name for pack in packs)
    with speaking(chosen_language() or ("es" if packs[0].language == "es" else "en")):
        pdf = make_pdf(faces, sheet, title, backs=backs, rules=not no_rules, ink_saving=ink_saving)
    write_file(path, pdf, force=force)
    cards = _.plural("{n} card", "{n} cards", len(faces))
    sheets = ceil(len(faces) / sheet.holds) + (not no_rules)
    say(
        _.plural(
            "Wrote {file}: {cards}, {n} sheet.", "Wrote {file}: {cards}, {n} sheets.", sheets, file=path, cards=cards
        )
    )
    say(
        _("Print it at actual size, on both sides, flipping on the long edge.")
        if backs
        else _("Print it at actual size.")
    )
    if not own and any(entry.source is not pack.source for pack in packs for entry in pack.entries.values()):
        say(_("It has the cards of the extended pack too. For yours alone, add --own."))


def _write_sheets(faces: "list[Drawing]", path: Path, *, ink_saving: bool, force: bool) -> None:
    from ...designer.printing import art, tabletop

    back, back_file = art.back(ink_saving=ink_saving), path.with_stem(_("{name}-back", name=path.stem))
    sheets = {path.with_stem(f"{path.stem}-{n}"): sheet for n, sheet in enumerate(tabletop.sheets_of(faces), 1)}
    for file in (*sheets, back_file):
        refuse_overwrite(file, force=force)
    write_file(back_file, tabletop.card_png(back), force=force)
    say(_("In Tabletop Simulator, add a custom deck for each sheet, with these values:"))
    for file, sheet in sheets.items():
        write_file(file, tabletop.sheet_png(sheet, back), force=force)
        # These are the names of its own fields.
        say(f"  Face {file}, Back {back_file}, Width {sheet.columns}, Height {sheet.rows}, Number {len(sheet.faces)}")
