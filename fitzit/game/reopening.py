"""Opening a saved game."""

from collections.abc import Mapping
from pathlib import Path

from ..base.i18n import Messages
from ..plugin.registry import Registry
from .game import Game
from .journal import Damaged, Journal
from .plausibility import NONSENSE

_ = Messages(__file__)


def open_game(path: Path | str, plugins: Mapping[str, object] | None = None) -> Game:
    """Open a saved game. It writes nothing and runs no plugin. `plugins` are as for `new_game`."""
    game = open_at_start(Journal(Path(path)), plugins)
    for _line, _record in game.read_on():
        pass
    return game


def open_at_start(journal: Journal, plugins: Mapping[str, object] | None = None) -> Game:
    """A saved game as it was dealt. `Game.read_on` takes it through its records."""
    start = journal.read_start()
    try:
        start.check()
        return Game(start, journal, Registry(start.setup.plugins, plugins) if plugins else None)
    except NONSENSE as error:
        raise Damaged(journal.path, 1, _("this deal cannot have happened")) from error
