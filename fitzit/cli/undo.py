"""`fitzit undo`."""

from collections.abc import Iterator, Sequence

import click

from ..base.errors import FitzitError, SetupError
from ..base.i18n import Messages
from ..base.text import fold
from ..game.game import Game
from ..game.past import Made
from ..host.table import Table
from ..host.undoing import mistake
from ..words.narration import already_seen, move_text
from .options import lang_option
from .output import say
from .saved_game import game_argument, open_saved
from .sitting import at_terminal
from .standing import headline, next_steps, require_host, who_was_told

_ = Messages(__file__)

MOST_LISTED = 12


@click.command(
    "undo",
    help=_(
        "Take back a move that was made by mistake, and all that followed it: the latest that a person made, or the "
        "latest of NAME. Everyone is told. Run it again to go further back."
    ),
)
@game_argument
@click.argument("player", required=False, metavar="[" + _("NAME") + "]")
@click.option("--missed", is_flag=True, help=_("Take back a missed deadline, and not a move."))
@click.option("-y", "--yes", is_flag=True, help=_("Do not ask first."))
@lang_option
def command(name: str, player: str | None, missed: bool, yes: bool, lang: str | None) -> int:
    game = open_saved(name, to_move=True)
    require_host(game)
    game.registry.require()
    with game.locked():
        moves = mistake(game, player, missed=missed)
        told = list(_preview(game, moves))
    say("\n".join(told))
    # The game is not locked while the host thinks, so that `serve` goes on.
    if not (yes or _agreed(moves, missed)):
        say(_("Nothing has changed."))
        return 0
    with game.locked(), Table(game) as table:
        if mistake(game, player, missed=missed) != moves:
            raise FitzitError(_("The game has moved on meanwhile, so nothing was taken back. Run the command again."))
        game.rewind(len(moves))
        table.tick()
    say("\n".join([_("Taken back."), *who_was_told(table), headline(game), *next_steps(game)]))
    return 1 if table.faults else 0


def _preview(game: Game, moves: Sequence[Made]) -> Iterator[str]:
    """It tells only what is public, since the host may well be playing."""
    first, *later = (f"  {move_text(made.side, made.gist)}" for made in moves)
    yield _("The move to take back, from turn {turn}:", turn=moves[0].turn)
    yield first
    if later:
        yield _("What followed goes with it:")
        yield from later[:MOST_LISTED]
    if (more := len(later) - MOST_LISTED) > 0:
        yield "  " + _.plural("…and {n} more move.", "…and {n} more moves.", more)
    yield from already_seen(game.rewind(len(moves), trial=True))
    if game.save_format == 1:
        yield _("This game began in the first release of fitzit, which will no longer open it. This one will.")
    if game.over:
        yield _("The game had ended, and will go on. Whoever has been sent its file or its seed can know every card.")


def _agreed(moves: Sequence[Made], missed: bool) -> bool:
    if not missed and any(made.is_timeout for made in moves):
        say(_("To take back only a missed deadline, add --missed."))
    if not at_terminal():
        raise SetupError(_("Nothing has changed. To take it back, add --yes."))
    try:
        return fold(input(_("Take it back? (yes/no)") + " ")).strip(" .!¡") in ("s", "si", "y", "yes", "vale", "ok")
    except (EOFError, UnicodeError):
        say()
        return False
