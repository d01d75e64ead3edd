"""Who has won how many of a run of rematches. It is kept by game, so that it outlasts a stop."""

from contextlib import suppress
from pathlib import Path

from msgspec import json

from ...base.files import data_folder, write_atomically
from ...base.i18n import Messages
from ...game.game import Game
from ...solo.keeping import Kept, decoded

_ = Messages(__file__)


class Tally(Kept):
    games: int = 0
    wins: dict[str, int] = {}  # noqa: RUF012

    def text(self) -> str:
        ranked = sorted(self.wins.items(), key=lambda item: -item[1])
        wins = ", ".join(f"{side} {wins}" for side, wins in ranked)
        return _("Games won, of {n}: {wins}.", n=self.games, wins=wins)

    def keep_for(self, rematch: Game) -> None:
        """A tally that cannot be kept starts again, which is no reason to stop a game."""
        with suppress(OSError):
            _path(rematch).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(_path(rematch), json.encode(self))


def tally_after(game: Game) -> Tally:
    """With this finished game counted. A shared win counts for each of its sides."""
    before = Tally()
    with suppress(OSError):
        before = decoded(_path(game).read_bytes(), Tally)[0]
    sides = [team.name for team in game.setup.teams]
    return Tally(games=before.games + 1, wins={one: before.wins.get(one, 0) + (one in game.winners) for one in sides})


def _path(game: Game) -> Path:
    return data_folder() / "rematches" / f"{game.id}.json"
