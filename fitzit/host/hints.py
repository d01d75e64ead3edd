"""Hints, which say more each time that a player asks about the same question."""

from ..game.game import Game
from .memo import Memo


class Hints:
    def __init__(self, game: Game) -> None:
        self._game = game
        #: For each person, the step of the question that they last asked about, and how many times they did.
        self._counts = Memo(game, "hints.json", dict[str, tuple[int, int]])

    def next_for(self, name: str) -> str:
        game = self._game
        asked_at, times = self._counts.get(name) or (0, 0)
        level = times + 1 if asked_at == game.asked_at else 1
        self._counts.set(name, (game.asked_at, level))
        return game.registry.hint(game.view(name), level)
