"""What a command asks at a terminal before the table opens."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from ..base.errors import FitzitError, SetupError
from ..base.feed import reads_ahead, standard_input
from ..base.i18n import Messages
from ..base.text import clean, fold
from ..game.game import Game
from .dialogue import show
from .output import say

_ = Messages(__file__)
T = TypeVar("T")


def until_valid(prompt: str, use: Callable[[str], T], default: str = "") -> T:
    """Ask until `use` takes the answer. `default` is only shown. Leaving ends the command."""
    while True:
        try:
            answer = clean(_typed(f"{prompt} [{default}] " if default else f"{prompt} "))
        except (EOFError, KeyboardInterrupt):
            say()
            raise click.exceptions.Exit(0) from None
        except UnicodeError:
            continue
        if fold(answer) in ("salir", "quit", "exit"):
            raise click.exceptions.Exit(0)
        try:
            return use(answer)
        except FitzitError as error:
            show(str(error).split("\n"))


def _typed(prompt: str) -> str:
    if not reads_ahead():
        return input(prompt)
    print(prompt, end="", flush=True)
    while (line := standard_input().line(None)) is None:
        pass
    return line


def ask_who(game: Game, people: Sequence[str]) -> str:
    """Which of these people is at the keyboard. There is no default, since a wrong guess would show a hand."""

    def use(answer: str) -> str:
        if found := [name for n, name in enumerate(people, 1) if fold(answer) in (fold(name), str(n))]:
            return found[0]
        if not answer:
            raise SetupError(_("Write your name, or its number."))
        return game.find(answer)[0]

    say("  ".join(f"{n} {name}" for n, name in enumerate(people, 1)))
    return until_valid(_("Who are you?"), use)
