"""The daily puzzle at a terminal: it takes lines, and gives the lines to show."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from ..base.errors import Refusal
from ..base.i18n import Messages
from ..base.text import fold
from .daily import Daily
from .notebook import Notebook
from .result import streak_text, title

_ = Messages(__file__)

Board = dict[str, Any]

# Both languages are understood, as in a game.
_WORDS = {
    "rendirse": "give up", "rendirme": "give up", "me rindo": "give up", "give up": "give up", "i give up": "give up",
    "salir": "quit", "quit": "quit", "exit": "quit", "ayuda": "help", "help": "help", "?": "help",
    # Whoever knows these from a game does not mean a racetrack or a footstep.
    "pista": "help", "hint": "help", "pasar": "help", "paso": "help", "pass": "help",
}  # fmt: skip


class Conversation:
    """It is `over` once the puzzle is, or the player has quit. `refusal` is the last line's, if it had one."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook, self._has_quit = notebook, False
        self.refusal: Refusal | None = None

    @property
    def over(self) -> bool:
        return self._has_quit or self._notebook.daily.over

    def opening(self) -> Iterator[str]:
        board = self._notebook.daily.board()
        yield title(date.fromisoformat(board["date"]))
        if board["over"]:
            yield _("You have already played today.")
        else:
            yield from _help(board)
            if board["streak"]:
                yield streak_text(board["streak"])
        for number in range(len(board["objects"])):
            yield ""
            yield from _attempt(board, number)
        yield from _standing(board)

    def answer(self, line: str) -> list[str]:
        word, self.refusal = _WORDS.get(fold(line).strip(".¡!«»")), None
        if word == "quit":
            self._has_quit = True
            return []
        try:
            if word != "help":
                self._notebook.play(Daily.give_up if word else lambda daily: daily.name(line))
        except Refusal as refusal:
            self.refusal = refusal
            return [refusal.message]
        board = self._notebook.daily.board()
        said = _help(board) if word == "help" else () if word else _attempt(board, len(board["objects"]) - 1)
        return [*said, *_standing(board)]

    def closing(self) -> Iterator[str]:
        if self._notebook.saves and not self._notebook.daily.over:
            yield _("It is saved. Come back today to finish it: fitzit daily")


def _help(board: Board) -> Iterator[str]:
    yield _(
        "Clear the cards with as few objects as you can: the par is {par}. Name one object, with no adjectives, and "
        "it takes every card that it surely fits. There are no hints. Or type «give up» or «quit».",
        par=board["par"],
    )


def _attempt(board: Board, number: int) -> Iterator[str]:
    one, cards = board["objects"][number], board["cards"]
    name, taken = one["object"], len(one["taken"])
    if taken:
        yield _.plural("«{name}» takes {n} card:", "«{name}» takes {n} cards:", taken, name=name)
    else:
        yield _("«{name}» takes no card.", name=name)
    yield from (f"  ✓ {cards[at]}" for at in one["taken"])
    yield from (
        "  ~ " + _("{card} (only sometimes, so it stays on the table)", card=cards[at]) for at in one["doubtful"]
    )


def _standing(board: Board) -> Iterator[str]:
    yield ""
    if board["over"]:
        yield from _ending(board)
        return
    heading = _.plural("{n} card is left", "{n} cards are left", len(board["left"]))
    yield heading + " · " + _("object {n} of {most} at most", n=len(board["objects"]) + 1, most=board["most"])
    yield from (f"  · {board['cards'][at]}" for at in board["left"])


def _ending(board: Board) -> Iterator[str]:
    yield board["verdict"]
    yield ""
    yield _("One way to do it with {n}:", n=board["par"])
    for one in board["solution"]:
        yield f"  {one['object']}: {' · '.join(board['cards'][at] for at in one['taken'])}"
    yield ""
    yield _("To paste into a chat (it gives nothing away):")
    yield ""
    yield from board["share"].splitlines()
    if board["streak"] is not None:
        yield ""
        if board["best"] > board["streak"]:
            yield _.plural("Your best streak is {n} day.", "Your best streak is {n} days.", board["best"])
        yield _("There is a new puzzle tomorrow.")
