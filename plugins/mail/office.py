"""One game's post office: its ledger, and the mail that comes and goes through one pair of ends."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from fitzit import Desk, Letter, Messages, Notice, Seat, SetupError, View, speaking

from .addresses import plain_address
from .incoming import Incoming
from .ledger import Store
from .outgoing import Outgoing
from .servers import ends_of
from .settings import Settings, load_settings

_ = Messages(__file__)


class Office:
    """Each call reads the ledger and the settings afresh: another process, or the host, may have changed them.

    All that is worded here is for the host, but for the reading and the writing of a player's message.
    """

    def __init__(self, seats: Mapping[str, Seat], desk: Desk, folder: Path) -> None:
        self.seats, self.desk, self.store = seats, desk, Store(folder)
        self.outgoing = Outgoing(seats, desk, self.store)
        self.incoming = Incoming(seats, desk, self.store, self.outgoing)

    def receive(self) -> Iterator[Letter]:
        with self._at_work():
            self.store.save()
            inbox = ends_of(self._place())[0]
            refs = self.incoming.waiting(inbox)
        for ref in refs:
            with speaking(self.desk.host_language):
                letter = self.incoming.open(inbox, ref)
            if letter:
                yield letter
        inbox.save()

    def acknowledge(self, letter: Letter) -> None:
        with speaking(self.desk.host_language):
            self.incoming.acknowledge(letter)

    def send(self, seat: Seat, view: View, notice: Notice) -> None:
        with self._at_work():
            self.outgoing.offer(self.seats[seat.secret], view, notice, sender_of(self._place()))

    def flush(self) -> None:
        with self._at_work():
            place = self._place()
            self.outgoing.try_failed_seats(sender_of(place))
            self.outgoing.flush(ends_of(place)[1], repr(place))

    def cut_off(self, seat: Seat) -> bool:
        with self._at_work():
            return not self.outgoing.reached(seat)

    @contextmanager
    def _at_work(self) -> Iterator[None]:
        with speaking(self.desk.host_language):
            self.store.load()
            yield

    def _place(self) -> Path | Settings:
        options = self.desk.options
        return load_settings(Path(options["mail"])) if "mail" in options else Path(options["maildir"])


def sender_of(place: Path | Settings) -> tuple[str, str]:
    """The name and the address that the game writes from."""
    if isinstance(place, Settings):
        return place.name, place.address
    if address := plain_address(os.environ.get("FITZIT_MAIL_FROM") or "fitzit@localhost"):
        return "FitzIt", address
    raise SetupError(_("FITZIT_MAIL_FROM must be an address such as games@example.org."))
