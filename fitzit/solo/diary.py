"""What one player's terminal or phone remembers of the daily puzzle: the day in hand, and the streak."""

from datetime import date
from typing import Annotated

from msgspec import Meta

from ..base.i18n import LANGUAGES
from .keeping import Kept

#: One for each card, so that a small child is not cut short.
MOST_OBJECTS = 9

Days = Annotated[int, Meta(ge=0, le=1_000_000)]
Language = Annotated[str, Meta(pattern=rf"^({'|'.join(LANGUAGES)})\Z")]


class Diary(Kept):
    """`objects` are those named on `day` for `cards`, each with its language. They are judged afresh when read."""

    day: date | None = None
    cards: tuple[str, ...] = ()
    objects: Annotated[list[tuple[str, Language]], Meta(max_length=MOST_OBJECTS)] = []  # noqa: RUF012
    gave_up: bool = False
    cleared_on: date | None = None
    streak: Days = 0
    best: Days = 0

    def turn_to(self, day: date, cards: tuple[str, ...]) -> None:
        """An upgrade may change the cards of a day that has begun, and then it begins again."""
        if (self.day, self.cards) != (day, cards):
            self.day, self.cards, self.objects, self.gave_up = day, cards, [], False

    def streak_on(self, day: date) -> int:
        """It is alive until a whole day has gone by. A traveller's date may also step back by one."""
        return self.streak if self.cleared_on and abs((day - self.cleared_on).days) <= 1 else 0

    def count_cleared(self, day: date) -> None:
        if not (self.cleared_on and 0 <= (self.cleared_on - day).days <= 1):
            self.cleared_on, self.streak = day, self.streak_on(day) + 1
            self.best = max(self.best, self.streak)
