"""A lone player's record against each level of bot, and the level to try next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct, json

from ..base.files import data_folder, describe_os_error, write_atomically
from ..base.i18n import Messages
from ..base.text import fold
from ..game.game import Game
from ..model import events
from ..plugin.transport import Transport, kind_name
from .keeping import Kept, decoded, opened

_ = Messages(__file__)

#: So many wins in the last games at a level suggest the next one up, and so many losses in a row the next one down.
WINS, OF_THE_LAST, LOSSES = 3, 4, 3

Outcome = Literal["won", "lost", "shared"]


class _Match(Struct, frozen=True):
    game: str
    player: str
    level: str
    outcome: Outcome


class _Record(Kept):
    matches: list[_Match] = []  # noqa: RUF012


class LevelRecord(NamedTuple):
    """How `player` has done against `level`, oldest game first. `levels` are all that there are, weakest first."""

    player: str
    level: str
    outcomes: tuple[Outcome, ...]
    levels: tuple[str, ...]

    @property
    def next_level(self) -> str | None:
        """The level to suggest, if it is time for another."""
        at = self.levels.index(self.level)
        if self.outcomes[-1] == "won" and self.outcomes[-OF_THE_LAST:].count("won") >= WINS:
            at += 1
        elif self.outcomes[-LOSSES:] == ("lost",) * LOSSES:
            at -= 1
        return self.levels[at] if 0 <= at < len(self.levels) and self.levels[at] != self.level else None

    def text(self) -> str:
        won, lost, shared = map(self.outcomes.count, ("won", "lost", "shared"))
        counts = [_.plural("{n} win", "{n} wins", won), _.plural("{n} loss", "{n} losses", lost)]
        counts += [_.plural("{n} tie", "{n} ties", shared)] if shared else []
        return _("Against the {level} bot: {counts}.", level=_level_name(self.level), counts=", ".join(counts))

    def advice(self) -> str:
        """It is empty while there is no `next_level`."""
        if not (level := self.next_level):
            return ""
        if self.outcomes[-1] == "won":
            return _("You have the measure of this one. Ready for the {level} bot?", level=_level_name(level))
        return _("This one is tough. How about a game against the {level} bot?", level=_level_name(level))


def count_game(game: Game) -> LevelRecord | None:
    """Add a finished game of one person against bots to their record, unless it is there already.

    Any other game gives None. So does a record that cannot be kept, of which `game.warn` is told.
    """
    bots = game.registry.transports().get(game.registry.default_seat(bot=True))
    if not (game.over and bots and (match := _match_of(game, bots))):
        return None
    path = data_folder() / "record.json"
    try:
        with opened(path) as data:
            record, fault = decoded(data, _Record)
            if fault == "newer":
                game.warn(_("{path} was written by a newer fitzit, so this game is not added to it.", path=path))
                return None
            if all(one.game != match.game for one in record.matches):
                record.matches.append(match)
                write_atomically(path, json.encode(record))
    except OSError as error:
        game.warn(_("Your record against the bots cannot be saved ({cause}).", cause=describe_os_error(error)))
        return None
    if fault:
        game.warn(_("{path} was damaged, so your record against the bots starts again.", path=path))
    return _level_record(match, record.matches, tuple(bots.levels))


def _level_record(match: _Match, matches: Sequence[_Match], levels: tuple[str, ...]) -> LevelRecord | None:
    own = [one for one in matches if (fold(one.player), one.level) == (fold(match.player), match.level)]
    return LevelRecord(match.player, match.level, tuple(one.outcome for one in own), levels) if own else None


def _match_of(game: Game, bots: type[Transport]) -> _Match | None:
    """Bots of several levels count as the strongest. Nobody may have had help, or taken over a bot's seat."""
    seats, view = game.setup.seats, game.view()
    people = [name for name, how in seats.items() if kind_name(how) != bots.name]
    levels = {bots.level_of(how.partition(":")[2].strip()) for name, how in seats.items() if name not in people}
    if len(people) != 1 or not levels or not levels <= set(bots.levels):
        return None
    player, side = game.find(people[0])

    def is_person(how: str) -> bool:
        kind = game.registry.transports().get(kind_name(how))
        return bool(kind and not kind.automatic)

    changes = [event for event in view.history if isinstance(event, events.Reseated | events.Joined)]
    if not is_person(seats[player]) or any(one.member != player or not is_person(one.how) for one in changes):
        return None
    if any(game.find(name)[1] == side for name in seats if name != player):
        return None
    outcome: Outcome = "lost" if side not in game.winners else "won" if len(game.winners) == 1 else "shared"
    return _Match(game.id, player, max(levels, key=bots.levels.index), outcome)


def _level_name(level: str) -> str:
    return {"easy": _("easy"), "casual": _("casual"), "normal": _("normal"), "hard": _("hard")}.get(level, level)
