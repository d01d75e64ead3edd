"""Dealing a party's games: from the lobby, and again for a rematch."""

import random
from itertools import count
from pathlib import Path

from fitzit import Game, Messages, SetupError, host_game, load_deck, new_game, speaking
from fitzit.commands import given_to, new_save_path, registry_for

from ..record import Record, TableRecord
from ..transport import WebTransport
from .runner import Runner
from .sides import Sides, dealt_round, form_sides, table_count, with_bots

_ = Messages(__file__)


def bot_seat(record: Record) -> str:
    return f"{registry_for(()).default_seat(bot=True)}:{record.settings.level}"


def deal_tables(record: Record) -> None:
    """Seat everyone who is in the lobby. Every game is dealt before any is saved, so a bad setting leaves nothing."""
    settings, dealing = record.settings, record.dealing
    playing = {guest.name: guest for guest in record.guests if not guest.watches}
    if not playing:
        raise SetupError(_("Nobody has joined yet."))
    deck, names = load_deck(settings.packs, dealing.kinds), list(playing)
    if (tables := table_count(len(names), settings.table_size)) > 1:
        random.Random(dealing.seed).shuffle(names)
    games = []
    for number, people in enumerate(dealt_round(names, tables)):
        with speaking(settings.language):
            sides, bots = form_sides(
                {name: playing[name].team if tables == 1 else None for name in people}, settings.bots
            )
        first = record.guest(dealing.first or "")
        game = new_game(
            teams=sides, packs=deck, first=first.name if first and first.name in people else None,
            seed=_seed(record, len(record.earlier) + number), shuffle=dealing.shuffle, rules=settings.rules,
            plugins=settings.plugins, language=settings.language, seats=dict.fromkeys(bots, bot_seat(record)),
            transport=WebTransport.name,
        )  # fmt: skip
        games.append(game)
        for name in people:
            playing[name].table, playing[name].side = number, game.find(name)[1]
    timer = f"{settings.timer:f}s" if settings.timer else "off"
    clocks = {"deadline": timer, "window": dealing.window or timer}
    record.tables = [table_for(record, game, clocks, number=number) for number, game in enumerate(games, 1)]


def deal_rematch(record: Record, at: int, runner: Runner) -> None:
    """The same seats, cards and rules, with anyone who has come since. The next side starts."""
    with runner.lock:
        old, view = runner.game, runner.game.view()
    here = [guest for guest in record.guests if guest.table == at and guest.side]
    # A game that was over when the party took it up still has its seats at the keyboard.
    others = {
        name: how for name, how in old.seats.items() if not (runner.is_web(name) or old.registry.at_keyboard(how))
    }
    sides: Sides = {}
    for side in view.sides:
        members = [name for name in side.members if name in others]
        members += [guest.name for guest in here if guest.side == side.name and guest.name not in members]
        sides |= {side.name: members} if members else {}
    seats = {name: others[name] for side in view.sides for name in side.members if name in others}
    sides, bots = with_bots(sides)
    order = [team.name for team in old.setup.teams]
    after = order.index(old.start.deal.first) + 1
    game = new_game(
        teams=sides, packs=old.deck, first=next((name for name in order[after:] + order if name in sides), None),
        seed=_seed(record, len(record.earlier) + len(record.tables)), shuffle=record.dealing.shuffle,
        rules=old.setup.rules, plugins=view.plugins, language=view.language,
        seats=seats | dict.fromkeys(bots, bot_seat(record)), transport=WebTransport.name,
    )  # fmt: skip
    last = record.tables[at]
    record.earlier.append(last)
    record.tables[at] = table = table_for(record, game, given_to(old), number=last.number)
    table.round, table.wins = last.round + 1, wins_after(last, view.winners)


def wins_after(table: TableRecord, winners: tuple[str, ...]) -> dict[str, int]:
    return table.wins | {side: table.wins.get(side, 0) + 1 for side in winners}


def table_for(record: Record, game: Game, given: dict[str, str], *, number: int = 1) -> TableRecord:
    """Save and host a game that has just been dealt."""
    path = _next_path(record)
    host_game(game, given, save=path)
    return TableRecord(game.id, str(path.resolve()), number)


def _seed(record: Record, games_before: int) -> int | None:
    return None if record.dealing.seed is None else record.dealing.seed + games_before


def _next_path(record: Record) -> Path:
    """The file that --save named, and then its name with -2, -3 and so on."""
    if not record.dealing.save:
        return new_save_path()
    first = Path(record.dealing.save)
    paths = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    return next(path for path in paths if not path.exists())
