"""The menu that starts a game when no players were given."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...base.errors import SetupError
from ...base.i18n import Messages
from ...base.text import fold
from ...game.game import Game
from ...model.cards import Deck
from ..asking import until_valid
from ..dialogue import show
from ..setup_options import Asked
from .handing_over import HandOver, command_named
from .latest import Unfinished, recent_games, unfinished
from .players import Players, names_in

_ = Messages(__file__)

_ALONE = ("solo", "sola", "yo", "yo solo", "yo sola", "a solas", "alone", "me", "just me", "by myself")
_HERE = ("aqui", "aca", "con mas gente", "con otros", "varios", "teclado", "here", "with others", "keyboard")
_PHONES = ("telefono", "telefonos", "movil", "moviles", "celular", "celulares", "fiesta", "phone", "phones", "party")
_GO_ON = ("seguir", "continuar", "ultima", "la ultima", "go on", "continue", "resume", "last")


class _Choice(NamedTuple):
    text: str
    words: tuple[str, ...]
    take: Callable[[], Game | HandOver]


def start(asked: Asked, deck: Deck, *, may_go_on: bool) -> Game | HandOver:
    """A game that has just been dealt, or the command that is to take over."""
    recent = recent_games()
    players = Players(asked, deck, recent)
    choices = [
        _Choice(_("Alone, against a bot"), _ALONE, players.alone),
        _Choice(_("Here with others, at this keyboard"), _HERE, players.together),
    ]
    if command_named("party"):
        choices.append(_Choice(_("Everyone on their own phone"), _PHONES, partial(HandOver, "party")))
    default = 1
    if last := unfinished(recent) if may_go_on else None:
        choices.append(_Choice(_going_on(last), _GO_ON, lambda: last.hand_over))
        if last.game is recent[0] and last.game.deck.packs == deck.packs:
            default = len(choices)

    def use(answer: str) -> Game | HandOver:
        said = fold(answer).strip(" .)!¡") or str(default)
        for n, choice in enumerate(choices, 1):
            if said == str(n) or said in choice.words:
                return choice.take()
        if said.isdigit() or said in ("?", "ayuda", "help", "s", "si", "y", "yes", "n", "no"):
            raise SetupError(_("Write a number from 1 to {most}, or your names.", most=len(choices)))
        if said in _GO_ON:
            raise SetupError(_("There is no game to go on with here. Choose a new one."))
        return players.named(names_in(answer))

    show(["FitzIt: " + _("lay cards in a line, and name one object that fits them all."), ""])
    show(f"  {n}  {choice.text}" for n, choice in enumerate(choices, 1))
    show(["", _("Choose a number, or write your names: Ana, Beto, easy bot")])
    return until_valid(_("Who is playing?"), use, str(default))


def _going_on(last: Unfinished) -> str:
    view = last.game.view()
    sides = ", ".join(side.name for side in view.sides)
    return _("Go on with the last game: {sides} (turn {turn})", sides=sides, turn=view.turn)
