"""How much a phone may ask for. docs/limits.md states the same figures."""

import time
from collections import OrderedDict

BODY_BYTES = 16 * 1024
HEADER_BYTES = 16 * 1024
CONNECTIONS = 900
STREAMS = 600
STREAMS_OF_A_LINK = 16
#: To send a request, or to take what was sent.
PATIENCE_SECONDS = 10
#: For the game's thread to take a letter.
ANSWER_SECONDS = 15
HEARTBEAT_SECONDS = 15
#: A POST counts once more for each so many bytes, so that talk cannot fill the disk.
BYTES_OF_A_POST = 200
_MOST_REMEMBERED = 10_000


class Rate:
    """A token bucket for each asker: `burst` at once, and then `each_second`."""

    def __init__(self, burst: float, each_second: float) -> None:
        self._burst, self._each_second = burst, each_second
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def left(self, asker: str) -> float:
        tokens, then = self._buckets.get(asker, (self._burst, 0.0))
        return min(self._burst, tokens + (time.monotonic() - then) * self._each_second)

    def spend(self, asker: str, tokens: float = 1) -> bool:
        """False, and nothing is spent, if there is not so much left. A negative amount is given back."""
        if (left := self.left(asker)) < tokens:
            return False
        self._buckets[asker] = left - tokens, time.monotonic()
        self._buckets.move_to_end(asker)
        if len(self._buckets) > _MOST_REMEMBERED:
            self._buckets.popitem(last=False)
        return True


class Rates:
    def __init__(self) -> None:
        self.wrong_codes = Rate(20, 1 / 3)
        self.posts = Rate(300, 20)
        self.looks = Rate(2000, 100)
        self.downloads = Rate(20, 1)
