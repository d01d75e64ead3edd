"""Doing slow work on a few cards at once. Pillow and zlib let other threads run."""

import os
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

#: Hears how many things are done, and of how many.
Progress = Callable[[int, int], None]

_MOST_THREADS = 4


def in_order(work: Callable[[Item], Result], items: Iterable[Item], *, alone: bool = False) -> Iterator[Result]:
    """Like `map`, but a few items ahead, so that memory stays bounded."""
    threads = 1 if alone else min(_MOST_THREADS, (os.cpu_count() or 1) + 1)
    waiting: deque[Future[Result]] = deque()
    # `open_picture` silences Pillow's warnings, but in a way that threads would undo for each other.
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(threads) as pool:
        for item in items:
            # The context holds the language of the messages.
            waiting.append(pool.submit(copy_context().run, work, item))
            if len(waiting) > threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
