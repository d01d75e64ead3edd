"""What `run` and `resume` share: playing at this computer, and saying how to go on."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from ..base.errors import PluginError
from ..base.i18n import Messages
from ..base.quoting import typed
from ..game.game import Game
from ..game.saves import find_save
from ..host.table import Table
from ..plugin.transport import Screen
from .output import say, say_json

_ = Messages(__file__)

screen_option = click.option(
    "--screen",
    envvar="FITZIT_SCREEN",
    default="terminal",
    metavar=_("FORMAT"),
    help=_("How to draw the table: terminal, or linear for a screen reader."),
)


def at_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def check_screen(game: Game, screen: str) -> None:
    """Fail on a format that nobody draws, before anything has been saved."""
    if screen != "terminal":
        game.registry.render(game.view(), Screen(screen, "objects"))


def sit(game: Game, as_json: bool, screen: str, options: dict[str, str] | None = None) -> None:
    """Play until the game ends or the user leaves. Ctrl-C is one way to leave, since every move is on disk."""
    options = {"screen": screen, **(options or {}), **({"json": "yes"} if as_json else {})}
    was_over = game.over
    try:
        with suppress(KeyboardInterrupt), Table(game, attended=True, options=options) as table:
            table.run()
    except PluginError as error:
        raise PluginError(f"{error}\n{_how_to_go_on(game)}") from error
    if game.over and not was_over:
        _count(game, aloud=at_terminal() and not as_json)
    if as_json:
        say_json({"event": "saved", "path": str(game.path), "over": game.over, "waiting_for": game.waiting_for})


def sit_for_rematches(game: Game, screen: str, seed: int | None = None) -> None:
    """At a terminal: this game, and as many more as are wanted. The deal's `seed`, if one was chosen, counts up."""
    while True:
        was_over = game.over
        sit(game, False, screen)
        if was_over or not game.over:
            break
        from .menu.rematch import offer_rematch

        seed = None if seed is None else seed + 1
        if not (rematch := offer_rematch(game, seed)):
            break
        game = rematch
    farewell(game)


def _count(game: Game, *, aloud: bool) -> None:
    """Scripts read what is piped, so only a person at a terminal is told their record."""
    from ..solo.record import count_game
    from .record import record_lines

    if (record := count_game(game)) and aloud:
        say("\n".join(record_lines(record, game)))


def farewell(game: Game) -> None:
    assert game.path
    if game.over:
        say(_("To relive the game: {command}", command=typed("replay", short_name(game.path))))
    else:
        say("\n" + _how_to_go_on(game))


def _how_to_go_on(game: Game) -> str:
    assert game.path
    return _("The game is saved. To go on: {command}", command=typed("resume", short_name(game.path)))


def short_name(path: Path) -> str:
    """The shortest way to name a game on the command line, from here."""
    here = Path.cwd()
    names = [path.stem, *([str(path.relative_to(here))] if path.is_relative_to(here) else [])]
    found = (name for name in names if not name.startswith("-") and find_save(name).resolve() == path.resolve())
    return next(found, str(path))
