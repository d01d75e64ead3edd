"""The `bot` transport."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fitzit import Desk, Messages, Seat, SetupError, Transport, View, events
from fitzit.moves import Move, Say

from .characters import NAMES, character_of, lines_of
from .levels import LEVELS, Level, level_named

if TYPE_CHECKING:
    from .player import Player

_ = Messages(__file__)


class Bots(Transport):
    name = "bot"
    automatic = True
    is_default_bot = True
    levels = tuple(LEVELS)
    names = NAMES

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
                    _(
                        "There is no bot level «{level}». Use bot:easy, bot:casual, bot:normal or bot:hard.",
                        level=seat.detail,
                    )
                )
            self._levels[seat.name] = level
        self._characters = {seat.name: character_of(seat, seats[0].seed + place) for place, seat in enumerate(seats)}
        self._players: dict[str, Player] = {}
        cards, view = desk.deck.cards, desk.view(None)
        self._has_company = len(seats) < sum(len(side.members) for side in view.sides)
        if view.step == 1 and 2 * (scripted := sum([bool(card.when) for card in cards])) < len(cards):
            desk.warn(
                _(
                    "Only {n} of these {all} cards have a script or examples. Bots will guess at the rest, "
                    "and play them badly. To mend that: fitzit pack teach",
                    n=scripted,
                    all=len(cards),
                )
            )

    def choose(self, seat: Seat, view: View) -> Move | None:
        character = self._characters[seat.name]
        if self._has_company and _has_yet_to_greet(seat, view):
            return Say(lines_of(character).greeting)
        if seat.name not in self._players:
            # The objects load when a bot first has to think, which keeps the start of a game quick.
            from .player import Player

            self._players[seat.name] = Player(self.desk, self._levels[seat.name], character, seat.seed)
        return self._players[seat.name].choose(view)


def _has_yet_to_greet(seat: Seat, view: View) -> bool:
    """A bot introduces itself as its first turn begins."""
    if view.phase != "play" or view.turn > len(view.sides):
        return False
    return not any(isinstance(event, events.Said) and event.speaker == seat.name for event in view.history)
