"""Reading standard input when it is a file or a pipe."""

import sys
from collections.abc import Iterator

from ..files import decode_text
from ..text import clean


def piped_lines() -> Iterator[str]:
    """Each line that is not blank, as soon as it arrives, in any encoding that an editor saves."""
    for data in sys.stdin.buffer:
        if b"\0" in data or data[:2] in (b"\xff\xfe", b"\xfe\xff"):
            data += sys.stdin.buffer.read()  # UTF-16 cannot be cut at newline bytes.
        yield from filter(clean, decode_text(data).split("\n"))
