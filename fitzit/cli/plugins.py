"""`fitzit plugins` and `fitzit plugins new`."""

import sys
from pathlib import Path

import click
import msgspec

from ..base.i18n import Messages
from ..kit.listing import describe, list_plugins
from ..kit.scaffold import write_plugin
from .options import json_option, lang_option
from .output import say, say_json

_ = Messages(__file__)


@click.group("plugins", invoke_without_command=True, help=_("List the installed plugins, with their hooks and state."))
@json_option
@lang_option
@click.pass_context
def command(context: click.Context, as_json: bool, lang: str | None) -> None:
    if context.invoked_subcommand:
        return
    if as_json:
        say_json({"plugins": msgspec.to_builtins(list_plugins())})
    else:
        say(describe(list_plugins()))


@command.command("new", help=_("Write a new plugin package, ready to install and test."))
@click.argument("name", metavar=_("NAME"))
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar=_("FOLDER"), help=_("Where. Default: fitzit-NAME.")
)
@lang_option
def new(name: str, output: Path | None, lang: str | None) -> None:
    folder = write_plugin(name, output)
    say(_("Written to {folder}. To install and test it:", folder=folder))
    say(f'  "{sys.executable}" -m pip install -e "{folder.absolute()}[test]"')
    say(f'  "{sys.executable}" -m pytest "{folder}"')
