"""What pages are told of a party. Nothing here holds a card of a hand, or a guest's link."""

from collections.abc import Sequence

from ..live.scene import Json
from ..record import Record
from .choices import choices
from .party import Party
from .rematch import wins_after
from .runner import Runner
from .seating import may_return
from .sides import form_sides, table_count


def invitation(party: Party, record: Record) -> Json:
    return {"url": party.url, "code": record.code, "locked": record.locked}


def awaited(record: Record) -> list[str]:
    return [guest.name for guest in record.guests if guest.awaited]


def lobby(record: Record) -> Json:
    if record.tables:
        return {}
    guests = [{"name": guest.name, "team": guest.team, "watches": guest.watches} for guest in record.guests]
    picks = {guest.name: guest.team for guest in record.guests if not guest.watches}
    tables = table_count(len(picks), record.settings.table_size)
    sides = form_sides(picks, record.settings.bots)[0] if picks and tables == 1 else {}
    return {"guests": guests, "table_count": tables, "plan": list(sides.values())}


def own_table(record: Record, runners: Sequence[Runner], at: int) -> Json:
    table, runner = record.tables[at], runners[at]
    return {
        "at": at,
        "of": len(runners),
        "round": table.round,
        "wins": wins_after(table, runner.live.scene.public.winners if runner.live.scene else ()),
        "rematch": table.rematch,
        "bots": _bots(runner),
        "record": _record(runner),
    }


def _record(runner: Runner) -> Json | None:
    if not (alone := runner.level_record):
        return None
    return {
        "player": alone.player,
        "text": alone.text(),
        "advice": alone.advice(),
        "next": alone.next_level,
    }


def _bots(runner: Runner) -> list[str]:
    return [name for name in runner.game.seats if runner.is_bot(name)]


def progress(runner: Runner) -> Json:
    assert runner.live.scene
    view = runner.live.scene.public
    sides = [
        {"name": one.name, "members": one.members, "cards": one.cards, "score": one.score, "resigned": one.resigned}
        for one in view.sides
    ]
    return {
        "step": view.step,
        "turn": view.turn,
        "phase": view.phase,
        "waiting_for": view.waiting_for,
        "winners": view.winners,
        "pile": view.rules["pile"],
        "sides": sides,
        "bots": _bots(runner),
        "object": view.play.object if view.play else view.objects[-1] if view.objects else None,
    }


def for_host(party: Party, record: Record, runners: Sequence[Runner]) -> Json:
    guests = [
        {
            "name": guest.name,
            "table": guest.table,
            "side": guest.side,
            "here": party.site.is_here(guest.link),
            "awaited": guest.awaited,
            "bot": guest.table is not None and runners[guest.table].is_bot(guest.name),
            "may_return": guest.table is not None and may_return(guest, runners[guest.table]),
        }
        for guest in record.guests
    ]
    return {
        "guests": guests,
        "claims": [{"name": claim.name, "ticket": claim.ticket} for claim in record.claims],
        "screen": record.screen,
        "has_plays": bool(record.tables or record.earlier),
        **({} if record.tables else {"settings": record.settings, "choices": choices(record)}),
    }
