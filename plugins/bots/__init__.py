"""Bots, and the hints that the same search gives to people."""

from fitzit import Transport, View, hookimpl

from .seats import Bots


@hookimpl
def fitzit_transports() -> list[type[Transport]]:
    return [Bots]


@hookimpl
def fitzit_hint(view: View, level: int) -> str | None:
    from .hints import hint

    return hint(view, level)
