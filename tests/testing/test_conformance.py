"""The kit passes a transport with any mix of flags."""

import threading

import fitzit
from fitzit.testing import TransportConformance
from support.plugins import supplying


class Tube(TransportConformance):
    how = "tube"
    flags = {}  # noqa: RUF012

    def setup_method(self):
        inbox, outbox = self.inbox, self.outbox = [], []

        class Kind(fitzit.Transport):
            name = "tube"

            @classmethod
            def host_options(cls):
                return [fitzit.HostOption("pressure")]

            def receive(self):
                return list(inbox)

            def acknowledge(self, letter):
                inbox.remove(letter)

            def send(self, seat, view, notice):
                outbox.append(self.desk.render(view, fitzit.Screen("text", notice=notice)))

        self.kind = type("Tube", (Kind,), self.flags)

    def plugins(self):
        return {"tube": supplying(self.kind)["seats"]}

    def options(self):
        return {"pressure": "high"}

    def post_letter(self, letter):
        self.inbox.append(letter)

    def write(self, text):
        self.post_letter(fitzit.Letter("Ana", (text,)))

    def read(self):
        return "".join(self.outbox.pop(0) for _ in list(self.outbox))


class TestNoFlags(Tube):
    pass


class TestOnlyNeedsAHost(Tube):
    flags = {"needs_host": True}  # noqa: RUF012


class TestHereWithClocksAndHeldMoves(Tube):
    flags = {"remote": True, "needs_host": False}  # noqa: RUF012


class TestWaitsInItsOwnWay(Tube):
    def setup_method(self):
        stop = threading.Semaphore(0)
        self.flags = {
            "remote": True,
            "wait": lambda self, timeout: stop.acquire(timeout=timeout) or True,
            "stop_waiting": lambda self: stop.release(),
        }
        super().setup_method()
