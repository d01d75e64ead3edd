"""Web seats under `serve` and `run`: a link for each seat and one for the screen, with no lobby and no host's page."""

from collections.abc import Sequence

from msgspec import json
from msgspec.structs import replace

from fitzit import Desk, Messages, Seat, say_drawn, say_json, speaking

from .address import asked_address
from .live.link import Link
from .live.table import LiveTable
from .record import Guest, Record, TableRecord, record_of
from .server.site import site_at

_ = Messages(__file__)


class SeatLink(Link):
    """A seat's link, or the screen's if it has no name. It ends when its game is no longer served."""

    @property
    def ended(self) -> bool:
        return bool(self.live and self.live.abandoned)


def serve(live: LiveTable, seats: Sequence[Seat], desk: Desk) -> None:
    """Offer the links, and tell the host of them when they are new. They are those of any party that had this game."""
    record = record_of(desk.game_id) or Record(tables=[TableRecord(desk.game_id)])
    on_disk = json.encode(record) if record.guests else b""
    with speaking(desk.host_language):
        address = asked_address(desk.options, replace(record.address, port=None))
        site = site_at(address, record.address.port)
    record.address = replace(address, port=site.port)
    secrets = {seat.name: _guest_at(seat, record, desk).link for seat in seats}
    if json.encode(record) != on_disk:
        record.save()
    links: dict[str, Link] = {secret: SeatLink(live, name) for name, secret in secrets.items()}
    site.offer(desk.game_id, links | {record.screen: SeatLink(live)})
    base = site.base(address)
    site.start()
    listening = {"event": "listening", "url": f"{base}/{record.screen}", "screen": f"{base}/{record.screen}"}
    urls = {name: f"{base}/{secret}" for name, secret in secrets.items()}
    if live.announced != (news := (base, urls)):
        live.announced = news
        if desk.options.get("json"):
            say_json({**listening, "seats": urls, "game": desk.title})
        else:
            _tell(desk, urls, listening["screen"])


def _guest_at(seat: Seat, record: Record, desk: Desk) -> Guest:
    if not (guest := record.guest(seat.name)):
        table = next((number for number, one in enumerate(record.tables) if one.game_id == desk.game_id), None)
        record.guests.append(guest := Guest(seat.name, table=table, side=seat.side))
    guest.follow_seat(seat.detail, desk.view(None))
    return guest


def _tell(desk: Desk, urls: dict[str, str], screen: str) -> None:
    with speaking(desk.host_language):
        lines = [_("The links of {game}. Send each player their own, and no other:", game=desk.title)]
        lines += [f"  {name}: {url}" for name, url in urls.items()]
        lines.append("  " + _("To watch: {link}", link=screen))
    # A game at the keyboard clears the screen, and shows only the warnings again.
    for line in lines:
        (desk.warn if "screen" in desk.options else say_drawn)(line)
