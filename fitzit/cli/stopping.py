"""Stopping a command that runs until it is told to."""

import signal


class Stop:
    """Notes Ctrl-C or SIGTERM, so that the round in hand can end. A second one stops at once, and loses nothing."""

    def __init__(self) -> None:
        self.asked = False
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._ask)

    def _ask(self, *signalled: object) -> None:
        if self.asked:
            raise KeyboardInterrupt
        self.asked = True
