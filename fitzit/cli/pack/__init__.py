"""`fitzit pack`: the designer's tools. Subcommand `x` is `command` in the module `fitzit.cli.pack.x`."""

import builtins
from importlib import import_module

import click

from ...base.i18n import Messages
from ..main import Commands
from ..options import lang_option

_ = Messages(__file__)


def summaries() -> dict[str, str]:
    return {
        "list": _("List the packs, and where each comes from."),
        "new": _("Write a commented pack to start from."),
        "import": _("Make a pack from a spreadsheet or a list."),
        "export": _("Save a pack as a spreadsheet or as JSON."),
        "check": _("Find every mistake in a pack."),
        "teach": _("Teach the referee your cards, by example."),
        "traits": _("List the words that scripts can use."),
        "stats": _("See how a pack plays, and what to change."),
        "print": _("Make a PDF of the cards, to cut out."),
        "worksheet": _("Make worksheets for a lesson, with an answer key."),
        "share": _("Make one zip of a pack and its pictures, to send."),
        "install": _("Install a pack from a file, a folder or a zip."),
        "remove": _("Remove an installed pack."),
    }


class PackCommands(Commands):
    # Here, `list` and `print` name the submodules once those are imported.
    def list_commands(self, ctx: click.Context) -> builtins.list[str]:
        return [*summaries()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in summaries():
            return None
        found: click.Command = import_module(f".{cmd_name}", __name__).command
        return found

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(_("Commands")):
            formatter.write_dl([*summaries().items()])


@click.group(
    "pack",
    cls=PackCommands,
    help=_("Make, check, print and share card packs."),
    epilog=_("From a spreadsheet: fitzit pack import cards.xlsx"),
)
@lang_option
def command(lang: str | None) -> None:
    pass
