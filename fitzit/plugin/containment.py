"""Running a plugin's code, so that neither what it raises nor what it prints can spoil the game's output."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, TextIO

from ..base.text import clean

_in_plugin = ContextVar("in_plugin", default=False)


class Fault(Exception):
    """What a plugin's code raised, whatever that was, in words. The original is its `__cause__`."""


class PassedOver(BaseException):
    """Raised through a hook to have it give no answer. It is no `Exception`, so that a plugin does not catch it."""


class _RoutedOutput:
    """Standard output, which is standard error for a thread while that thread runs a plugin's code."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stderr if _in_plugin.get() and sys.stderr is not self else self._stream, name)


@contextmanager
def contained(*, may_print: bool = False) -> Iterator[None]:
    """Run a plugin's code. Anything that it raises but Ctrl-C becomes a `Fault`.

    Unless it `may_print`, what it prints goes to standard error, since standard output may be JSON or a screen.
    """
    # Wrapped once, as the first third-party plugin loads. Swapping it for each call would divert other threads.
    if not (may_print or sys.stdout is None or isinstance(sys.stdout, _RoutedOutput)):
        sys.stdout = _RoutedOutput(sys.stdout)
    token = None if may_print else _in_plugin.set(True)
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise Fault(describe_fault(error)) from error
    finally:
        if token:
            _in_plugin.reset(token)


def describe_fault(error: BaseException) -> str:
    with suppress(Exception):  # The error's `__str__` is plugin code too, and may fail.
        return clean(f"{type(error).__name__}: {error}"[:300])
    return type(error).__name__
