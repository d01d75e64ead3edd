"""What a command asks at a terminal before the table opens."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from ..base.errors import FitzitError, SetupError
from ..base.i18n import Messages
from ..base.text import clean, fold
from ..game.game import Game
from .output import say

_ = Messages(__file__)
T = TypeVar("T")


def _until_valid(prompt: str, use: Callable[[str], T]) -> T:
    while True:
        try:
            answer = clean(input(prompt + " "))
        except (EOFError, KeyboardInterrupt):
            say()
            raise click.exceptions.Exit(0) from None
        except UnicodeError:
            continue
        try:
            return use(answer)
        except FitzitError as error:
            say(str(error))


def ask_players(deal: Callable[[list[str]], Game]) -> Game:
    """Ask for names until they make a game."""

    def use(answer: str) -> Game:
        names = [name for name in re.split(r" ?[,;] ?| (?:y|e|and) ", answer.strip(" .")) if name]
        if not names:
            raise SetupError(_("Write at least one name, such as: Ana, Beto"))
        return deal(names)

    say("FitzIt: " + _("lay cards in a line, and name one object that fits them all."))
    say(_("Write your names, with commas between them. With only one, you play a bot."))
    return _until_valid(_("Who is playing?"), use)


def ask_who(game: Game, people: Sequence[str]) -> str:
    """Which of these people is at the keyboard. There is no default, since a wrong guess would show a hand."""

    def use(answer: str) -> str:
        if found := [name for n, name in enumerate(people, 1) if fold(answer) in (fold(name), str(n))]:
            return found[0]
        if not answer:
            raise SetupError(_("Write your name, or its number."))
        return game.find(answer)[0]

    say("  ".join(f"{n} {name}" for n, name in enumerate(people, 1)))
    return _until_valid(_("Who are you?"), use)
