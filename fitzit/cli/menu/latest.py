"""What the latest saves suggest: a game to go on with, and who last played alone."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...base.errors import FitzitError
from ...game.game import Game
from ...game.reopening import open_game
from ...game.saves import saved_games
from ...plugin.registry import registry_for
from ...plugin.transport import kind_name
from ..bot_words import bots_in
from .handing_over import HandOver

# Opening every save would make the menu slower with each game played.
_MOST_OPENED = 5


class Unfinished(NamedTuple):
    game: Game
    hand_over: HandOver


def recent_games() -> list[Game]:
    """The latest first. `fitzit games` is the place to hear of one that does not open."""
    games = []
    for path in saved_games()[:_MOST_OPENED]:
        with suppress(FitzitError, OSError):
            games.append(open_game(path))
    return games


def unfinished(recent: Sequence[Game]) -> Unfinished | None:
    """The latest that was being played in one room, at the keyboard or on phones."""
    known = registry_for(()).transports()
    for game in recent:
        if game.over or game.setup.by_post:
            continue
        kinds = [known[name] for name in map(kind_name, game.seats.values()) if name in known]
        if any(kind.is_keyboard for kind in kinds):
            return Unfinished(game, HandOver("resume", (str(game.path),)))
        if any(kind.answers_at_once for kind in kinds):
            return Unfinished(game, HandOver("party", (f"--resume={game.path}",)))
    return None


def lone_player(recent: Sequence[Game]) -> tuple[str, str]:
    """The name and the bot's level in the latest game of one person against bots. Either may be empty."""
    for game in recent:
        bots = {name: bot for name, how in game.setup.seats.items() if (bot := bots_in(how))}
        people = [name for name in game.setup.seats if name not in bots]
        if len(people) == 1 and bots:
            return people[0], next(iter(bots.values())).level
    return "", ""
