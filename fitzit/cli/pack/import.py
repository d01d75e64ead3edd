"""`fitzit pack import`."""

from pathlib import Path

import click

from ...base.i18n import Messages
from ...base.quoting import quoted
from ...designer.checking import warnings_for
from ...designer.importing import Choices, import_pack
from ...designer.importing.separators import DASH, ONE_COLUMN
from ...designer.importing.table import Cell
from ...designer.writing import pack_file
from ...packs import load_pack
from ...packs.faults import Fault, in_order
from ..output import say
from .shared import PATH, force_option, header_options, say_how_to_play

_ = Messages(__file__)

SEPARATORS = {",": ",", ";": ";", "|": "|", "-": DASH, "tab": "\t", "none": ONE_COLUMN}
SHOWN_WARNINGS = 5
SHOWN_CELLS = 30


@click.command(
    "import",
    help=_(
        "Make a pack from a spreadsheet (xlsx, xls, ods, CSV or TSV), a list with one card on each line, "
        "or exported JSON. One column of texts is enough; others may be headed kind, copies, fits, does not fit, "
        "picture, icon, colour, id and when."
    ),
)
@click.argument("table", type=PATH, metavar=_("TABLE"))
@click.option("-o", "--output", type=PATH, metavar=_("FILE"), help=_("The pack to write. By default, TABLE.toml."))
@header_options
@click.option("--sheet", "sheets", multiple=True, metavar=_("NAME"), help=_("The sheet to read. Repeat it for more."))
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar=_("COLUMN"),
    help=_("The column of texts, by its header or its letter. Repeat it for more."),
)
@click.option("--first-row", type=click.IntRange(1), metavar="N", help=_("The row of the first card."))
@click.option(
    "--separator",
    type=click.Choice(list(SEPARATORS)),
    metavar=_("SIGN"),
    help=_('Between columns: ",", ";", "|", "-", tab or none.'),
)
@click.option("--fill-down", is_flag=True, help=_("A row with no kind takes the one above it."))
@click.option(
    "--grid",
    type=click.Choice(["rows", "columns", "none"]),
    help=_("Where the cards are, in a grid of objects against cards."),
)
@click.option("--encoding", metavar=_("NAME"), help=_("The text's encoding, if accents come out wrong."))
@click.option("--traits-from", metavar=_("PACK"), help=_("Copy that pack's own traits and objects."))
@click.option(
    "--keep-to",
    metavar=_("KIND"),
    help=_("What bots and hints may name: own (the pack's objects), a kind such as animal, or all."),
)
@click.option("--back", type=PATH, metavar=_("FILE"), help=_("A picture for the cards' backs."))
@force_option
def command(
    table: Path,
    output: Path | None,
    pack_id: str | None,
    name: str | None,
    lang: str | None,
    extends: str | None,
    sheets: tuple[str, ...],
    columns: tuple[str, ...],
    first_row: int | None,
    separator: str | None,
    fill_down: bool,
    grid: str | None,
    encoding: str | None,
    traits_from: str | None,
    keep_to: str | None,
    back: Path | None,
    force: bool,
) -> None:
    path = pack_file(output or Path(f"{table.stem}.toml"))
    given = {"id": pack_id, "name": name, "language": lang, "extends": extends, "keep_to": keep_to}
    given["back"] = back.as_posix() if back else None
    pack, notes = import_pack(
        table,
        path,
        {key: value for key, value in given.items() if value},
        Choices(sheets, columns, first_row, SEPARATORS.get(separator or ""), encoding, fill_down, grid),
        traits_from=load_pack(traits_from) if traits_from else None,
        force=force,
    )
    warnings = list(warnings_for(pack))
    # Only now can a warning name its cell, so more of those are shown.
    at_cells = [warning for warning in warnings if _names_a_cell(warning)]
    others = [warning for warning in warnings if not _names_a_cell(warning)]
    shown = in_order([*at_cells[:SHOWN_CELLS], *others[:SHOWN_WARNINGS]])
    for line in (*notes, *shown):
        say(str(line))
    if len(warnings) > len(shown):
        say(_("To see all {n} warnings: fitzit pack check {file}", n=len(warnings), file=quoted(path)))
    say(
        _.plural(
            "Wrote {n} card to {file} (id: {id}, language: {language}).",
            "Wrote {n} cards to {file} (id: {id}, language: {language}).",
            len(pack.source.cards),
            file=path,
            id=pack.id,
            language=pack.language,
        )
    )
    say_how_to_play(pack, path)


def _names_a_cell(warning: Fault) -> bool:
    return warning.code == "unknown_example" or (isinstance(warning.place, Cell) and warning.code != "few_examples")
