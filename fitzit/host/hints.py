"""Hints, which say more each time that a player asks about the same question."""

from contextlib import suppress

import msgspec

from ..base.files import write_atomically
from ..game.game import Game
from .hosting import store_of

#: For each person, the step of the question that they last asked about, and how many times they did.
Counts = dict[str, tuple[int, int]]


class Hints:
    """A saved game's counts are kept in the data folder too, since each `fitzit move` is a new process."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._counts: Counts = {}

    def next_for(self, name: str) -> str:
        game = self._game
        path = store_of(game) / "hints.json" if game.path else None
        # A count is not worth an error: at worst a hint is given again.
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            self._counts = msgspec.json.decode(path.read_bytes(), type=Counts) if path else self._counts
        asked_at, times = self._counts.get(name, (0, 0))
        level = times + 1 if asked_at == game.asked_at else 1
        self._counts[name] = game.asked_at, level
        if path:
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                write_atomically(path, msgspec.json.encode(self._counts), private=True)
        return game.registry.hint(game.view(name), level)
