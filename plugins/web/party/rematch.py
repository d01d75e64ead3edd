"""The next game of a table."""

from fitzit import new_game
from fitzit.commands import given_to

from ..record import Record, TableRecord
from ..transport import WebTransport
from .dealing import bot_seat, seed_after, table_for
from .party import Party
from .runner import is_bot, is_web
from .sides import Sides, with_bots


def deal_rematch(record: Record, at: int, party: Party, *, new_level: bool = False) -> None:
    """The same seats, cards and rules, with anyone who has come since. The next side starts.

    With `new_level`, the bots that stay take the level of the party's settings, as new ones always do.
    """
    last, runner = record.tables[at], party.runners[at]
    with runner.lock:
        old, view = runner.game, runner.game.view()
    guests = {guest.name: guest for guest in record.guests if guest.table == at and guest.side}

    def stays_off_the_web(name: str) -> bool:
        """A bot keeps a seat that it was lent only while its owner is away, and never the name of one who has gone."""
        if not is_bot(old, how := old.seats[name]):
            return not (is_web(how) or old.registry.at_keyboard(how))
        if name in guests:
            return not (name in last.rematch or party.site.is_here(guests[name].link))
        return is_bot(old, old.setup.seats.get(name, ""))

    seats = {name: old.seats[name] for side in view.sides for name in side.members if stays_off_the_web(name)}
    sides: Sides = {}
    named: dict[str, str] = {}
    for side in view.sides:
        members = [name for name in side.members if name in seats]
        members += [name for name, guest in guests.items() if guest.side == side.name and name not in members]
        if members:
            named[side.name] = members[0] if side.name in old.seats and side.name not in members else side.name
            sides[named[side.name]] = members
    sides, bots = with_bots(sides, len(view.sides) - len(sides))
    bots += [name for name, how in seats.items() if new_level and is_bot(old, how)]
    order = [side.name for side in view.sides]
    after = order.index(old.start.deal.first) + 1
    game = new_game(
        teams=sides, packs=old.deck, first=next((named[name] for name in order[after:] + order if name in named), None),
        seed=seed_after(record, len(record.earlier) + len(record.tables)), shuffle=record.dealing.shuffle,
        rules=old.setup.rules, plugins=view.plugins, language=view.language,
        seats=seats | dict.fromkeys(bots, bot_seat(record)), transport=WebTransport.name,
    )  # fmt: skip
    record.earlier.append(last)
    record.tables[at] = table = table_for(record, game, given_to(old), number=last.number)
    table.round = last.round + 1
    table.wins = {named[side]: wins for side, wins in wins_after(last, view.winners).items() if side in named}
    for guest in guests.values():
        guest.side = named[guest.side]


def wins_after(table: TableRecord, winners: tuple[str, ...]) -> dict[str, int]:
    return table.wins | {side: table.wins.get(side, 0) + 1 for side in winners}
