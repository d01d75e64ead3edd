"""`fitzit serve`."""

import re
import signal
import time

import click

from ..base.errors import SetupError
from ..base.i18n import Messages
from ..host.clock import duration
from .hosted_game import HostedGame
from .hosting_options import HostingCommand, adopt_option
from .options import lang_option
from .output import say
from .saved_game import games_argument

_ = Messages(__file__)


class Stop:
    """Notes Ctrl-C or SIGTERM, so that the round in hand can end. A second one stops at once, and loses nothing."""

    def __init__(self) -> None:
        self.asked = False
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._ask)

    def _ask(self, *signalled: object) -> None:
        if self.asked:
            raise KeyboardInterrupt
        self.asked = True

    def sleep(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while not self.asked and (left := end - time.monotonic()) > 0:
            time.sleep(min(left, 0.2))


@click.command(
    "serve",
    cls=HostingCommand,
    help=_("Host games until stopped: take moves, run the bots and the clocks, and send views."),
)
@games_argument
@click.option("--interval", default="2s", metavar=_("TIME"), help=_("Time between two looks. Default: 2s."))
@adopt_option
@lang_option
def command(names: tuple[str, ...], interval: str, adopt: bool, lang: str | None, given: dict[str, str]) -> None:
    seconds, stop = _seconds(interval), Stop()
    games = {HostedGame(name, given, adopt, {"patient": "yes"}): "" for name in dict.fromkeys(names)}
    say(_.plural("Hosting {n} game. Ctrl-C stops.", "Hosting {n} games. Ctrl-C stops.", len(games)))
    try:
        while not stop.asked:
            for game, told in games.items():
                if stop.asked:
                    break
                game.tick()
                if game.headline not in ("", told):
                    games[game] = game.headline
                    say(f"{time.strftime('%Y-%m-%d %H:%M')} {game.headline}")
            stop.sleep(seconds)
    finally:
        for game in games:
            game.close()
    say(_("Stopped. Moves that come now will wait."))


def _seconds(interval: str) -> float:
    seconds = float(interval) if re.fullmatch(r"\d{1,6}(\.\d+)?", interval) else duration(interval)
    if not seconds:
        raise SetupError(_("--interval takes a length of time above zero, such as 2s or 5m."))
    return seconds
