"""`fitzit party` and `fitzit daily --web`: their options. `party/` and `daily_hosting.py` do the work."""

from datetime import date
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


@click.command("daily")
@click.option("--web", is_flag=True, help=_("Play on phones or in a browser. It shows a code to scan."))
@click.option("--listen", metavar=_("ADDRESS"), help=_("With --web: where to serve it. Default: the home network."))
@click.option("--port", metavar="N", help=_("With --web: the port. Default: 8484."))
@click.option("--public-url", metavar="URL", help=_("The address that players use, if a proxy stands in front."))
def daily_command(day: date | None, as_json: bool, web: bool, **where: str | None) -> None:
    """fitzit's own `daily` offers these options too, and hands over with its `day` when one of them is used."""
    from .daily_hosting import host_daily

    if not web:
        raise click.UsageError(_("--listen, --port and --public-url go with --web."))
    given = {name.replace("_", "-"): value for name, value in where.items() if value is not None}
    host_daily(given, day, as_json=as_json)
