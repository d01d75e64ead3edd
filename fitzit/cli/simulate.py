"""`fitzit simulate`."""

import secrets
import sys
from functools import partial
from typing import Any

import click
import msgspec

from ..base.errors import SetupError
from ..base.i18n import Messages
from ..host.seating import open_transport, seats_by_kind
from ..rules.setup import MOST_SIDES
from ..simulation import plan_from, simulate
from ..simulation.report import report
from .options import json_option
from .output import say, say_json, warn
from .setup_options import Asked, setup_options

_ = Messages(__file__)


@click.command(
    "simulate", help=_("Play bots against bots, with statistics. Every seat is a bot; by default there are four.")
)
@setup_options
@click.option(
    "--games", type=click.IntRange(1, 1_000_000), default=200, metavar="N", help=_("How many games. Default: 200.")
)
@click.option("--jobs", type=click.IntRange(1), metavar="N", help=_("How many cores to use. Default: all."))
@json_option
def command(games: int, jobs: int | None, as_json: bool, **setup: Any) -> None:
    asked = Asked(**setup)
    deck = asked.deck()
    asked.transport = asked.transport or asked.default_bot()
    if asked.names_nobody and asked.bots is None:
        asked.bots = MOST_SIDES
    game = asked.deal(deck, default_players=False)
    for kind, seats in seats_by_kind(game, None).items():
        if not kind.automatic:
            raise SetupError(
                _("Only bots can be simulated, and {name} plays by «{how}».", name=seats[0].name, how=kind.name)
            )
        open_transport(game, kind, seats, {}, False, warn)
    seed = secrets.randbelow(10**6) if asked.seed is None else asked.seed
    plan = plan_from(game, seed, asked.first, not asked.no_shuffle)
    summary = simulate(plan, games, by_card=as_json, jobs=jobs, progress=partial(_show_progress, games), warn=warn)
    if as_json:
        say_json(msgspec.json.decode(msgspec.json.encode(summary)))
    else:
        say(report(summary))


def _show_progress(games: int, done: int) -> None:
    line = _("{done} of {games} games", done=done, games=games)
    if sys.stderr.isatty():
        print(f"\r{line if done < games else ' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
    elif games >= 1000 and done % (games // 200 * 20) == 0:
        warn(line)
