"""Bots, and the hints that the same search gives to people."""

from collections.abc import Callable

from fitzit import Judge, Transport, View, hookimpl
from fitzit.moves import Play

from .seats import Bots


@hookimpl
def fitzit_transports() -> list[type[Transport]]:
    return [Bots]


@hookimpl
def fitzit_hint(view: View, level: int, allows: Callable[[Play], bool], judge: Judge) -> str | None:
    from .hints import hint

    return hint(view, level, allows, judge)
