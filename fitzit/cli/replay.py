"""`fitzit replay`."""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from ..base.errors import FitzitError, SetupError
from ..base.files import write_atomically
from ..base.i18n import Messages
from ..model import events as ev
from ..model.view import View
from ..plugin.transport import Screen
from ..words.narration import listing, narrate, question
from .options import lang_option
from .output import say
from .saved_game import game_argument, open_saved

_ = Messages(__file__)

_FILE = click.Path(path_type=Path)


@click.command("replay", help=_("Retell a game, as text or as a page that steps through it. It shows no hand."))
@game_argument
@click.option("--html", type=_FILE, metavar=_("FILE"), help=_("Write the page to this file."))
@click.option("-o", "--output", type=_FILE, metavar=_("FILE"), help=_("Write to this file: the page, if it is .html."))
@lang_option
def command(name: str, html: Path | None, output: Path | None, lang: str | None) -> None:
    if html and output:
        raise SetupError(_("Choose one of --html and --output."))
    game = open_saved(name)
    assert game.path
    view, path = game.view(), html or output
    if html or (path and path.suffix.lower() in (".html", ".htm")):
        told = game.registry.render(view, Screen("replay", title=game.path.stem))
    else:
        told = "\n".join(_retelling(view))
    if not path:
        say(told)
        return
    if os.path.lexists(path) and (path.suffix == ".fitzit" or (path.exists() and path.samefile(game.path))):
        raise FitzitError(_("{path} is a saved game, and is left as it is. Choose another name.", path=path))
    write_atomically(path, f"{told}\n".encode())
    say(_("Written to {path}.", path=path))


def _retelling(view: View) -> Iterator[str]:
    sides = [s.name if s.members == (s.name,) else f"{s.name} ({', '.join(s.members)})" for s in view.sides]
    yield _("A game between {sides}.", sides=listing(sides))
    if first := view.grid.get(1):
        yield _("The table starts with card 1, «{text}».", text=first.card.text)
    for event in view.history:
        if isinstance(event, ev.TurnBegan):
            yield "\n" + _("Turn {turn}: {side}", turn=event.turn, side=event.side)
        elif told := narrate(event):
            yield f"  {told}"
        if isinstance(event, ev.Played):
            for placed in event.line.cards:
                yield f"    {'+' if placed.number in event.line.new else ' '}{placed.number:>3} {placed.card.text}"
    if view.phase != "over":
        yield "\n" + question(view)
