"""A game's incoming mail: which messages are its players', and what to do with the rest."""

import hashlib
from collections.abc import Mapping
from email.utils import parsedate_tz

from fitzit import Desk, Letter, Messages, Seat, speaking

from . import limits
from .addresses import same_address
from .ledger import Store
from .outgoing import Outgoing
from .reading.heads import Head, read_head
from .reading.replies import read_bounce, read_reply
from .servers.ends import Inbox, Unreadable

_ = Messages(__file__)


class Incoming:
    """In this round, `unheard` are the secrets of the seats that may have a reply which could not be fetched,
    and `lag` is the age of the look at the inbox.
    """

    def __init__(self, seats: Mapping[str, Seat], desk: Desk, store: Store, outgoing: Outgoing) -> None:
        self.seats, self.desk, self.store, self.outgoing = seats, desk, store, outgoing
        self.unheard: set[str] = set()
        self.lag = 0.0
        self._taken: dict[str | None, tuple[Inbox, str]] = {}

    def waiting(self, inbox: Inbox) -> list[str]:
        """Begin a round: the messages that carry a secret of this game."""
        self.unheard.clear()
        try:
            self.lag = inbox.look(self.desk.game_id, self.store.ledger.began)
        finally:
            inbox.save()
        for ref, cause in inbox.unreadable.items():
            # It may be anyone's or nobody's, so it holds the clocks for one more try, and not for ever.
            if (key := f"unindexed {ref}") not in self.store.ledger.noticed:
                self.unheard.update(self.seats)
                message = _(
                    "A message in the inbox cannot be read, and will be tried again. It may be a move: {cause}",
                    cause=cause,
                )
                self._tell_once(key, message)
        return inbox.waiting(self.seats)

    def acknowledge(self, letter: Letter) -> None:
        inbox, ref = self._taken.pop(letter.key)
        inbox.put_away(ref, flagged=bool(letter.problem))

    def open(self, inbox: Inbox, ref: str) -> Letter | None:
        """None for a message that is no player's reply, which is dealt with here."""
        try:
            data = inbox.fetch(ref, limits.MESSAGE_BYTES + 1)
        except Unreadable as error:
            self.unheard.update(inbox.index.waiting[ref])
            self._tell_once(
                f"unread {ref}", _("A reply cannot be fetched, and will be tried again: {cause}", cause=error)
            )
            return None
        head = read_head(data or b"")
        seat = next((self.seats[secret] for secret, _moment in head.answers if secret in self.seats), None)
        if data and head.kind == "report":
            self._take_report(head, data)
            inbox.put_away(ref, flagged=False)
        elif not (data and seat) or head.kind == "own":
            inbox.forget(ref)
        elif head.kind == "automatic":
            inbox.put_away(ref, flagged=False)
        elif not same_address(head.sender, seat.detail):
            message = _(
                "A reply for {name} came from «{sender}», not from {address}, and was ignored.",
                name=seat.name, sender=head.sender[:100], address=seat.detail,
            )  # fmt: skip
            self._tell_once(f"stranger {_key(seat, head, data)}", message)
            inbox.forget(ref)
        elif letter := self._letter(seat, head, data):
            self._taken[letter.key] = inbox, ref
            return letter
        else:
            inbox.put_away(ref, flagged=False)
        return None

    def _letter(self, seat: Seat, head: Head, data: bytes) -> Letter | None:
        """None for an automatic reply that only its text gives away."""
        view = self.desk.view(None)
        everyone = [name for side in view.sides for name in (side.name, *side.members)]
        with speaking(view.language):
            reply, key = read_reply(data, (seat.name, seat.side), everyone), _key(seat, head, data)
        if head.bulk and reply.impersonal:
            return None
        if reply.problem:
            message = _("A reply from {name} was too large or could not be read, and is flagged.", name=seat.name)
            self._tell_once(f"problem {key}", message)
        thread = self.store.ledger.thread(seat.secret)
        thread.reply, thread.failed_at, thread.retried_at = head.message_id[:300], None, None
        self.store.save()
        moment = next((moment for secret, moment in head.answers if secret == seat.secret and moment), reply.moment)
        return Letter(seat.name, reply.lines, key, moment, problem=reply.problem, zone=_zone(head))

    def _take_report(self, head: Head, data: bytes) -> None:
        bounce = read_bounce(data)
        secrets = (*bounce.secrets, *(secret for secret, _moment in head.answers)) if bounce else ()
        seat = next((self.seats[secret] for secret in secrets if secret in self.seats), None)
        if bounce and seat and (key := f"bounce {_key(seat, head, data)}") not in self.store.ledger.noticed:
            self.outgoing.mark_failed(seat, _("Mail to {address} has bounced", address=seat.detail), bounce.cause)
            self.store.ledger.noticed.add(key)
            self.store.save()

    def _tell_once(self, key: str, message: str) -> None:
        if key not in self.store.ledger.noticed:
            self.desk.warn(message)
            self.store.ledger.noticed.add(key)
            self.store.save()


def _zone(head: Head) -> str:
    """The offset of the Date header. One of zero says nothing: many servers write it wherever the sender is."""
    try:
        date = parsedate_tz(head.date[:200])
    except (ValueError, IndexError):
        return ""
    seconds = date[9] if date else None
    if not seconds or seconds % 900:
        return ""
    hours, minutes = divmod(abs(seconds) // 60, 60)
    return f"UTC{'+' if seconds > 0 else '-'}{hours}:{minutes:02}"


def _key(seat: Seat, head: Head, data: bytes) -> str:
    """The letter's key, which is the same for each delivery. It is a hash, since it goes in the game file."""
    identity = head.message_id.strip("<> ").encode()
    if not identity:
        body = data.replace(b"\r\n", b"\n").partition(b"\n\n")[2]
        identity = f"{head.date} {[(secret, m and m.step) for secret, m in head.answers]} ".encode() + body
    return "mail:" + hashlib.sha256(seat.secret.encode() + identity).hexdigest()[:32]
