"""One player's go at a day's puzzle. The terminal and the web page both draw its `board`."""

from contextlib import suppress
from datetime import date
from typing import Any

from msgspec import json

from ..base.errors import Refusal
from ..base.i18n import Messages, language
from ..base.text import clean
from ..model.cards import Card
from .diary import MOST_OBJECTS, Diary
from .judging import Attempt, attempt
from .keeping import decoded
from .puzzle import puzzle_of
from .result import Result

_ = Messages(__file__)


class Daily:
    """It holds no file: give it the `diary` that it last gave, or nothing at first, and keep the new one.

    A day that does not `count` is played for its own sake, with no streak.
    """

    def __init__(self, day: date, diary: bytes = b"", *, counts: bool = True) -> None:
        self._day, self._counts, self._puzzle = day, counts, puzzle_of(day)
        self._diary, self._fault = decoded(diary, Diary)
        self._diary.turn_to(day, self._puzzle.ids)
        self._attempts: list[Attempt] = []
        for name, spoken in self._diary.objects:
            with suppress(Refusal):
                if self._left():
                    self._try(name, spoken)

    @property
    def diary(self) -> bytes:
        self._diary.objects = [(one.object, one.language) for one in self._attempts]
        return json.encode(self._diary)

    @property
    def may_be_kept(self) -> bool:
        """False if its diary would replace one that a newer fitzit wrote."""
        return self._counts and self._fault != "newer"

    @property
    def warning(self) -> str:
        """What was wrong with the diary that it was given, if anything."""
        if self._fault == "newer":
            return _("A newer fitzit saved your streak. You can play, but nothing is saved until you upgrade.")
        return _("Your saved streak could not be read, so it starts again.") if self._fault else ""

    @property
    def over(self) -> bool:
        return self._diary.gave_up or len(self._attempts) == MOST_OBJECTS or not self._left()

    def name(self, phrase: str) -> None:
        """Name an object, in the current language. A `Refusal` costs nothing."""
        if self.over:
            raise Refusal("over", _("This puzzle is over."))
        try:
            self._try(phrase, language())
        except Refusal as refusal:
            raise Refusal(refusal.code, refusal.message + " " + _("It costs you nothing.")) from None
        if not self._left():
            self._diary.count_cleared(self._day)

    def give_up(self) -> None:
        self._diary.gave_up |= not self.over

    def board(self) -> dict[str, Any]:
        """All that the player may see, as JSON in the current language. Cards go by their places in `cards`."""
        ids, cards = self._puzzle.ids, self._puzzle.cards(language())

        def places(some: tuple[str, ...]) -> list[int]:
            return sorted(map(ids.index, some))

        board = {
            "date": self._day.isoformat(),
            "cards": [card.text for card in cards],
            "par": self._puzzle.par,
            "most": MOST_OBJECTS,
            "objects": [
                {"object": one.object, "taken": places(one.taken), "doubtful": places(one.doubtful)}
                for one in self._attempts
            ],
            "left": places(tuple(card.id for card in self._left())),
            "streak": self._streak(),
            "over": self.over,
        }
        if not self.over:
            return board
        result = Result(self._day, [len(one.taken) for one in self._attempts], len(ids), self._puzzle.par)
        solution = [{"object": thing.name(language()), "taken": places(own)} for thing, own in self._puzzle.solution]
        best = self._diary.best if self._counts else None
        ending = {"verdict": result.verdict(), "solution": solution, "share": result.to_share(self._streak())}
        return board | ending | {"best": best}

    def _streak(self) -> int | None:
        if not self._counts:
            return None
        is_lost = self.over and self._left() and self._diary.cleared_on != self._day
        return 0 if is_lost else self._diary.streak_on(self._day)

    def _left(self, spoken: str = "es") -> list[Card]:
        taken = {card for one in self._attempts for card in one.taken}
        return [card for card in self._puzzle.cards(spoken) if card.id not in taken]

    def _try(self, phrase: str, spoken: str) -> None:
        name = clean(phrase).strip(".¡!¿?«»\"' ") or clean(phrase)
        self._attempts.append(attempt(name, spoken, self._left(spoken), self._attempts))
