"""Lines from standard input, in whatever encoding they were saved, without having to block for them."""

import codecs
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from queue import Empty, Queue
from threading import Thread
from typing import TextIO

from fitzit import decode_text

# Far more than a move may take, so a line that is cut here is still refused for its length.
_LONGEST_LINE = 64 * 1024


class Feed:
    """A thread does the reading, since only Unix can ask a pipe whether it has anything."""

    def __init__(self, stream: TextIO | None) -> None:
        self._lines: Queue[str | None] = Queue(maxsize=256)
        Thread(target=self._fill, args=[stream], daemon=True).start()

    def _fill(self, stream: TextIO | None) -> None:
        with suppress(OSError):
            for line in lines_of(_chunks(stream)):
                self._lines.put(line)
        self._lines.put(None)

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
            if line is None:
                self._lines.put(None)
                raise EOFError
            return line


def standard_input() -> Feed:
    """The one feed: a table that seats its people again must not lose the lines that were read ahead."""
    return _feed_of(sys.stdin)


_feed_of = cache(Feed)


def _chunks(stream: TextIO | None) -> Iterator[bytes]:
    if stream is None:
        return
    try:
        descriptor = stream.fileno()
    except io.UnsupportedOperation:
        yield stream.read().encode()
        return
    # Python aborts at exit if a thread is left waiting inside a buffered stream.
    while chunk := os.read(descriptor, 65536):
        yield chunk


def lines_of(chunks: Iterable[bytes]) -> Iterator[str]:
    """Each line as soon as it is whole. A line that is not UTF-8 is cp1252."""
    rest, after_return = b"", False
    for chunk in filter(None, _narrowed(iter(chunks))):
        *lines, rest = re.split(rb"\r\n?|\n", rest + chunk.removeprefix(b"\n" * after_return))
        rest, after_return = rest[:_LONGEST_LINE], chunk.endswith(b"\r")
        yield from (decode_text(line[:_LONGEST_LINE]) for line in lines)
    if rest:
        yield decode_text(rest)


def _narrowed(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """UTF-16 and UTF-32 as UTF-8, so that line ends can be found among the bytes. Anything else is left alone."""
    head = next(chunks, b"")
    while len(head) < 4 and not head.endswith(b"\n") and (more := next(chunks, b"")):
        head += more
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in head[:2]:
        encoding = "utf-16-le" if head[0] else "utf-16-be"
    else:
        return chain([head], chunks)
    return (text.encode() for text in codecs.iterdecode(chain([head], chunks), encoding, "replace"))
