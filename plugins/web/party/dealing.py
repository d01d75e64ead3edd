"""Dealing a party's games: from the lobby, and into their files."""

import random
from itertools import count
from pathlib import Path

from fitzit import Game, Messages, SetupError, host_game, load_deck, new_game, speaking
from fitzit.commands import new_save_path, registry_for

from ..record import Record, TableRecord
from ..transport import WebTransport
from .sides import dealt_round, form_sides, table_count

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
    games, rules = [], {option.name: option.default for option in registry_for(()).rule_options()} | settings.rules
    for number, people in enumerate(dealt_round(names, tables)):
        with speaking(settings.language):
            sides, bots = form_sides(
                {name: playing[name].team if tables == 1 else None for name in people}, settings.bots
            )
        if str(pile := rules["pile"]).isdecimal() and len(sides) * int(pile) >= len(deck.cards):
            raise SetupError(
                _(
                    "These packs have only {n} cards, too few for this table. Add a pack, or choose a shorter game.",
                    n=len(deck.cards),
                )
            )
        first = record.guest(dealing.first or "")
        game = new_game(
            teams=sides, packs=deck, first=first.name if first and first.name in people else None,
            seed=seed_after(record, len(record.earlier) + number), shuffle=dealing.shuffle, rules=settings.rules,
            plugins=settings.plugins, language=settings.language, seats=dict.fromkeys(bots, bot_seat(record)),
            transport=WebTransport.name,
        )  # fmt: skip
        games.append(game)
        for name in people:
            playing[name].table, playing[name].side = number, game.find(name)[1]
    timer = f"{settings.timer:f}s" if settings.timer else "off"
    clocks = {"deadline": timer, "window": dealing.window or timer}
    record.tables = [table_for(record, game, clocks, number=number) for number, game in enumerate(games, 1)]


def table_for(record: Record, game: Game, given: dict[str, str], *, number: int = 1) -> TableRecord:
    """Save and host a game that has just been dealt."""
    path = _next_path(record)
    host_game(game, given, save=path)
    return TableRecord(game.id, str(path.resolve()), number)


def seed_after(record: Record, games_before: int) -> int | None:
    return None if record.dealing.seed is None else record.dealing.seed + games_before


def _next_path(record: Record) -> Path:
    """The file that --save named, and then its name with -2, -3 and so on."""
    if not record.dealing.save:
        return new_save_path()
    first = Path(record.dealing.save)
    paths = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    return next(path for path in paths if not path.exists())
