"""The daily puzzle's link. The computer keeps nothing: each phone sends its diary, and gets the next one back."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from fitzit import Messages, Refusal, language
from fitzit.commands import Daily

from .live.link import Link, read_order
from .live.scene import Json

_ = Messages(__file__)

#: It is no secret, and never changes, so that a phone can keep it as a bookmark.
ADDRESS = "reto"


class _Asked(Struct):
    """With no `object`, it only looks. `date` is that of the cards that the player was looking at."""

    diary: Annotated[str, Meta(max_length=4000)] = ""
    day: date | None = msgspec.field(default=None, name="date")
    object: str = ""
    give_up: bool = False


class DailyLink(Link):
    """Today's puzzle by this computer's calendar, or `other_day`'s, which does not count."""

    is_door = True

    def __init__(self, spoken: str, other_day: date | None = None, today: Callable[[], date] = date.today) -> None:
        super().__init__(None)
        self._spoken, self._other_day, self._today = spoken, other_day, today

    @property
    def language(self) -> str:
        return self._spoken

    def view(self) -> Json:
        return {"daily": True, "you": None, "language": language()}

    def order(self, body: bytes) -> Json:
        asked: _Asked = read_order(body, _Asked)
        moves = bool(asked.object or asked.give_up)
        day = self._other_day or (self._day_in_hand(asked) if moves else self._today())
        daily = Daily(day, asked.diary.encode(), counts=not self._other_day)
        refused = None
        try:
            if moves and asked.day != day:
                raise Refusal("stale", _("Those cards were another day's. These are today's."))
            if asked.give_up:
                daily.give_up()
            elif asked.object:
                daily.name(asked.object)
        except Refusal as refusal:
            refused = {"code": refusal.code, "message": refusal.message}
        kept = {"diary": daily.diary.decode(), "keep": daily.may_be_kept, "warning": daily.warning}
        return {"board": daily.board(), "refused": refused, **kept}

    def _day_in_hand(self, asked: _Asked) -> date:
        """Whoever is in the middle of a puzzle at midnight may finish it."""
        today = self._today()
        if asked.day == (yesterday := today - timedelta(1)):
            return yesterday if Daily(yesterday, asked.diary.encode()).board()["objects"] else today
        return today
