"""Asking who plays, until the answers make a game."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from ...base.errors import SetupError
from ...base.i18n import Messages
from ...base.text import fold
from ...game.game import Game
from ...model.cards import Deck
from ...rules.setup import checked_name
from ...words.notation import word
from ..asking import until_valid
from ..bot_words import bot_seat, bot_seats, bots_in, level_in, levels
from ..dialogue import show
from ..setup_options import Asked
from .latest import lone_player

_ = Messages(__file__)

_USUAL_LEVEL = "normal"
_BETWEEN_NAMES = re.compile(r" ?[,;] ?(?:y |e |and )?|(?: (?:y|e|and|con|with)|(?:^| )(?:contra|against|vs\.?)) ")


def names_in(answer: str) -> list[str]:
    """The players as `--players` takes them. Here a plain «bot» is a bot too."""
    names: list[str] = []
    for name in filter(None, _BETWEEN_NAMES.split(answer.strip(" ."))):
        bots = bots_in(name)
        names += [bot_seat(level_named(bots.level or _USUAL_LEVEL))] * bots.how_many if bots else [name]
    return names


def level_named(answer: str) -> str:
    bots = bots_in(answer)
    if (level := bots.level if bots else level_in(answer)) in levels():
        return level
    known = ", ".join(map(level_word, levels()))
    raise SetupError(_("There is no bot level «{level}». There are: {all}.", level=(level or answer)[:40], all=known))


def level_word(level: str) -> str:
    return word(level) if level in ("easy", "casual", "hard") else level


class Players:
    """Someone who plays alone is offered the name and the level that they last played with."""

    def __init__(self, asked: Asked, deck: Deck, recent: Sequence[Game]) -> None:
        self._asked, self._deck = asked, deck
        name, level = lone_player(recent)
        self._name = asked.first or name or _("Player{n}", n=1)
        self._level = level if level in levels() else _USUAL_LEVEL

    def named(self, names: list[str]) -> Game:
        """Whoever names only bots wants to play them."""
        if all(map(bot_seats, names)):
            return self._against(names) if names else self.together()
        return self._deal(names)

    def alone(self) -> Game:
        def use(answer: str) -> Game:
            names = names_in(answer or self._name)
            if len(names) != 1 or bot_seats(names[0]) or self._asked.bots:
                return self.named(names)
            self._deal([checked_name(names[0]), bot_seat(self._level)])  # A bad name is told before the next question.
            return self._deal([names[0], bot_seat(self._ask_level())])

        return until_valid(_("What is your name?"), use, self._name)

    def together(self) -> Game:
        def use(answer: str) -> Game:
            if len(names := names_in(answer)) < 2:
                raise SetupError(_("Write two names or more, with commas between them: Ana, Beto"))
            return self.named(names)

        show([_("Write your names in seating order. Bots can join: Ana, Beto, easy bot")])
        return until_valid(_("Names:"), use)

    def _against(self, bots: list[str]) -> Game:
        self._deal([self._name, *bots])
        return until_valid(_("What is your name?"), lambda name: self._deal([name or self._name, *bots]), self._name)

    def _ask_level(self) -> str:
        numbered = {str(n): level for n, level in enumerate(levels(), 1)}
        show(["  " + "   ".join(f"{n} {level_word(level)}" for n, level in numbered.items())])
        return until_valid(
            _("How good a bot?"),
            lambda answer: numbered.get(fold(answer)) or level_named(answer or self._level),
            level_word(self._level),
        )

    def _deal(self, names: list[str]) -> Game:
        return replace(self._asked, players=names).deal(self._deck, watched=True)
