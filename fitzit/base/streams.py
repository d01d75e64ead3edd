"""Lines from a pipe or a redirected file, in whatever encoding they were saved."""

import codecs
import io
import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TextIO

from .files import decode_text, wide_encoding

# Far more than a move may take, so a line that is cut here is still refused for its length.
_LONGEST_LINE = 64 * 1024


def read_lines(stream: TextIO | None) -> Iterator[str]:
    """Each line of a stream such as `sys.stdin`, as soon as it arrives."""
    return lines_of(_chunks(stream))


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
    if not (encoding := wide_encoding(head)):
        return chain([head], chunks)
    return (text.encode() for text in codecs.iterdecode(chain([head], chunks), encoding, "replace"))
