"""After a game of one person against bots: their record, and the command for the next level."""

from ..base.quoting import typed
from ..game.game import Game
from ..packs.finding import find_id
from ..packs.mixing import DEFAULT_PACK
from ..solo.record import LevelRecord


def record_lines(record: LevelRecord, game: Game) -> list[str]:
    lines = [record.text()]
    if level := record.next_level:
        lines += [record.advice(), "  " + typed("run", *_options(game, record.player, level))]
    return lines


def _options(game: Game, player: str, level: str) -> list[str]:
    """The same table. A game does not know where a pack's file was, so only packs that have an id here are named."""
    packs = [pack for pack in game.deck.packs if find_id(pack) and game.deck.packs != (DEFAULT_PACK,)]
    bots = [name for name in game.setup.seats if name != player]
    how = f"{game.registry.default_seat(bot=True)}:{level}"
    return [
        *(word for pack in packs for word in ("--pack", pack)),
        *("--players", ",".join([player, *bots])),
        *(word for name in bots for word in ("--seat", f"{name}={how}")),
    ]
