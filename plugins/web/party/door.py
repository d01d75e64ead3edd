"""Getting into a party, and back into it."""

import secrets
from collections.abc import Sequence

from fitzit import Messages, SetupError, clean, fold
from fitzit.commands import checked_name

from ..live.link import Denied
from ..record import Claim, Guest, Record
from . import orders
from .runner import Runner

_ = Messages(__file__)

MOST_GUESTS = 60
MOST_CLAIMS = 20
LONGEST_NAME = 24


def let_in(order: orders.DoorOrder, record: Record, runners: Sequence[Runner], *, is_host: bool) -> str:
    """The secret of the phone's link. The same key gets the same link, so a double tap makes no second guest."""
    asked_before: list[Guest | Claim] = [*record.guests, *record.claims]
    if known := next(
        (one for one in asked_before if secrets.compare_digest(one.key.encode(), order.key.encode())), None
    ):
        return known.link
    guest = record.guest(order.name)
    if isinstance(order, orders.Return) and guest:
        return _claim(guest, order.key, record).link
    refuse_if_locked(record, is_host=is_host)
    if guest and not guest.awaited:
        raise Denied(409, "name_taken", _("Someone here is already called «{name}».", name=guest.name))
    if not guest:
        if len(record.guests) >= MOST_GUESTS:
            raise Denied(403, "full", _("The room is full: it takes {most} people.", most=MOST_GUESTS))
        record.guests.append(guest := Guest(_new_name(order.name, runners)))
    guest.key, guest.awaited, guest.is_host = order.key, False, is_host
    return guest.link


def refuse_if_locked(record: Record, *, is_host: bool) -> None:
    """It keeps watchers out of the teams too, since whoever joins a team sees its hand."""
    if record.locked and not is_host:
        raise Denied(403, "locked", _("The host has closed the door. Ask them to open it."))


def _new_name(typed: str, runners: Sequence[Runner]) -> str:
    if not fold(typed):
        raise SetupError(_("Write your name first."))
    if len(clean(typed)) > LONGEST_NAME:
        raise SetupError(_("A name takes at most {most} letters.", most=LONGEST_NAME))
    name = checked_name(typed)
    for runner in runners:
        for known in (*runner.game.seats, *(team.name for team in runner.game.setup.teams)):
            if fold(known) == fold(name):
                # Whoever left a seat here may come back to it.
                if runner.is_web(known) or runner.is_bot(known):
                    return known
                raise SetupError(_("Someone here is already called «{name}».", name=known))
    return name


def _claim(guest: Guest, key: str, record: Record) -> Claim:
    taken = {claim.ticket for claim in record.claims}
    claim = Claim(guest.name, key, secrets.choice([ticket for ticket in range(10, 100) if ticket not in taken]))
    record.claims = [*record.claims, claim][-MOST_CLAIMS:]
    return claim


def admit(order: orders.Admit, record: Record) -> None:
    """The new phone's link becomes the guest's, which ends the old one."""
    for claim in [claim for claim in record.claims if claim.ticket == order.ticket]:
        record.claims.remove(claim)
        if order.yes and (guest := record.guest(claim.name)):
            guest.link, guest.key, guest.awaited = claim.link, claim.key, False
