"""What a host keeps about a game, in the data folder. None of it travels with the game file."""

import secrets
from pathlib import Path

import msgspec
from msgspec import Struct, field

from .errors import FitzitError
from .files import data_folder, write_atomically
from .game import Game
from .i18n import Messages
from .transport import Receipt

_ = Messages(__file__)

FORMAT = 1
DEFAULT_WINDOW = 12 * 3600.0


class Post(Struct):
    """What one seat has been sent and is owed, and its clock.

    `asked_at` is the step of the question that it was last told of, and `since` when that reached it.
    """

    how: str = ""
    seen: int = 0
    receipts: list[Receipt] = []
    asked_at: int = 0
    since: float | None = None
    reminded: float | None = None
    hints: tuple[int, int] = (0, 0)


class Hosting(Struct):
    """`window` and `deadline` are in seconds, or None for off. `answered` holds the keys of letters that were."""

    path: str
    options: dict[str, str] = {}
    window: float | None = DEFAULT_WINDOW
    deadline: float | None = None
    secret: str = field(default_factory=lambda: secrets.token_hex(32))
    posts: dict[str, Post] = {}
    answered: set[str] = set()
    format: int = FORMAT


def store_of(game: Game) -> Path:
    return data_folder() / "hosted" / game.id


def read_hosting(game: Game) -> Hosting | None:
    """This computer's record of the game, whichever copy of it that is for."""
    path = store_of(game) / "host.json"
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=dict).get("format", FORMAT) != FORMAT:
            raise FitzitError(_("{path} was written by a newer fitzit. Upgrade fitzit to host this game.", path=path))
        return msgspec.json.decode(data, type=Hosting)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except msgspec.MsgspecError as error:
        raise FitzitError(
            _("{path} is damaged. Delete it, and host the game again with --adopt.", path=path)
        ) from error


def hosting_of(game: Game) -> Hosting | None:
    """The record, if this very file is the hosted one. A game that was moved still is; a copy of it is not."""
    hosting = read_hosting(game) if game.path else None
    if hosting and game.path:
        here = str(game.path.resolve())
        if hosting.path != here and Path(hosting.path).exists():
            return None
        hosting.path = here
    return hosting


def write_hosting(game: Game, hosting: Hosting) -> None:
    store = store_of(game)
    store.mkdir(parents=True, exist_ok=True, mode=0o700)
    write_atomically(store / "host.json", msgspec.json.encode(hosting), private=True)
