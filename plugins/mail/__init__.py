"""Play by email: the `email` transport and the `mail` command. docs/email.md is its manual."""

import click

from fitzit import Transport, hookimpl


@hookimpl
def fitzit_transports() -> list[type[Transport]]:
    from .transport import EmailTransport

    return [EmailTransport]


@hookimpl
def fitzit_commands() -> list[click.Command]:
    from .command import command

    return [command]
