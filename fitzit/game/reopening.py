"""Opening a saved game."""

from collections.abc import Mapping
from pathlib import Path

from ..base.i18n import Messages
from ..plugin.registry import Registry
from .game import Game, read_on
from .journal import Damaged, Journal
from .plausibility import NONSENSE

_ = Messages(__file__)


def open_game(path: Path | str, plugins: Mapping[str, object] | None = None) -> Game:
    """Open a saved game. It writes nothing and runs no plugin. `plugins` are as for `new_game`."""
    game = open_at_start(Path(path), plugins)
    for _line, _record in read_on(game):
        pass
    return game


def open_at_start(path: Path, plugins: Mapping[str, object] | None = None) -> Game:
    """A saved game as it was dealt. `read_on` takes it through its records."""
    journal = Journal(path)
    start = journal.read_start()
    try:
        start.check()
        return Game(start, journal, Registry(start.setup.plugins, plugins) if plugins else None)
    except NONSENSE as error:
        raise Damaged(path, 1, _("this deal cannot have happened")) from error
