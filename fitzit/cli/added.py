"""The commands that plugins add."""

import click

from ..base.i18n import LANGUAGES, Messages
from ..plugin.registry import registry_for

_ = Messages(__file__)


def added_command(name: str, *, built_in: bool) -> click.Command | None:
    """A plugin's command. A name that `fitzit --help` lists is `built_in`, so that nobody else can stand in for it."""
    command = registry_for(()).commands(built_in=built_in).get(name)
    if command:
        _give_language(command)
    return command


def _give_language(command: click.Command) -> None:
    if not any("--lang" in param.opts for param in command.params):
        choice = click.Choice(LANGUAGES)
        option = click.Option(["--lang"], type=choice, expose_value=False, help=_("Language of the messages."))
        command.params.append(option)
    for subcommand in command.commands.values() if isinstance(command, click.Group) else ():
        _give_language(subcommand)
