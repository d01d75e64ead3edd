"""Saving a new game under a name that nobody chose."""

import os
from collections.abc import Iterator
from pathlib import Path

from ..base.errors import FitzitError
from ..game.game import Game
from .hosting_options import begin


def begin_at_first_free(game: Game, paths: Iterator[Path], given: dict[str, str]) -> Game:
    """Another fitzit may take a name between the look and the save. Then the next one serves."""
    while True:
        path = next(path for path in paths if not os.path.lexists(path))
        try:
            return begin(game, path, given)
        except FitzitError:
            if not os.path.lexists(path):
                raise
