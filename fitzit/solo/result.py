"""How a finished puzzle went, in words for the player and in squares for a chat."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ..base.i18n import Messages

_ = Messages(__file__)


class Result(NamedTuple):
    """`takes` has how many cards each object took. It knows no card and no object, so it can give none away."""

    day: date
    takes: Sequence[int]
    cards: int
    par: int

    @property
    def left(self) -> int:
        return self.cards - sum(self.takes)

    def verdict(self) -> str:
        used = len(self.takes)
        if self.left:
            return _.plural("Not this time: {n} card is left.", "Not this time: {n} cards are left.", self.left)
        if used < self.par:
            return _.plural("Amazing! {n} object: you beat the par.", "Amazing! {n} objects: you beat the par.", used)
        if used == self.par:
            return _("Perfect! {n} objects, right on par.", n=used)
        return _("Cleared, with {n} objects! The par was {par}.", n=used, par=self.par)

    def to_share(self, streak: int | None) -> str:
        used = len(self.takes)
        if self.left:
            score = _("{n} of {all} cards", n=self.cards - self.left, all=self.cards)
        else:
            medal = " 🏆" if used < self.par else " ⭐" if used == self.par else ""
            score = _.plural("{n} object (par {par})", "{n} objects (par {par})", used, par=self.par) + medal
        lines = [title(self.day), score, *("🟩" * taken or "❌" for taken in self.takes), "⬜" * self.left]
        return "\n".join(filter(None, [*lines, f"🔥 {streak_text(streak)}" if streak else ""]))


def title(day: date) -> str:
    return _("FitzIt daily puzzle · {year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


def streak_text(days: int) -> str:
    return _.plural("Streak: {n} day", "Streak: {n} days", days)
