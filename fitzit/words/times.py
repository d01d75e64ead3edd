"""Time zones, and a moment as its reader would say it."""

import re
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from ..base.i18n import Messages
from ..model.letters import Pause

_ = Messages(__file__)

#: The zone of whoever sits at this computer.
LOCAL = "local"
_OFFSET = re.compile(r"(?:UTC|GMT)? ?([-+−])([01]?\d)(?::?([0-5]\d))?", re.IGNORECASE | re.ASCII)
_WIDEST = timedelta(hours=14)


def offset_of(zone: str) -> timedelta | None:
    """What `UTC-6` or `+05:30` adds to UTC. None for any other text."""
    if not (found := _OFFSET.fullmatch(zone)):
        return None
    size = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    return None if size > _WIDEST else size if found[1] == "+" else -size


def offset_text(offset: timedelta | None) -> str:
    if not offset:
        return "UTC"
    hours, minutes = divmod(int(abs(offset).total_seconds()) // 60, 60)
    return f"UTC{'+' if offset > timedelta() else '-'}{hours}" + (f":{minutes:02}" if minutes else "")


def zone_named(zone: str) -> tzinfo | None:
    """None if there is no such zone."""
    if (offset := offset_of(zone)) is not None:
        return timezone(offset)
    if zone != LOCAL and re.fullmatch(r"[\w+-]{1,30}(/[\w+-]{1,30}){0,2}", zone, re.ASCII):
        from zoneinfo import ZoneInfo

        with suppress(LookupError, ValueError, OSError):
            return ZoneInfo(zone)
    return None


def time_in(when: float, zone: str) -> datetime:
    """On this computer's clock, if the zone is not known."""
    return datetime.fromtimestamp(when, UTC).astimezone(zone_named(zone))


def time_text(when: float, zone: str, *, soon: bool = False) -> str:
    """A Unix time on the reader's clock, or else on the host's. One that is `soon` has seconds, and no day."""
    known, at = zone_named(zone), time_in(when, zone)
    text = f"{at:%H:%M:%S}" if soon else f"{_day(at)}, {at:%H:%M}"
    if not known and zone != LOCAL:
        return _("{when} (the host's time, {zone})", when=text, zone=offset_text(at.utcoffset()))
    # An offset knows nothing of daylight saving, so its reader is shown which one was used.
    return f"{text} ({offset_text(at.utcoffset())})" if isinstance(known, timezone) else text


def _day(at: datetime) -> str:
    weekday = _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[at.weekday()]
    months = _("January February March April May June July August September October November December").split()
    day = _("{weekday} {day} {month}", weekday=weekday, day=at.day, month=months[at.month - 1])
    return day if at.year == time.localtime().tm_year else _("{day} {year}", day=day, year=at.year)


def pause_text(pause: Pause, zone: str) -> str:
    if pause.until is None:
        return _("The table is paused until further notice.")
    return _("The table is paused until {when}.", when=time_text(pause.until, zone))
