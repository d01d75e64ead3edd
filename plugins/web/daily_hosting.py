"""Serving the daily puzzle alone, until it is stopped."""

import time
from collections.abc import Mapping
from contextlib import closing
from datetime import date

from fitzit import Messages, language, say_drawn, say_json
from fitzit.commands import Daily, Stop

from .address import asked_address
from .daily import ADDRESS, DailyLink
from .party.terminal import qr_lines
from .server import network
from .server.site import Site

_ = Messages(__file__)


def host_daily(given: Mapping[str, str], other_day: date | None, *, as_json: bool) -> None:
    address, stop = asked_address(given), Stop()
    Daily(other_day or date.today())  # A fault shows here rather than on a phone, and the first phone does not wait.
    with network.listen(address) as listener, closing(Site(listener)) as site:
        site.offer(ADDRESS, {ADDRESS: DailyLink(language(), other_day)})
        url = f"{site.base(address)}/{ADDRESS}"
        site.start()
        if as_json:
            say_json({"event": "listening", "url": url})
        else:
            invitation = _("Scan the code with a phone on this Wi-Fi, or open:")
            say_drawn("\n".join([*qr_lines(url), invitation, url, _("Each phone keeps its own streak. Ctrl-C stops.")]))
        while not stop.asked:
            time.sleep(0.2)
