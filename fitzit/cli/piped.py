"""Reading standard input when it is a file or a pipe."""

import sys
from collections.abc import Iterator

from ..base.streams import read_lines
from ..base.text import clean


def piped_lines() -> Iterator[str]:
    """Each line that is not blank, as soon as it arrives."""
    return filter(clean, read_lines(sys.stdin))
