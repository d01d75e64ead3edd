"""`fitzit move`."""

import shutil
from collections.abc import Sequence

import click
import msgspec

from ..base.console import say_drawn, wants_colour
from ..base.i18n import Messages
from ..game.game import Game
from ..host.table import Table
from ..model.events import Argued, Challenged, Event
from ..model.letters import Letter, Notice, Receipt
from ..model.view import View
from ..plugin.transport import Screen
from ..words.json_view import view_json
from ..words.narration import narrate
from ..words.notation import write
from ..words.reading import strict_moves
from ..words.report import report
from .options import json_option, lang_option
from .output import say, say_json, warn
from .saved_game import game_argument, open_saved
from .standing import next_steps, send_to

_ = Messages(__file__)


@click.command(
    "move", help=_('Make one player\'s moves and exit. Put each in quotes: "play a 1 across: cup" "give 1".')
)
@game_argument
@click.option("--as", "player", required=True, metavar=_("NAME"), help=_("Who moves."))
@click.argument("words", nargs=-1, required=True, metavar=_("MOVE..."))
@json_option
@lang_option
def command(name: str, player: str, words: tuple[str, ...], as_json: bool, lang: str | None) -> int:
    game = open_saved(name, to_move=True)
    (player, side), step = game.find(player), game.step
    with Table(game) as table:
        receipt = table.submit(Letter(player, _lines(words)))
    troubles = _told(game.view(side), receipt, "refused", "skipped")
    if as_json:
        view = game.view(side)
        say_json({
            "outcomes": msgspec.to_builtins(receipt.outcomes),
            "held": [write(move) for move in view.held],
            "send_to": send_to(game, side),
            "view": view_json(view),
        })  # fmt: skip
    elif any(outcome.status in ("done", "held", "query") for outcome in receipt.outcomes):
        _show(game, side, receipt, step)
    for trouble in troubles:
        warn(trouble)
    return 1 if troubles else 0


def _lines(words: Sequence[str]) -> tuple[str, ...]:
    """Each argument is a line, but a move that was typed without its quotes is put together again."""
    if all(len(word.split()) == 1 for word in words) and not all(map(strict_moves, words)):
        return (" ".join(words),)
    return tuple(line for word in words for line in word.splitlines())


def _told(view: View, receipt: Receipt, *statuses: str) -> list[str]:
    """What the report says of the outcomes that have one of these statuses."""
    some = tuple(outcome for outcome in receipt.outcomes if outcome.status in statuses)
    if receipt.outcomes and not some:
        return []
    return [line.text for line in report(view, Notice((Receipt(outcomes=some, problem=receipt.problem),))).outcomes]


def _news(view: View, step: int) -> list[Event]:
    """What has happened since this step, but for the open challenge, which the table shows."""
    events = list(view.history[step:])
    while view.dispute and events and isinstance(events[-1], Challenged | Argued):
        events.pop()
    return events


def _show(game: Game, side: str, receipt: Receipt, step: int) -> None:
    view = game.view(side)
    topics = [outcome.code for outcome in receipt.outcomes if outcome.status == "query"]
    parts = [topic for topic in topics if topic in ("board", "hand", "objects")]
    only_queries = len(topics) == len(receipt.outcomes)
    told = [*_told(view, receipt, "done", "held", "query"), *map(narrate, _news(view, step))]
    if only_queries:  # Otherwise the table shows them.
        told += (line.text for line in report(view).early)
    if ahead := game.early(side).ahead:
        told.append(_("If nobody challenges, this follows. Your own move would accept it too:"))
        told += (f"  {line}" for event in ahead.history[view.step :] if (line := narrate(event)))
    for line in filter(None, told):
        say(line)
    shown = ahead or view
    seen = Notice(since=shown.step)
    for part in parts if only_queries else ["table"]:
        say()
        screen = Screen("terminal", part, shutil.get_terminal_size().columns, colour=wants_colour(), notice=seen)
        say_drawn(game.registry.render(shown, screen))
    if steps := next_steps(game, side):
        say("\n" + "\n".join(steps))
