"""The options that reach outside the game file, and starting a game that may use them."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ..errors import SetupError
from ..game import Game
from ..hosting import Hosting, read_hosting, write_hosting
from ..i18n import Messages
from ..journal import refuse_to_overwrite
from ..saves import remember
from ..seating import has_remote_seats, open_transport, seats_by_kind
from ..starting import saved
from ..text import clean
from .output import warn

_ = Messages(__file__)
F = TypeVar("F", bound=Callable[..., Any])

PLACES = ("folder", "maildir", "mail")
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


def hosting_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def take_hosting_options(values: dict[str, Any]) -> dict[str, str]:
    """Remove this module's options from a command's keyword arguments, and return those that were given."""
    return {name: value for name in (*PLACES, "window", "deadline") if (value := values.pop(name)) is not None}


def duration(text: str) -> float | None:
    if text.strip().lower() in ("off", "no"):
        return None
    if found := re.fullmatch(r"(\d{1,6}) ?([smhd])", text.strip().lower()):
        return float(int(found[1]) * _SECONDS[found[2]])
    raise SetupError(_("«{text}» is not a length of time. Write it as 90s, 30m, 12h, 3d or off.", text=clean(text)))


def planned_hosting(game: Game, path: Path, given: dict[str, str]) -> Hosting:
    """The host's record with these options over any earlier ones, checked against every seat and not yet written."""
    hosting = read_hosting(game) or Hosting("")
    hosting.path = str(path.resolve())
    if "maildir" in given and "mail" in given:
        raise SetupError(_("Choose one of --maildir and --mail."))
    if "maildir" in given or "mail" in given:
        hosting.options = {name: value for name, value in hosting.options.items() if not name.startswith("mail")}
    hosting.options |= {name: str(Path(given[name]).expanduser().resolve()) for name in PLACES if name in given}
    if "window" in given:
        hosting.window = duration(given["window"])
    if "deadline" in given:
        hosting.deadline = duration(given["deadline"])
    for kind, seats in seats_by_kind(game, hosting).items():
        open_transport(game, kind, seats, hosting.options, True, lambda message: None)
    return hosting


def begin(game: Game, path: Path, given: dict[str, str]) -> Game:
    """Save a game that has just been dealt, and host it if it has remote seats. A bad setup leaves no file."""
    refuse_to_overwrite(path)
    hosting = planned_hosting(game, path, given)
    if has_remote_seats(game):
        write_hosting(game, hosting)
    elif given:
        warn(
            _(
                "No seat plays by file or email, so these do nothing: {flags}",
                flags=" ".join(f"--{name}" for name in given),
            )
        )
    game = saved(game, path)
    game.warn = warn
    remember(path)
    return game
