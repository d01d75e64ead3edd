"""From the command line to a party's record: a lobby, a game that is on at once, or one that is resumed."""

from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from fitzit import FitzitError, Game, Messages, SetupError, meaning_of, open_game
from fitzit.commands import (
    Asked,
    duration,
    find_save,
    kind_name,
    open_saved,
    refuse_to_overwrite,
    registry_for,
    reseat,
    speak,
    split_names,
)

from ..record import Dealing, Guest, Record, Settings, TableRecord, record_of, records
from ..transport import WebTransport
from .dealing import table_for
from .runner import is_bot, is_web
from .sides import MOST_SIDES

_ = Messages(__file__)


def new_party(asked: Asked, given: dict[str, str], save: Path | None) -> tuple[Record, Game | None]:
    """Its record and, if the players are named, their game. Nothing is written yet."""
    deck = asked.deck()
    if save:
        refuse_to_overwrite(save)
    registry, level = registry_for(()), (asked.transport or "").partition(":")[2]
    wants_bots = kind_name(asked.transport or "") == registry.default_seat(bot=True)
    if not asked.transport or registry.at_keyboard(asked.transport):
        asked = replace(asked, transport=WebTransport.name)
    if asked.names_nobody:
        if (asked.bots or 0) >= MOST_SIDES or not (wants_bots or is_web(asked.transport or "")):
            raise SetupError(_("A lobby seats people on their phones, with three bots at most. Or give --players."))
        # What no choice of guests could mend is reported before they come.
        trial = replace(asked, first=None, bots=1).deal(deck)
    else:
        trial = asked.deal(deck)
    packs = [str(Path(ref).resolve()) if Path(ref).exists() else ref for ref in asked.packs]
    settings = replace(_settings_of(trial), bots=min(asked.bots or 0, MOST_SIDES - 1))
    settings.packs, settings.timer = packs or settings.packs, duration(given.get("deadline", "off")) or 0
    settings.level = (meaning_of(level) or "normal") if wants_bots else settings.level
    dealing = Dealing(
        packs, split_names(asked.kinds), asked.first, asked.seed, not asked.no_shuffle, given.get("window"),
        str(save.resolve()) if save else "",
    )  # fmt: skip
    return Record(settings=settings, dealing=dealing), None if asked.names_nobody else trial


def _settings_of(game: Game) -> Settings:
    """For a later lobby to start from."""
    view = game.view()
    base = {"packs": ["en-base"]} if view.pack_language == "en" else {}
    settings = Settings(language=view.language, rules=dict(view.rules), plugins=list(view.plugins))
    return replace(settings, **base)


def begin(record: Record, game: Game, given: dict[str, str]) -> Game:
    """Save the game that `new_party` dealt. People who are together want one limit for every answer."""
    together = all(_is_person_here(game, how) or is_bot(game, how) for how in game.seats.values())
    clocks = {"window": given.get("deadline", "off")} if together else {}
    record.tables = [table_for(record, game, clocks | given)]
    return open_saved(record.tables[0].path)


def resumed_party(name: str) -> tuple[Record, Game | None]:
    """The party that had this game, or a new one for it. A lobby is found by the file that it was to save."""
    path = find_save(name) if name else None
    if path and path.exists():
        game = open_saved(name, to_move=True)
        record = record_of(game.id) or Record(settings=_settings_of(game), tables=[TableRecord(game.id)])
        for table in (*record.tables, *record.earlier):
            table.path = str(path.resolve()) if table.game_id == game.id else table.path
        return record, game if any(table.game_id == game.id for table in record.tables) else None
    for record in records(json.encode(str(path.resolve())).decode() if path else ""):
        if all(table.path for table in record.tables) and not (path and (record.tables or record.earlier)):
            speak(record.settings.language)
            return record, None
    if path:
        open_saved(name)  # It says what is wrong with the name.
    raise FitzitError(_("There is no party to go on with. Start one: fitzit party"))


def seat_on_the_web(record: Record, game: Game, given: dict[str, str], adopt: bool) -> None:
    """Whoever played at a keyboard now plays by phone, and every such seat has a guest."""
    at = next(at for at, table in enumerate(record.tables) if table.game_id == game.id)
    sides = [side for side in game.view().sides if not side.resigned]
    people = {name: side.name for side in sides for name in side.members if _is_person_here(game, game.seats[name])}
    moved = {name: WebTransport.name for name in people if game.registry.at_keyboard(game.seats[name])}
    reseat(game, {name: game.seats[name] for name in people} | ({} if game.over else moved), given, adopt)
    for name, side in people.items() if not (game.over and record.guests) else ():
        if not record.guest(name):
            record.guests.append(Guest(name, table=at, side=side, awaited=True))


def follow_seats(record: Record) -> None:
    """End the link of any seat that `fitzit seat` has moved. The party's own changes of seat will end none."""
    games = [open_game(table.path) for table in record.tables]
    for guest in record.guests:
        game = None if guest.table is None else games[guest.table]
        if game and (how := game.seats.get(guest.name)) and _is_person_here(game, how):
            guest.follow_seat(how.partition(":")[2].strip(), game.view())
        guest.moved = None


def _is_person_here(game: Game, how: str) -> bool:
    return game.registry.at_keyboard(how) or is_web(how)
