"""Who named what for which cards, as a spreadsheet."""

import io
from collections.abc import Iterator

import xlsxwriter  # type: ignore[import-untyped]
from msgspec import Struct

from fitzit import FitzitError, Game, Messages, events, moves, open_game
from fitzit.commands import cause_of

from ..live.link import Download
from ..record import Record
from .runner import is_bot

_ = Messages(__file__)

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class _Play(Struct):
    turn: int
    who: str
    played: events.Played
    result: str
    challenges: list[str] = []
    arguments: list[str] = []
    lost: list[str] = []


def plays_sheet(record: Record) -> Download:
    """A row for each play of every game of the party. Text is written as text, so no name can run as a formula."""
    columns = {
        _("Table"): 7, _("Game"): 8, _("Turn"): 7, _("Who"): 18, _("Team"): 14, _("Object"): 26, _("Cards"): 46,
        _("Cards laid"): 12, _("Result"): 20, _("Challenges"): 40, _("Arguments"): 40, _("Cards lost"): 30,
    }  # fmt: skip
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(file := io.BytesIO(), options) as book:
        sheet, wrapped = book.add_worksheet(_("Plays")), book.add_format({"text_wrap": True, "valign": "top"})
        for column, width in enumerate(columns.values()):
            sheet.set_column(column, column, width, wrapped)
        sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        last = 0
        for last, row in enumerate(_rows(record), 1):
            for column, cell in enumerate(row):
                (sheet.write_string if isinstance(cell, str) else sheet.write_number)(last, column, cell)
        sheet.autofilter(0, 0, last, len(columns) - 1)
    return Download(file.getvalue(), _XLSX, _("fitzit-plays.xlsx"))


def _rows(record: Record) -> Iterator[tuple[int | str, ...]]:
    games: dict[int, int] = {}
    for table in sorted([*record.earlier, *record.tables], key=lambda table: table.number):
        games[table.number] = game = games.get(table.number, 0) + 1
        try:
            plays = _plays(open_game(table.path))
        except (FitzitError, OSError) as error:
            yield table.number, game, "", cause_of(error)
            continue
        for play in plays:
            line = play.played.line
            yield (
                table.number, game, play.turn, play.who, play.played.side, play.played.object,
                "\n".join(placed.card.text for placed in line.cards), len(line.new), play.result,
                "\n".join(play.challenges), "\n".join(play.arguments), "\n".join(play.lost),
            )  # fmt: skip


def _plays(game: Game) -> list[_Play]:
    plays: list[_Play] = []
    turn, seats = 1, dict(game.setup.seats)
    # A held play is laid by someone else's move, so its author is noted as it is held.
    last_to_play: dict[str, str] = {}
    for entry in game.entries(standing_only=True):
        for event in entry.events:
            match event:
                case events.TurnBegan():
                    turn = event.turn
                case events.Reseated() | events.Joined():
                    seats[event.member] = event.how
                case events.Held(move=moves.Play()):
                    last_to_play[event.side] = entry.by
                case events.Played():
                    who = entry.by if isinstance(entry.move, moves.Play) else last_to_play.get(event.side, event.side)
                    who = _("{name} (bot)", name=who) if is_bot(game, seats.get(who, "")) else who
                    plays.append(_Play(turn, who, event, _("In play")))
                case _ if plays:
                    _follow(plays[-1], event)
    return plays


def _follow(play: _Play, event: events.Event) -> None:
    match event:
        case events.Challenged():
            play.challenges.append(f"{event.side}: {event.card.card.text if event.card else play.played.object}")
        case events.Argued() if event.text:
            play.arguments.append(event.text)
        case events.CardLost():
            play.lost.append(event.card.card.text)
            play.result = play.result if event.line.new else _("Fell")
        case events.TakenBack():
            play.result = _("Fell") if event.why == "challenge" else _("Taken back")
        case events.Settled():
            play.result = _("Stood in part") if play.lost else _("Stood")
