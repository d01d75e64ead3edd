"""`fitzit completion`."""

import os
import sys
from pathlib import Path

import click
from click.shell_completion import get_completion_class

from ..base.i18n import Messages
from .options import lang_option
from .output import say, warn

_ = Messages(__file__)

START_FILES = {
    "bash": ("~/.bashrc", 'eval "$(fitzit completion bash)"'),
    "zsh": ("~/.zshrc", 'eval "$(fitzit completion zsh)"'),
    "fish": ("~/.config/fish/config.fish", "fitzit completion fish | source"),
}


@click.command("completion", help=_("Print the script that completes commands, options, packs and plugins with Tab."))
@click.argument("shell", type=click.Choice(list(START_FILES)), required=False)
@lang_option
@click.pass_context
def command(context: click.Context, shell: str | None, lang: str | None) -> None:
    name = shell or Path(os.environ.get("SHELL", "bash")).name
    completer = get_completion_class(name)
    if name not in START_FILES or completer is None:
        raise click.UsageError(_("Name your shell: bash, zsh or fish."))
    if sys.stdout.isatty():
        file, line = START_FILES[name]
        warn(_("Add this line to {file}, and open a new terminal:", file=file) + f"\n  {line}")
    else:
        say(completer(context.find_root().command, {}, "fitzit", "_FITZIT_COMPLETE").source())
