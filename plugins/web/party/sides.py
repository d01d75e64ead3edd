"""Who sits with whom: a room into tables, and a table into sides (rule 2)."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from math import ceil

from fitzit import Messages, fold
from fitzit.commands import registry_for

_ = Messages(__file__)

MOST_SIDES = 4
#: Unless the host says otherwise, more people than this are dealt into tables.
MOST_AT_ONE_TABLE = 12
USUAL_TABLE = 4

Sides = dict[str, list[str]]


def table_count(people: int, size: int | None) -> int:
    """Nobody is left alone at a table: where that would happen, one table takes a person more."""
    if size is None:
        size = USUAL_TABLE if people > MOST_AT_ONE_TABLE else 0
    return max(1, min(ceil(people / size), people // 2)) if size else 1


def form_sides(picks: Mapping[str, int | None], bots: int) -> tuple[Sides, list[str]]:
    """The sides, and which of them are bots. `picks` has each person's team, or None to be dealt one.

    Those who picked none play alone if there are sides enough. A side that has nobody to play against gets a bot.
    """
    teams: dict[int, list[str]] = {}
    for name, team in picks.items():
        if team is not None:
            teams.setdefault(team, []).append(name)
    rest = [name for name, team in picks.items() if team is None]
    bots = min(bots, MOST_SIDES - max(1, len(teams)))
    room = min(MOST_SIDES - bots, len(teams) + len(rest))
    if not (teams or bots) and len(rest) > MOST_SIDES and len(rest) % 3 == 0 and len(rest) % 4:
        room = 3
    for team in [team for team in range(MOST_SIDES) if team not in teams][: room - len(teams)]:
        teams[team] = []
    for name in rest:
        min(teams.values(), key=len).append(name)
    colours = [_("Red"), _("Blue"), _("Green"), _("Yellow")]
    sides: Sides = {}
    for team, members in sorted(teams.items()):
        sides[members[0] if len(members) == 1 else _free_name(colours[team], picks)] = members
    return with_bots(sides, bots)


def with_bots(sides: Sides, bots: int = 0) -> tuple[Sides, list[str]]:
    """These sides and so many bots, or as many as it takes to make a game."""
    taken = {fold(name) for side, members in sides.items() for name in (side, *members)}
    free = (name for name in registry_for(()).bot_names() if fold(name) not in taken)
    names = [next(free) for _bot in range(max(bots, 2 - len(sides)))]
    return sides | {name: [name] for name in names}, names


def _free_name(name: str, taken: Iterable[str]) -> str:
    folded = set(map(fold, taken))
    return next(one for n in count(1) if fold(one := name if n == 1 else f"{name} {n}") not in folded)


def dealt_round(people: Sequence[str], tables: int) -> list[Sequence[str]]:
    return [people[number::tables] for number in range(tables)]
