"""`fitzit games`."""

from datetime import datetime
from pathlib import Path
from typing import Any

import click

from ..base.errors import FitzitError
from ..base.files import describe_os_error
from ..base.i18n import Messages
from ..game.reopening import open_game
from ..game.saves import saved_games
from ..host.pausing import pause_of
from ..words.json_view import pause_json
from ..words.narration import listing
from ..words.times import LOCAL, time_text
from .options import json_option, lang_option
from .output import say, say_json
from .sitting import short_name

_ = Messages(__file__)


@click.command("games", help=_("List the saved games, the latest first."))
@json_option
@lang_option
def command(as_json: bool, lang: str | None) -> None:
    games = [_summary(path) for path in saved_games()]
    if as_json:
        say_json({"games": games})
        return
    for game in games:
        say(f"{game['name']}  ({game.get('changed', '')[:16].replace('T', ' ')})\n    {_standing(game)}")
    if not games:
        say(_("There are no saved games yet. Start one: fitzit run"))
    elif any(game.get("waiting_for") for game in games):
        say("\n" + _("To go on with one: fitzit resume GAME"))


def _summary(path: Path) -> dict[str, Any]:
    """One game's entry in the list. One that does not open is listed with its problem."""
    summary: dict[str, Any] = {"name": short_name(path), "path": str(path)}
    try:
        summary["changed"] = datetime.fromtimestamp(path.stat().st_mtime).astimezone().isoformat(timespec="seconds")
        game = open_game(path)
    except (FitzitError, OSError) as error:
        return summary | {"problem": describe_os_error(error) if isinstance(error, OSError) else str(error)}
    view = game.view()
    return summary | {
        "sides": [side.name for side in view.sides],
        "turn": view.turn,
        "phase": view.phase,
        "waiting_for": view.waiting_for,
        "winners": view.winners,
        **pause_json(pause_of(game)),
    }


def _standing(game: dict[str, Any]) -> str:
    if "problem" in game:
        return str(game["problem"])
    if winners := game["winners"]:
        state = _.plural("over: {who} won", "over: {who} won", len(winners), who=listing(winners))
    else:
        state = _("turn {turn}, waiting for {who}", turn=game["turn"], who=listing(game["waiting_for"]))
    if (pause := game.get("pause")) and pause["until"]:
        until = datetime.fromisoformat(pause["until"]).timestamp()
        state += " · " + _("paused until {when}", when=time_text(until, LOCAL))
    elif pause:
        state += " · " + _("paused")
    return f"{', '.join(game['sides'])} · {state}"
