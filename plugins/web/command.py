"""`fitzit party`: its options. `party/` does the work."""

from pathlib import Path
from typing import Any

import click

from fitzit import Messages
from fitzit.commands import Asked, HostingCommand, adopt_option, json_option, setup_options

_ = Messages(__file__)


@click.command(
    "party",
    cls=HostingCommand,
    help=_("Play on everyone's phones. It shows a code to scan, and serves the game until it is stopped."),
)
@setup_options
@click.option("--save", type=click.Path(path_type=Path), metavar=_("GAME"), help=_("Save the game in this new file."))
@click.option(
    "--resume",
    is_flag=False,
    flag_value="",
    metavar="[" + _("GAME") + "]",
    help=_("Go on with a game, with the same links. With no GAME, with the latest party."),
)
@adopt_option
@json_option
def command(
    save: Path | None, resume: str | None, adopt: bool, as_json: bool, given: dict[str, str], **setup: Any
) -> None:
    from .party.hosting import host_party

    if resume is not None and (
        save or any(value not in (None, False, ()) for key, value in setup.items() if key != "lang")
    ):
        raise click.UsageError(_("--resume goes on with a game as it was set up. Leave out the options for a new one."))
    host_party(Asked(**setup), given, save=save, resume=resume, adopt=adopt, as_json=as_json)
