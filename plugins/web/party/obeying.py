"""Carrying out the orders of guests and of the host."""

from fitzit import Messages, SetupError, moves

from ..record import Guest, Record
from . import choices, door, orders, seating
from .dealing import deal_tables
from .party import Party
from .rematch import deal_rematch
from .runner import Runner

_ = Messages(__file__)


def obey_guest(order: orders.GuestOrder, guest: Guest, record: Record, party: Party) -> None:
    """An order that comes too late, such as a pick after the deal, does nothing: the page already shows why."""
    match order:
        case orders.Pick() if not record.tables:
            guest.team, guest.watches = order.team, False
        case orders.Watch() if not guest.side:
            guest.watches, guest.table = True, order.table if order.table < len(record.tables) else None
        case orders.Enter() if record.tables and not guest.side:
            door.refuse_if_locked(record, is_host=guest.is_host)
            at = seating.emptiest_table(party.runners) if order.table is None else order.table
            seating.sit(guest, at, _runner(party, at), order.side)
        case orders.Enter() if guest.table is not None and seating.may_return(guest, party.runners[guest.table]):
            seating.sit(guest, guest.table, party.runners[guest.table], guest.side)
        case orders.Leave():
            _remove(guest, record, party)
        case orders.Again() if guest.table is not None and guest.side and party.runners[guest.table].game.over:
            _ask_for_rematch(guest, guest.table, record, party)
        case orders.Level() if guest.table is not None:
            alone = party.runners[guest.table].level_record
            if alone and alone.next_level and alone.player == guest.name:
                record.settings.level = alone.next_level
                deal_rematch(record, guest.table, party, new_level=True)


def obey_host(order: orders.HostOrder, record: Record, party: Party) -> None:
    match order:
        case orders.Set():
            record.settings = choices.checked(order.settings, record)
        case orders.Start() if not record.tables:
            deal_tables(record)
        case orders.Lobby():
            record.earlier, record.tables, record.paused = [*record.earlier, *record.tables], [], False
            for guest in record.guests:
                guest.table, guest.side = None, ""
        case orders.Pause():
            record.paused = order.on
        case orders.Lock():
            record.locked = order.on
        case orders.Rematch() if _runner(party, order.table).game.over:
            deal_rematch(record, order.table, party)
        case orders.Skip():
            _skip(_runner(party, order.table), order.step)
        case orders.Admit():
            door.admit(order, record)
        case orders.AboutGuest() if named := record.guest(order.name):
            _about(order, named, record, party)


def _about(order: orders.AboutGuest, guest: Guest, record: Record, party: Party) -> None:
    match order:
        case orders.NewPhone():
            guest.end_link()
            guest.awaited = True
        case orders.ToBot():
            seating.give_to_bot(guest, record, party.runners)
        case orders.Seat():
            runner, left = _runner(party, order.table), Guest(guest.name, table=guest.table)
            # The new seat first: if that is refused, they keep the old one.
            seating.sit(guest, order.table, runner)
            if left.table != order.table:
                seating.stand_up(left, record, party.runners)
        case orders.Remove():
            _remove(guest, record, party)


def _runner(party: Party, at: int) -> Runner:
    if at >= len(party.runners):
        raise SetupError(_("That table has gone."))
    return party.runners[at]


def _remove(guest: Guest, record: Record, party: Party) -> None:
    seating.stand_up(guest, record, party.runners)
    record.guests.remove(guest)
    record.claims = [claim for claim in record.claims if claim.name != guest.name]


def _ask_for_rematch(guest: Guest, at: int, record: Record, party: Party) -> None:
    asked = record.tables[at].rematch
    if guest.name not in asked:
        asked.append(guest.name)
    players = [one for one in record.guests if one.table == at and one.side]
    if all(one.name in asked or not party.site.is_here(one.link) for one in players):
        deal_rematch(record, at, party)


def _skip(runner: Runner, step: int) -> None:
    game = runner.game
    with runner.lock:
        asked_at = game.asked_at
        for side in game.waiting_for if asked_at <= step else ():
            if game.asked_at == asked_at and side in game.waiting_for:
                runner.move(side, moves.Miss(lenient=True))
