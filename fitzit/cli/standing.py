"""Telling whoever holds a game what to do next."""

from ..game import Game
from ..narration import question


def next_step(game: Game, mover: str | None = None) -> str:
    return question(game.view())
