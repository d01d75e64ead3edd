"""The diary of whoever plays the daily puzzle at this computer's terminal."""

from collections.abc import Callable
from datetime import date

from ..base.files import data_folder, describe_os_error, write_atomically
from ..base.i18n import Messages
from .daily import Daily
from .keeping import opened

_ = Messages(__file__)


class Notebook:
    """Once its file fails, or for a day that does not count, the puzzle goes on in memory."""

    def __init__(self, day: date, warn: Callable[[str], None], *, counts: bool) -> None:
        self._day, self._warn = day, warn
        self._path = data_folder() / "daily.json" if counts else None
        self.daily = Daily(day, counts=counts)
        self.play(lambda daily: None)

    @property
    def saves(self) -> bool:
        return self._path is not None

    def play(self, move: Callable[[Daily], None]) -> None:
        """The file is read afresh, so that two terminals are one player."""
        made = False
        try:
            if path := self._path:
                with opened(path) as diary:
                    self._read(diary)
                    made = True
                    move(self.daily)
                    if self._path and self.daily.diary != diary:
                        write_atomically(path, self.daily.diary)
        except OSError as error:
            self._path = None
            self._warn(_("You can play, but it will not be saved ({cause}).", cause=describe_os_error(error)))
        if not made:
            move(self.daily)

    def _read(self, diary: bytes) -> None:
        self.daily = Daily(self._day, diary)
        if self.daily.warning:
            self._warn(f"{self._path}: {self.daily.warning}")
        if not self.daily.may_be_kept:
            self._path = None
