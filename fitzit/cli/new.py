"""`fitzit new`."""

from pathlib import Path
from typing import Any

import click

from ..base.i18n import Messages
from ..base.quoting import typed
from ..game.game import Game
from ..host.hosting import hosting_of
from ..host.seating import kind_name
from ..host.table import Table
from ..words.narration import question
from .hosting_options import begin, hosting_options, take_hosting_options
from .output import say
from .setup_options import Asked, setup_options
from .standing import next_steps, send_to

_ = Messages(__file__)


@click.command("new", help=_("Start a game that is played over days: in one file, in shared folders or by email."))
@click.argument("path", metavar=_("GAME"), type=click.Path(path_type=Path))
@setup_options
@hosting_options
def command(path: Path, **setup: Any) -> int:
    given = take_hosting_options(setup)
    asked = Asked(**setup)
    named = [kind_name(seat.partition("=")[2]) for seat in asked.seats]
    if "folder" in given and not asked.transport and "file" not in named:
        asked.transport = "file"
    game = begin(asked.deal(asked.deck(), by_post=True), path, given)
    say(_("The game is saved in {path}.", path=path))
    say(_("Commitment to the deal: {code}", code=game.id))
    if asked.seed is not None or asked.no_shuffle:
        say(_("With --seed or --no-shuffle, a player could work out the hands."))
    with Table(game) as table:
        table.tick()
    say(question(game.view()))
    for line in [*next_steps(game), *_instructions(game)]:
        say(line)
    return 1 if table.faults else 0


def _instructions(game: Game) -> list[str]:
    if hosting := hosting_of(game):
        lines = [_("To keep the game going: {command}", command=typed("serve", game.path))]
        if "file" in map(kind_name, game.seats.values()):
            share = _(
                "Share with each player their own folder in {path}, and no other.", path=hosting.options["folder"]
            )
            lines.insert(0, share)
        return lines
    if not (side := send_to(game)):
        return []
    move = typed("move", game.path, "--as", side, _("your move"))
    return [
        _("To see the hand: {command}", command=typed("show", game.path, "--as", side)),
        _("To move: {command}", command=move),
    ]
