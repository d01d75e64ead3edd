"""Play in a browser: the `web` seat, `party` and `daily --web`. docs/party.md is its manual.

Every game imports this module, so the server and the rest load only when a table is served.
"""

import click

from fitzit import Transport, hookimpl


@hookimpl
def fitzit_transports() -> list[type[Transport]]:
    from .transport import WebTransport

    return [WebTransport]


@hookimpl
def fitzit_commands() -> list[click.Command]:
    from .command import command, daily_command

    return [command, daily_command]
