"""A small note about each player, which outlasts the process but is no part of the game."""

from contextlib import suppress
from typing import Generic, TypeVar

import msgspec

from ..base.files import write_atomically
from ..game.game import Game
from .hosting import store_of

Note = TypeVar("Note")


class Memo(Generic[Note]):
    """A saved game's notes are kept in the data folder too, since each `fitzit move` is a new process.

    A note is not worth an error: one that cannot be read or written is forgotten.
    """

    def __init__(self, game: Game, file: str, kind: type[dict[str, Note]]) -> None:
        self._game, self._file, self._kind = game, file, kind
        self._notes: dict[str, Note] = {}

    def get(self, name: str) -> Note | None:
        if self._game.path:
            with suppress(OSError, ValueError, msgspec.MsgspecError):
                self._notes = msgspec.json.decode((store_of(self._game) / self._file).read_bytes(), type=self._kind)
        return self._notes.get(name)

    def set(self, name: str, note: Note | None) -> None:
        """Call `get` first, which reads the other players' notes."""
        if self._notes.get(name) == note:
            return
        if note is None:
            del self._notes[name]
        else:
            self._notes[name] = note
        if self._game.path:
            path = store_of(self._game) / self._file
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                write_atomically(path, msgspec.json.encode(self._notes), private=True)
