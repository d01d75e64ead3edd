"""The `bot` transport."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from fitzit import Desk, Messages, Seat, SetupError, Transport, View
from fitzit.moves import Move

from .levels import LEVELS, Level, level_named

if TYPE_CHECKING:
    from .player import Player

_ = Messages(__file__)


class Bots(Transport):
    name = "bot"
    automatic = True
    is_default_bot = True
    levels = tuple(LEVELS)

    @classmethod
    def level_of(cls, detail: str) -> str:
        level = level_named(detail)
        return level.name if level else detail

    def __init__(self, seats: Sequence[Seat], desk: Desk) -> None:
        super().__init__(seats, desk)
        self._levels: dict[str, Level] = {}
        for seat in seats:
            if not (level := level_named(seat.detail)):
                raise SetupError(
                    _("There is no bot level «{level}». Use bot:easy, bot:normal or bot:hard.", level=seat.detail)
                )
            self._levels[seat.name] = level
        cards = desk.deck.cards
        if desk.view(None).step == 1 and 2 * (scripted := sum([bool(card.when) for card in cards])) < len(cards):
            desk.warn(
                _(
                    "Only {n} of these {all} cards have a script. Bots will guess at the rest, and play them badly.",
                    n=scripted,
                    all=len(cards),
                )
            )

    @cached_property
    def _player(self) -> "Player":
        # The objects load when a bot first has to think, which keeps the start of a game quick.
        from .player import Player

        return Player(self.desk)

    def choose(self, seat: Seat, view: View) -> Move | None:
        return self._player.choose(view, self._levels[seat.name], seat.seed)
