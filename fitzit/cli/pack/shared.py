"""Options and closing words that several `pack` commands have in common."""

from collections.abc import Callable
from pathlib import Path

import click

from ...base.i18n import Messages
from ...base.quoting import quoted
from ...designer.playing import size_advice
from ...packs import Pack
from ..output import say

_ = Messages(__file__)

PATH = click.Path(path_type=Path, readable=False)

force_option = click.option("--force", is_flag=True, help=_("Replace the file if it exists."))


def header_options(command: Callable[..., None]) -> Callable[..., None]:
    """What goes under [pack]. Here `--lang` takes any language, since it is the cards' too."""
    for option in (
        click.option("--extends", metavar=_("PACK"), help=_("Add the cards to those of another pack.")),
        click.option("--lang", metavar=_("CODE"), help=_("Language of the cards and the messages: es, en…")),
        click.option("--name", metavar=_("NAME"), help=_("The pack's name. By default, the file's.")),
        click.option("--id", "pack_id", metavar="ID", help=_("The pack's short name. By default, the file's.")),
    ):
        command = option(command)
    return command


def output_file(given: Path | None, pack_id: str, ending: str, *others: str) -> Path:
    """The file that `-o` means. Another ending is a slip, which with --force could replace the pack itself."""
    if given is None or given.is_dir():
        return (given or Path()) / f"{pack_id}{ending}"
    if given.suffix.lower() not in ("", ending, *others):
        endings = ", ".join((ending, *others))
        raise click.UsageError(_("{file}: the file's name must end in one of: {endings}", file=given, endings=endings))
    return given if given.suffix else given.with_name(given.name + ending)


def counted(pack: Pack) -> str:
    return _.plural("{n} card", "{n} cards", len(pack.cards))


def say_how_to_play(pack: Pack, ref: str | Path) -> None:
    for line in size_advice(pack, ref) or [_("To play it: fitzit run --pack {pack}", pack=quoted(ref))]:
        say(line)
