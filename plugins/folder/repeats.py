"""Telling a file that a sync service has brought back from one that the player has saved again.

The name and the bytes are the same in both, which leaves the file's time, and what the game has done meanwhile.
"""

from collections.abc import Sequence
from time import time_ns

from msgspec import Struct, field

from fitzit import events

_SECOND = 10**9
# What disks and services round to, up or down: FAT, most services, exFAT, Java, and the finer ones.
_UNITS = (2 * _SECOND, _SECOND, _SECOND // 100, _SECOND // 1000)
_FINEST = 1000


def first_time(time: int, known: Sequence[int]) -> int:
    """The time under which a file was read before, if this is that time or a rounding of it."""
    unit = next((unit for unit in _UNITS if time % unit == 0), _FINEST)
    return time if time in known else next((one for one in known if abs(one - time) < unit), time)


class LastRead(Struct):
    """When a file last counted: by its own `time`, the `step` of the game before it, and the host's `clock`.

    `reply_from` is the earliest time that it could have if it were saved again to answer a later question.
    `doubted` are the times with which it came and did not count.
    """

    time: int
    step: int
    clock: int = field(default_factory=time_ns)
    reply_from: int | None = None
    doubted: list[int] = []

    def note_question(self) -> None:
        if self.reply_from is None:
            # Only the time that has gone by is taken from the host's clock, since the player's may be wrong.
            self.reply_from = self.time + max(0, time_ns() - self.clock - _UNITS[0])

    def may_be_back(self, time: int, previous: int, history: Sequence[events.Event]) -> bool:
        """Whether a service may have given it this time. `previous` is the one with which it last came."""
        if time % _SECOND == 0 and previous % _SECOND:
            return True
        if self.reply_from is not None:
            return time < self.reply_from
        # With nothing new to answer, only talk is worth saying twice.
        return time < previous or not all(isinstance(event, events.Said) for event in history[self.step :])

    def doubt(self, time: int) -> None:
        self.doubted.append(time)
        if self.reply_from is not None:
            # The player may have moved to a device whose clock is behind.
            self.reply_from = min(self.reply_from, time)
