"""One of the games of `tick` or `serve`. Whatever goes wrong with it is told, and stops no other."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress

from ..base.errors import FitzitError, Refusal
from ..base.i18n import language, speaking
from ..game.game import Game
from ..game.reopening import open_game
from ..game.saves import find_save
from ..host.hosting import hosting_of
from ..host.plan import host_game
from ..host.seating import hosted_people
from ..host.table import Table
from ..host.zones import ZONE
from .causes import cause_of
from .hosting_options import needs_hosting
from .options import chosen_language
from .output import warn
from .standing import headline, not_hosted


class HostedGame:
    """Opens a game, and keeps it open between rounds. A complaint is repeated only if it went away in between."""

    def __init__(
        self,
        name: str,
        given: dict[str, str],
        adopt: bool,
        options: Mapping[str, str] | None = None,
        on_wake: Callable[["HostedGame"], None] = lambda game: None,
    ) -> None:
        self._name, self._given, self._adopt, self._options = name, given, adopt, options
        self._on_wake = on_wake
        self._asked_language, self._language = chosen_language(), language()
        self._table: Table | None = None
        self._stamp: object = None
        self._complaints: set[str] = set()
        self._earlier_complaints: set[str] = set()
        self.headline = ""

    def tick(self) -> bool:
        """Go round once, and say whether all went well."""
        self._earlier_complaints, self._complaints = self._complaints, set()
        try:
            table = self._open()
            table.faults.clear()
            with speaking(self._language):
                self._check_host(table.game)
                table.tick()
                self._stamp, self.headline = self._file_stamp(), headline(table.game)
            return not table.faults
        except Exception as error:
            if os.environ.get("FITZIT_DEBUG") and not isinstance(error, FitzitError | OSError):
                raise
            with speaking(self._language):
                self._complain(cause_of(error))
            self.close()
            return False

    def close(self) -> None:
        if self._table:
            self._table.close()
        self._table, self.headline = None, ""

    def _open(self) -> Table:
        """Open the game again if anyone else has written its file, which may now be another copy or another game."""
        if self._table and self._stamp != self._file_stamp():
            self.close()
        if not self._table:
            game = open_game(find_save(self._name))
            game.warn, self._language = self._complain, self._asked_language or game.language
            with speaking(self._language):
                self._table = Table(game, options=self._options, on_wake=lambda: self._on_wake(self))
        return self._table

    def _file_stamp(self) -> object:
        with suppress(OSError):
            status = find_save(self._name).stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None

    def _check_host(self, game: Game) -> None:
        if hosted_people(game) and not (self._adopt or hosting_of(game)):
            raise FitzitError(not_hosted(game))
        self._given = {name: value for name, value in self._given.items() if self._applies(name, game)}
        if (self._adopt or self._given) and needs_hosting(game, self._given):
            host_game(game, self._given)
        # The options and --adopt apply once: a game that later replaces the file must not inherit them.
        self._given, self._adopt = {}, False

    def _applies(self, option: str, game: Game) -> bool:
        """A zone may be meant for someone in another of the games, and must not stop this one."""
        try:
            if option.startswith(ZONE) and option != ZONE:
                game.find(option.removeprefix(ZONE))
        except Refusal as stranger:
            self._complain(f"--zone: {stranger}")
            return False
        return True

    def _complain(self, message: str) -> None:
        if message not in self._earlier_complaints | self._complaints:
            warn(message if message.startswith(self._name) else f"{self._name}: {message}")
        self._complaints.add(message)
