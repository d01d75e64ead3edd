"""Serving a party until it is stopped."""

import gc
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from msgspec.structs import replace

from fitzit import FitzitError, Messages, say_json, speaking
from fitzit.commands import LANGUAGES, Asked, Stop, given_to, registry_for

from ..address import asked_address
from ..record import Record
from ..server import network
from ..server.site import Site
from . import opening
from .choices import choices
from .links import links_of
from .party import Party
from .terminal import Terminal

_ = Messages(__file__)


def host_party(
    asked: Asked, given: dict[str, str], *, save: Path | None, resume: str | None, adopt: bool, as_json: bool
) -> None:
    record, game = opening.new_party(asked, given, save) if resume is None else opening.resumed_party(resume)
    options = (given_to(game) if game else {}) | given
    address, stop = asked_address(options, replace(record.address, port=None)), Stop()
    with ExitStack() as stack:
        # The port comes first, so that a busy one leaves no game behind.
        listener = stack.enter_context(network.listen(address, record.address.port))
        stack.enter_context(_alone(record))
        record.address = replace(address, port=listener.getsockname()[1])
        if game:
            if not game.path:
                game = opening.begin(record, game, given)
            opening.seat_on_the_web(record, game, given, adopt)
        opening.follow_seats(record)
        record.save()
        _warm_up(record)
        site = Site(listener)
        party = Party(record, site, links_of)
        stack.enter_context(closing(party))
        stack.enter_context(closing(site))
        site.start()
        terminal = None if as_json else Terminal(party)
        if terminal:
            terminal.welcome()
        else:
            say_json(_listening(party))
        while not stop.asked:
            time.sleep(0.2)
            if terminal:
                terminal.look()
    if terminal:
        terminal.farewell()


@contextmanager
def _alone(record: Record) -> Iterator[None]:
    record.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    try:
        lock = FileLock(record.path.with_suffix(".lock")).acquire(timeout=0)
    except Timeout:
        raise FitzitError(_("This party is being served already, by another fitzit. Stop that one first.")) from None
    with lock:
        yield


def _warm_up(record: Record) -> None:
    """Load now what would otherwise hold up the first play, or every phone."""
    registry_for(()).judge("mesa", language=record.settings.language)
    for code in () if record.tables else LANGUAGES:
        with speaking(code):
            choices(record)
    gc.freeze()  # A full collection that walked the referee's objects would stall every table.


def _listening(party: Party) -> dict[str, object]:
    record, base = party.record, party.site.base(party.record.address)
    return {
        "event": "listening",
        "url": party.url,
        "screen": f"{base}/{record.screen}",
        "seats": {guest.name: f"{base}/{guest.link}" for guest in record.guests},
        "host": f"{base}/{record.host}",
    }
