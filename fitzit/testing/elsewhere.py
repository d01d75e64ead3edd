"""The other seat of the conformance tests, and running their table in a thread."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread

import pytest

from ..host.table import Table
from ..model.letters import Letter
from ..plugin.hooks import hookimpl
from ..plugin.transport import Desk, Seat, Transport

PATIENCE_SECONDS = 60


class Elsewhere:
    """A plugin with the seat `elsewhere`, whose letters the tests write."""

    #: That of the transport that opened last.
    desk: Desk

    def __init__(self) -> None:
        self.letters: list[Letter] = []
        self.needs_host = False
        self.went_round = Event()
        self.inside_a_hook: Callable[[], None] = lambda: None

    @hookimpl
    def fitzit_validate(self) -> None:
        self.inside_a_hook()

    @hookimpl
    def fitzit_transports(self) -> list[type[Transport]]:
        plugin = self

        class OtherSeat(Transport):
            name = "elsewhere"
            needs_host = plugin.needs_host

            def __init__(self, seats: Sequence[Seat], desk: Desk) -> None:
                super().__init__(seats, desk)
                plugin.desk = desk

            def receive(self) -> Iterator[Letter]:
                while plugin.letters:
                    yield plugin.letters.pop(0)

            def flush(self) -> None:
                plugin.went_round.set()

        return [OtherSeat]


def until(condition: Callable[[], bool]) -> None:
    end = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.01)


@contextmanager
def running(table: Table, run: Callable[[Table], None], monkeypatch: pytest.MonkeyPatch) -> Iterator[Table]:
    """Run the table in a thread, with a standard input that stays open and silent, and then close it from this one."""
    reading, writing = os.pipe()
    monkeypatch.setattr(sys, "stdin", open(reading, encoding="utf-8", closefd=False))  # noqa: SIM115
    runner, closer = Thread(target=run, args=[table], daemon=True), Thread(target=table.close, daemon=True)
    runner.start()
    try:
        yield table
    finally:
        closer.start()
        closer.join(PATIENCE_SECONDS)
        runner.join(PATIENCE_SECONDS)
        os.close(writing)
    assert not (runner.is_alive() or closer.is_alive()), "closing the table did not end `run`"
