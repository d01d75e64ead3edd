"""What a host keeps about a game, in the data folder. None of it travels with the game file."""

import re
import secrets
from pathlib import Path

import msgspec
from msgspec import Struct, field

from ..base.errors import FitzitError
from ..base.files import data_folder, write_atomically
from ..base.i18n import Messages
from ..game.game import Game
from ..game.reopening import open_game
from ..model.letters import Pause, Receipt

_ = Messages(__file__)

FORMAT = 2
DEFAULT_WINDOW = 12 * 3600.0


class Post(Struct):
    """What one seat has been sent and is owed, and its clock.

    `asked_at` is the step of the question that it was last told of, and `since` when that reached it.
    `pause` is the one that it was last told of. `retell` is set when its times must be given in another zone.
    """

    how: str = ""
    seen: int = 0
    receipts: list[Receipt] = []
    asked_at: int = 0
    since: float | None = None
    reminded: float | None = None
    pause: Pause | None = None
    retell: bool = False


class Hosting(Struct):
    """`window` and `deadline` are in seconds, or None for off. `answered` holds the keys of the letters taken.

    `zones` are the time zones that the host gave, by person, and under "" for everyone else. `learnt_zones` are
    those that people's own letters showed.
    """

    path: str
    options: dict[str, str] = {}
    window: float | None = DEFAULT_WINDOW
    deadline: float | None = None
    secret: str = field(default_factory=lambda: secrets.token_hex(32))
    posts: dict[str, Post] = {}
    answered: set[str] = set()
    format: int = FORMAT
    pause: Pause | None = None
    zones: dict[str, str] = {}
    learnt_zones: dict[str, str] = {}


def store_of(game: Game) -> Path:
    """The private folder that this computer keeps for a game. It may not exist yet."""
    return _store(game.id)


def _store(game_id: str) -> Path:
    return data_folder() / "hosted" / game_id


def read_hosting(game_id: str) -> Hosting | None:
    """This computer's record of a game. It may be for another copy of the file: see `hosting_of`."""
    path = _store(game_id) / "host.json"
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Format).format > FORMAT:
            raise FitzitError(_("{path} was written by a newer fitzit. Upgrade fitzit to host this game.", path=path))
        return msgspec.json.decode(data, type=Hosting)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise FitzitError(
            _("{path} is damaged. Delete it, and host the game again with --adopt.", path=path)
        ) from error


class _Format(Struct):
    format: int = FORMAT


def hosting_of(game: Game) -> Hosting | None:
    """The record, if this very file is the hosted one. A game that was moved still is; a copy of it is not."""
    hosting = read_hosting(game.id) if game.path else None
    if hosting and game.path and hosting.path != (here := str(game.path.resolve())):
        if _open_hosted(hosting, game.id):
            return None
        hosting.path = here
        write_hosting(game, hosting)
    return hosting


def _open_hosted(hosting: Hosting, game_id: str) -> Game | bool:
    """The game at the record's path: False if it is gone from there, and True if that cannot be told."""
    try:
        game = open_game(hosting.path)
    except (FileNotFoundError, NotADirectoryError):
        return False
    except (OSError, FitzitError):
        return True
    return game.id == game_id and game


def may_go_on(game_id: str) -> bool:
    """False only if this computer hosted that game, and it is over or its file is gone."""
    try:
        hosting = read_hosting(game_id) if re.fullmatch("[0-9a-f]{32}", game_id) else None
    except FitzitError:
        return True
    game = _open_hosted(hosting, game_id) if hosting else True
    return not game.over if isinstance(game, Game) else game


def write_hosting(game: Game, hosting: Hosting) -> None:
    hosting.format = FORMAT
    try:
        data = msgspec.json.encode(hosting)
    except UnicodeEncodeError as error:
        raise FitzitError(
            _("The path {path} has letters that cannot be read. Rename it.", path=error.object)
        ) from error
    store = store_of(game)
    store.mkdir(parents=True, exist_ok=True, mode=0o700)
    write_atomically(store / "host.json", data, private=True)
