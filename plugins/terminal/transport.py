"""The entry point. Whoever is at the other end of standard input gets the session that suits them."""

import sys
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from fitzit import Desk, Letter, Notice, Seat, Transport, View, hookimpl

if TYPE_CHECKING:
    from .session import Session


class StdinTransport(Transport):
    """Its options are `json`, `screen` (a format), `player` (the one person here) and `by_post`."""

    name = "stdin"
    is_keyboard = True
    runs_clocks = True

    def __init__(self, seats: Sequence[Seat], desk: Desk) -> None:
        super().__init__(seats, desk)
        self._first_step = desk.view(None).step

    @cached_property
    def _session(self) -> "Session":
        kind: type[Session]
        if self.desk.options.get("json"):
            from .json_lines import JsonLines as kind
        elif sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            from .keyboard import Keyboard as kind
        else:
            from .transcript import Transcript as kind
        return kind(self.seats, self.desk, self._first_step)

    def receive(self) -> Iterable[Letter]:
        return self._session.letters()

    def send(self, seat: Seat, view: View, notice: Notice) -> None:
        self._session.note(seat, view, notice)

    def flush(self) -> None:
        self._session.show()

    def wait(self, timeout: float | None) -> bool:
        return self._session.read(timeout)

    def stop_waiting(self) -> None:
        if "_session" in vars(self):
            self._session.stop_waiting()

    def close(self) -> None:
        if "_session" in vars(self):
            self._session.close()


@hookimpl
def fitzit_transports() -> list[type[Transport]]:
    return [StdinTransport]
