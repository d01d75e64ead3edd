"""A party's links, and what each may do. They are made afresh whenever its record changes."""

import io

import segno

from fitzit import FitzitError, Messages, Refusal, SetupError

from ..daily import ADDRESS, DailyLink
from ..live.link import Denied, Download, Link
from ..live.scene import Json
from ..live.table import LiveTable
from ..record import Claim, Guest
from . import door, orders, seating, views
from .obeying import obey_guest, obey_host
from .party import Party

_ = Messages(__file__)


def links_of(party: Party) -> dict[str, Link]:
    record = party.record
    links: list[PartyLink] = [DoorLink(party, record.code), ScreenLink(party, record.screen)]
    links.append(HostLink(party, record.host))
    links += [GuestLink(party, guest) for guest in record.guests]
    links += [ClaimLink(party, claim) for claim in record.claims]
    return {ADDRESS: DailyLink(record.settings.language), **{link.secret: link for link in links}}


class PartyLink(Link):
    """It keeps the record and the tables that it was made with, so that no view mixes two moments."""

    role = ""
    is_host = False

    def __init__(self, party: Party, secret: str, at: int | None = None, name: str | None = None) -> None:
        self.party, self.secret, self.at = party, secret, at
        self.record, self.runners = party.record, party.runners
        super().__init__(None if at is None else self.runners[at].live, name)

    @property
    def language(self) -> str:
        return self.record.settings.language

    @property
    def tables(self) -> list[LiveTable]:
        return [runner.live for runner in self.runners] if self._sees_every_table else super().tables

    @property
    def sees_who_is_here(self) -> bool:
        return self.is_host

    @property
    def _sees_every_table(self) -> bool:
        return self.is_host

    def view(self) -> Json:
        record = self.record
        party = {"role": self.role, "playing": bool(record.tables), "paused": record.paused, **self._more()}
        if self.at is not None:
            party["table"] = views.own_table(record, self.runners, self.at)
        if self._sees_every_table:
            party["tables"] = list(map(views.progress, self.runners))
        if self.is_host:
            party |= views.invitation(self.party, record) | {"host": views.for_host(self.party, record, self.runners)}
        return {**super().view(), "party": party}

    def _more(self) -> Json:
        return {}

    def order(self, body: bytes) -> Json:
        order, party, answer = orders.read(body), self.party, {}
        try:
            with party.changing() as record:
                # The link may have ended while this waited its turn.
                guest = next((guest for guest in record.guests if guest.link == self.secret), None)
                is_host = self.secret == record.host or bool(guest and guest.is_host)
                if isinstance(order, orders.DoorOrder) and self.secret in (record.code, record.host):
                    answer = {"link": door.let_in(order, record, party.runners, is_host=is_host)}
                elif isinstance(order, orders.GuestOrder) and guest:
                    obey_guest(order, guest, record, party)
                elif isinstance(order, orders.HostOrder) and is_host:
                    obey_host(order, record, party)
                else:
                    raise Denied(403, "not_allowed", _("This link cannot do that."))
        except Denied:
            raise
        except FitzitError as error:
            # Any other error may name a path, which is for the host's eyes.
            if not (self.is_host or isinstance(error, SetupError | Refusal)):
                raise
            raise Denied(422, "refused", str(error)) from None
        return answer

    def download(self, name: str) -> Download | None:
        if name == "plays.xlsx" and self.is_host:
            from .sheet import plays_sheet

            return plays_sheet(self.record)
        return super().download(name)


class DoorLink(PartyLink):
    role, is_door = "door", True

    def _more(self) -> Json:
        return {"code": self.record.code, "awaited": views.awaited(self.record)}

    def download(self, name: str) -> Download | None:
        if name != "qr.svg":
            return None
        segno.make_qr(self.party.url).save(svg := io.BytesIO(), kind="svg", light="white", border=3, omitsize=True)
        return Download(svg.getvalue(), "image/svg+xml")


class ScreenLink(PartyLink):
    role = "screen"

    def __init__(self, party: Party, secret: str) -> None:
        super().__init__(party, secret, 0 if len(party.runners) == 1 else None)

    @property
    def _sees_every_table(self) -> bool:
        return self.is_host or self.at is None

    def _more(self) -> Json:
        return views.invitation(self.party, self.record) | views.lobby(self.record)


class HostLink(ScreenLink):
    role, is_host = "host", True


class GuestLink(PartyLink):
    role = "guest"

    def __init__(self, party: Party, guest: Guest) -> None:
        super().__init__(party, guest.link, 0 if len(party.runners) == 1 else guest.table, guest.name)
        self.guest, self.is_host, self.awaited = guest, guest.is_host, guest.awaited

    @property
    def _sees_every_table(self) -> bool:
        return self.is_host or not self.guest.side

    def _more(self) -> Json:
        own = {"side": self.guest.side, "watches": self.guest.watches, "team": self.guest.team}
        own["may_return"] = self.at is not None and seating.may_return(self.guest, self.runners[self.at])
        return (
            own | views.lobby(self.record) | ({} if self.record.tables else views.invitation(self.party, self.record))
        )

    def arrive(self) -> None:
        with self.party.changing() as record:
            for guest in record.guests:
                guest.awaited &= guest.link != self.secret


class ClaimLink(PartyLink):
    role = "claim"

    def __init__(self, party: Party, claim: Claim) -> None:
        super().__init__(party, claim.link)
        self._claim = claim

    def _more(self) -> Json:
        return {"name": self._claim.name, "ticket": self._claim.ticket}
