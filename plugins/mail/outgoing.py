"""A game's outgoing mail: queued on disk first, and sent from there."""

import copy
import hashlib
import os
import time
from collections.abc import Mapping

from msgspec.structs import replace

from fitzit import Desk, Messages, Notice, Seat, TransportError, View, speaking

from . import limits, marks, worth
from .ledger import Queued, Store
from .servers.ends import Outlet, Rejected

_ = Messages(__file__)

# A bounce comes within minutes, so a message that is this old is taken to have arrived.
_ARRIVED_SECONDS = 3600
_RETRY_SECONDS = 86400
_MOST_OWED = 5


class Outgoing:
    """`seats` go by their secret, and have their plain address as `detail`."""

    def __init__(self, seats: Mapping[str, Seat], desk: Desk, store: Store) -> None:
        self.seats, self.desk, self.store = seats, desk, store

    def offer(self, seat: Seat, view: View, notice: Notice, sender: tuple[str, str]) -> None:
        """Queue a message if the news deserves one. `sender` is a name and an address."""
        ledger = self.store.ledger
        if twin := self._twin(seat, notice):
            ledger.queue.remove(twin)
            ledger.threads[seat.secret] = twin.thread_before
        thread, tally = ledger.thread(seat.secret), ledger.tally(seat.detail)
        if twin or worth.deserves_message(seat, view, notice, thread, tally):
            self._queue(seat, view, notice, sender)
        elif notice.receipts:
            # By the time that these are sent, a line that they offered could answer another question.
            thread.owed = [*thread.owed, *(replace(receipt, offers=()) for receipt in notice.receipts)][-_MOST_OWED:]
            if (key := f"cap {seat.name} {tally.day}") not in ledger.noticed:
                ledger.noticed.add(key)
                message = _(
                    "{address} keeps writing without moving, so until tomorrow only its moves are answered.",
                    address=seat.detail,
                )
                self.desk.warn(message)
        thread.handed_back = worth.handed_back(view)
        self.store.save()
        if twin:
            (self.store.folder / twin.name).unlink(missing_ok=True)

    def _twin(self, seat: Seat, notice: Notice) -> Queued | None:
        """The queued message that this notice repeats, if any.

        That happens after a kill between queueing and noting it.
        """
        last = next((one for one in reversed(self.store.ledger.queue) if one.secret == seat.secret), None)
        same = last and last.since == notice.since and list(notice.receipts[: len(last.receipts)]) == last.receipts
        return last if same else None

    def _queue(self, seat: Seat, view: View, notice: Notice, sender: tuple[str, str]) -> None:
        from .composing import Envelope, compose

        ledger = self.store.ledger
        thread = ledger.thread(seat.secret)
        ledger.serial += 1
        message_id = marks.message_id(seat.secret, view.moment, ledger.serial, sender[1].partition("@")[2])
        told = replace(notice, receipts=(*thread.owed, *notice.receipts))
        with speaking(view.language):
            data = compose(self.desk, seat, view, told, Envelope(*sender, seat.detail, message_id), thread)
        seconds, micro = divmod(time.time_ns() // 1000, 10**6)
        name = f"{seconds}.M{micro:06}R{os.urandom(6).hex()}.fitzit"
        self.store.write(name, data)
        ledger.queue.append(Queued(name, seat.secret, notice.since, list(notice.receipts), copy.copy(thread)))
        thread.first, thread.latest, thread.reply = thread.first or message_id, message_id, ""
        thread.step, thread.owed = view.step, []

    def try_failed_seats(self, sender: tuple[str, str]) -> None:
        """Write again each day to a seat that is being asked and whose mail bounced: a full mailbox may clear."""
        for seat in () if self.desk.pause() else self.seats.values():
            thread = self.store.ledger.thread(seat.secret)
            due = thread.failed_at and not thread.retried_at and time.time() > thread.failed_at + _RETRY_SECONDS
            if due and not self._is_queued(seat) and (view := self.desk.view(seat.name)).asked:
                self._queue(seat, view, Notice(reminder=True, since=view.step), sender)
                self.store.save()

    def flush(self, outlet: Outlet, settings: str) -> None:
        """Send what is due, each seat's in order. `settings` changes when the host mends them, ending a wait."""
        ledger, version = self.store.ledger, hashlib.sha256(settings.encode(errors="replace")).hexdigest()[:16]
        if ledger.queue and time.time() < ledger.not_before and ledger.fault_with == version:
            raise TransportError(ledger.fault)
        behind: set[str] = set()
        for queued in list(ledger.queue):
            seat = self.seats.get(queued.secret)
            if seat and (seat.secret in behind or time.time() < queued.not_before):
                behind.add(seat.secret)
                continue
            try:
                # A seat that has moved is sent nothing more at its old address.
                done = not seat or self._deliver(outlet, seat, queued)
            except TransportError as error:
                ledger.fault = f"{error} " + _("The mail stays queued, and will be tried again.")
                ledger.failures, ledger.fault_with = ledger.failures + 1, version
                ledger.not_before = time.time() + limits.wait_after(ledger.failures)
                self.store.save()
                raise TransportError(ledger.fault) from None
            ledger.failures, ledger.not_before, ledger.fault = 0, 0, ""
            if done:
                ledger.queue.remove(queued)
            else:
                behind.add(queued.secret)
            self.store.save()
            if done:
                (self.store.folder / queued.name).unlink(missing_ok=True)

    def _deliver(self, outlet: Outlet, seat: Seat, queued: Queued) -> bool:
        """Whether the queue is done with the message."""
        thread, file = self.store.ledger.thread(seat.secret), self.store.folder / queued.name
        if not file.exists():
            thread.failed_at, thread.retried_at = 1.0, None  # So long ago that a new one is written at once.
            return True
        try:
            outlet.deliver(queued.name, seat.detail, file.read_bytes())
        except Rejected as refusal:
            if refusal.permanent:
                self.mark_failed(seat, _("The server refuses mail to {address}", address=seat.detail), str(refusal))
                return True
            queued.failures += 1
            queued.not_before = time.time() + limits.wait_after(queued.failures)
            message = _(
                "The server puts off mail to {address} ({cause}). It will be tried again.",
                address=seat.detail, cause=refusal,
            )  # fmt: skip
            self.desk.warn(message)
            return False
        if thread.failed_at and not thread.retried_at:
            thread.retried_at = time.time()
        return True

    def mark_failed(self, seat: Seat, what: str, cause: str) -> None:
        thread = self.store.ledger.thread(seat.secret)
        thread.failed_at, thread.retried_at = time.time(), None
        cure = _("{name}'s clock is stopped. If the address is wrong, change it with «fitzit seat».", name=seat.name)
        self.desk.warn(what + (f" ({cause}). " if cause else ". ") + cure)

    def reached(self, seat: Seat) -> bool:
        thread = self.store.ledger.thread(seat.secret)
        mended = thread.retried_at is not None and time.time() > thread.retried_at + _ARRIVED_SECONDS
        return not self._is_queued(seat) and (thread.failed_at is None or mended)

    def _is_queued(self, seat: Seat) -> bool:
        return any(queued.secret == seat.secret for queued in self.store.ledger.queue)
