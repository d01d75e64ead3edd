"""What the table last asked a player about their own words, so that «sí» or «taza» can answer it."""

from msgspec import Struct

from ..game.game import Game
from ..model import moves as mv
from ..words.mending import mendings
from ..words.notation import write
from ..words.reading import Reading
from .memo import Memo


class Loose(Struct, frozen=True):
    """A line that made no move. It can be answered for as long as the game's question is the one at `asked_at`.

    `unread` is its text, if it may have been an answer to the open play.
    """

    asked_at: int
    chat: bool
    offers: tuple[str, ...]
    draft: mv.Play | None
    unread: str

    @property
    def reading(self) -> Reading:
        return Reading("talk" if self.chat else "unclear", offers=self.offers, draft=self.draft)


class Conversation:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._loose = Memo(game, "asked.json", dict[str, Loose])

    def loose_end(self, name: str) -> Loose | None:
        loose = self._loose.get(name)
        return loose if loose and loose.asked_at == self._game.asked_at else None

    def leave(self, name: str, reading: Reading | None, unread: str = "") -> None:
        if reading:
            chat = reading.kind != "unclear"
            self._loose.set(name, Loose(self._game.asked_at, chat, reading.offers, reading.draft, unread))
        else:
            self._loose.set(name, None)


def mended(game: Game, name: str, move: mv.Move, *, hold: bool) -> tuple[str, ...]:
    """The nearest lines to a refused move that the rules would take."""
    view = (hold and game.early(name).ahead) or game.view(name)
    tries = (other for other in dict.fromkeys(mendings(move, view)) if other != move)
    return tuple(write(other) for other in tries if game.allows(name, other, hold=hold))
