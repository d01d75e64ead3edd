"""The options that reach outside the game file, and starting a game that may use them."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from ..base.errors import SetupError
from ..base.i18n import Messages
from ..base.text import clean
from ..game.game import Game
from ..game.journal import refuse_to_overwrite
from ..game.saves import remember
from ..game.starting import saved
from ..host.hosting import Hosting, Post, read_hosting, write_hosting
from ..host.seating import check_seats, remote_people
from .output import warn

_ = Messages(__file__)
F = TypeVar("F", bound=Callable[..., Any])

PLACES = ("folder", "maildir", "mail")
MOST_DAYS = 3650
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}

_OPTIONS = [
    click.option("--folder", type=click.Path(), metavar=_("FOLDER"), help=_("Where file seats have their folders.")),
    click.option("--maildir", type=click.Path(), metavar=_("FOLDER"), help=_("Local mailboxes for email seats.")),
    click.option("--mail", type=click.Path(), metavar=_("SETTINGS.toml"), help=_("A mail account for email seats.")),
    click.option(
        "--window", metavar=_("TIME"), help=_("Time to challenge a play: 90s, 30m, 12h, 3d or off. Default: 12h.")
    ),
    click.option("--deadline", metavar=_("TIME"), help=_("Time for any other answer. Default: off.")),
]

adopt_option = click.option("--adopt", is_flag=True, help=_("Host a game that was made elsewhere, or a copy of one."))


def hosting_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def take_hosting_options(values: dict[str, Any]) -> dict[str, str]:
    """Remove this module's options from a command's keyword arguments, and return those that were given."""
    given = {name: value for name in (*PLACES, "window", "deadline") if (value := values.pop(name)) is not None}
    # Bad usage is told once, before any game is touched.
    for name in given.keys() - set(PLACES):
        duration(given[name])
    if "maildir" in given and "mail" in given:
        raise SetupError(_("Choose one of --maildir and --mail."))
    return given


def duration(text: str) -> float | None:
    if text.strip().lower() in ("off", "no"):
        return None
    if found := re.fullmatch(r"(\d{1,6}(?:[.,]\d+)?) ?([smhd])", text.strip().lower()):
        if (seconds := float(found[1].replace(",", ".")) * _SECONDS[found[2]]) > MOST_DAYS * _SECONDS["d"]:
            raise SetupError(_("«{text}» is over {most} days. For no limit, write off.", text=text, most=MOST_DAYS))
        return seconds
    raise SetupError(_("«{text}» is not a length of time. Write it as 90s, 30m, 12h, 3d or off.", text=clean(text)))


def planned_hosting(game: Game, path: Path, given: dict[str, str], hows: Mapping[str, str] | None = None) -> Hosting:
    """The host's record with these options over any earlier ones, checked against every seat and not yet written."""
    hosting = read_hosting(game.id) or Hosting("")
    earlier = hosting.path, hosting.options.copy(), hosting.window, hosting.deadline
    hosting.path = str(path.resolve())
    if "maildir" in given or "mail" in given:
        hosting.options = {name: value for name, value in hosting.options.items() if not name.startswith("mail")}
    hosting.options |= {name: str(Path(given[name]).expanduser().resolve()) for name in PLACES if name in given}
    if "window" in given:
        hosting.window = duration(given["window"])
    if "deadline" in given:
        hosting.deadline = duration(given["deadline"])
    if earlier != (hosting.path, hosting.options, hosting.window, hosting.deadline):
        # Everyone is told afresh, and has their whole time from then.
        hosting.posts = {name: Post(post.how, receipts=post.receipts) for name, post in hosting.posts.items()}
    check_seats(game, hosting, hows or game.seats)
    return hosting


def begin(game: Game, path: Path, given: dict[str, str]) -> Game:
    """Save a game that has just been dealt, and host it if it has remote seats. A bad setup leaves no file."""
    refuse_to_overwrite(path)
    hosting = planned_hosting(game, path, given)
    if remote_people(game):
        write_hosting(game, hosting)
    else:
        warn_if_unused(given)
    game = saved(game, path)
    game.warn = warn
    remember(path)
    return game


def warn_if_unused(given: dict[str, str]) -> None:
    if flags := " ".join(f"--{name}" for name in given):
        warn(_("No seat plays by file or email, so these do nothing: {flags}", flags=flags))
