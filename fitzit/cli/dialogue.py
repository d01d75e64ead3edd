"""A conversation in plain lines, at a terminal or through a pipe."""

import sys
from collections.abc import Iterable, Iterator
from shutil import get_terminal_size
from textwrap import fill

from ..base.text import clean
from .output import say
from .piped import piped_lines


def show(lines: Iterable[str]) -> None:
    for line in lines:
        width = max(get_terminal_size().columns - 1, 20) if sys.stdout.isatty() else sys.maxsize
        say(fill(line, width, subsequent_indent="    " if line.startswith(" ") else ""))


def answers() -> Iterator[str]:
    """Each line that is not blank, until the input ends or Ctrl-C."""
    return _typed() if sys.stdin and sys.stdin.isatty() else _piped()


def _piped() -> Iterator[str]:
    for line in piped_lines():
        say(f"> {clean(line)}")
        yield line


def _typed() -> Iterator[str]:
    from prompt_toolkit import PromptSession

    ask = PromptSession[str]().prompt if sys.stdout.isatty() else input
    try:
        while True:
            yield from filter(None, map(clean, ask("> ").splitlines()))  # A paste may have several.
    except (EOFError, KeyboardInterrupt):
        return
