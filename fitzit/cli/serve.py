"""`fitzit serve`."""

import re
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

import click

from ..base.errors import SetupError
from ..base.i18n import Messages
from ..host.clock import duration
from .hosted_game import HostedGame
from .hosting_options import HostingCommand, adopt_option
from .options import json_option, lang_option
from .output import say, warn
from .saved_game import games_argument
from .stopping import Stop

_ = Messages(__file__)


@click.command(
    "serve",
    cls=HostingCommand,
    help=_("Host games until stopped: take moves, run the bots and the clocks, and send views."),
)
@games_argument
@click.option("--interval", default="2s", metavar=_("TIME"), help=_("Time between two looks. Default: 2s."))
@adopt_option
@json_option
@lang_option
def command(
    names: tuple[str, ...], interval: str, adopt: bool, as_json: bool, lang: str | None, given: dict[str, str]
) -> None:
    seconds, stop = _seconds(interval), Stop()
    woken: SimpleQueue[HostedGame] = SimpleQueue()
    options = {"patient": "yes", "serving": "yes", **({"json": "yes"} if as_json else {})}
    games = {HostedGame(name, given, adopt, options, woken.put): "" for name in dict.fromkeys(names)}
    # With --json, standard output is for the transports' lines alone.
    tell = warn if as_json else say
    tell(_.plural("Hosting {n} game. Ctrl-C stops.", "Hosting {n} games. Ctrl-C stops.", len(games)))
    try:
        for game in _in_turn(list(games), woken, seconds, stop):
            game.tick()
            if game.headline not in ("", games[game]):
                games[game] = game.headline
                tell(f"{time.strftime('%Y-%m-%d %H:%M')} {game.headline}")
    finally:
        for game in games:
            game.close()
    tell(_("Stopped. Moves that come now will wait."))


def _in_turn(
    games: list[HostedGame], woken: SimpleQueue[HostedGame], seconds: float, stop: Stop
) -> Iterator[HostedGame]:
    """Every game, with a rest after the last. One that has a letter does not wait for its turn."""
    left, rested = deque(games), 0.0
    while not stop.asked:
        with suppress(Empty):
            yield woken.get(timeout=0 if left else max(0, min(rested - time.monotonic(), 0.2)))
        if not left and time.monotonic() >= rested:
            left.extend(games)
        if left and not stop.asked:
            yield left.popleft()
            rested = time.monotonic() + seconds


def _seconds(interval: str) -> float:
    seconds = float(interval) if re.fullmatch(r"\d{1,6}(\.\d+)?", interval) else duration(interval)
    if not seconds:
        raise SetupError(_("--interval takes a length of time above zero, such as 2s or 5m."))
    return seconds
