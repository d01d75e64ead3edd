"""Lines from standard input, without having to block for them."""

import sys
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from queue import Empty, Full, Queue
from threading import Lock, Thread
from typing import TextIO

from .streams import read_lines


class _Mark(Enum):
    END = auto()
    WAKE = auto()


class Feed:
    """A queue of lines that a thread fills, since only Unix can ask a pipe whether it has anything."""

    def __init__(self, stream: TextIO | None) -> None:
        self._lines: Queue[str | _Mark] = Queue(maxsize=256)
        Thread(target=self._fill, args=[stream], daemon=True).start()

    def _fill(self, stream: TextIO | None) -> None:
        with suppress(OSError):
            for line in read_lines(stream):
                self._lines.put(line)
        self._lines.put(_Mark.END)

    def line(self, timeout: float | None) -> str | None:
        """The next line, or None if none comes in time. Raises `EOFError` at the end of input."""
        while True:
            try:
                # An endless wait on a queue is deaf to Ctrl-C on Windows.
                line = self._lines.get(timeout=0.5 if timeout is None else timeout)
            except Empty:
                if timeout is None:
                    continue
                return None
            if line is _Mark.WAKE:
                return None
            if line is _Mark.END:
                self._lines.put(_Mark.END)
                raise EOFError
            return line

    def stop_waiting(self) -> None:
        """Make `line` return, from any thread. With a line waiting, it returns at once anyway."""
        if self._lines.empty():
            with suppress(Full):
                self._lines.put_nowait(_Mark.WAKE)


def standard_input() -> Feed:
    """The one feed: a table that seats its people again must not lose the lines that were read ahead."""
    with _ONE_READER:  # A thread that wakes the table may ask for it at the same moment.
        return _feed_of(sys.stdin)


def reads_ahead() -> bool:
    """Whether the feed has been opened. From then on it takes every line, and `input` would get none."""
    return bool(_feed_of.cache_info().currsize)


_feed_of, _ONE_READER = cache(Feed), Lock()
