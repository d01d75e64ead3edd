"""A party that is being served: its record, kept in step with its tables and its links."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from fitzit import language, open_game, speaking
from fitzit.commands import warn

from ..live.link import Link
from ..record import Record
from ..server.site import Site
from .runner import Runner


class Party:
    """`record` and `runners` are replaced and never changed, so the server's thread reads them with no lock."""

    def __init__(self, record: Record, site: Site, links: Callable[["Party"], Mapping[str, Link]]) -> None:
        self.record, self.site = record, site
        self.runners: list[Runner] = []
        self.url = f"{site.base(record.address)}/{record.code}"
        self._links, self._lock = links, threading.Lock()
        self._host_language = language()
        self._take(record)

    @contextmanager
    def changing(self) -> Iterator[Record]:
        """Change a copy of the record. It is on disk before anyone sees it, and an error changes nothing."""
        with self._lock:
            record = self.record.copy()
            yield record
            if record != self.record:
                record.save()
            self._take(record)

    def close(self) -> None:
        with self._lock:
            for runner in self.runners:
                runner.close()

    def _take(self, record: Record) -> None:
        kept = {table.game_id for table in record.tables}
        running = {runner.game.id: runner for runner in self.runners}
        # First, since a rematch takes over any folder that the last game had.
        for game_id in running.keys() - kept:
            running[game_id].close()
        runners = [running.get(table.game_id) or self._run(table.path, record.paused) for table in record.tables]
        for runner in runners:
            runner.pause(record.paused)
        self.record, self.runners = record, runners
        self.site.offer(record.id, self._links(self))

    def _run(self, path: str, paused: bool) -> Runner:
        with speaking(self._host_language):
            game = open_game(path)
            game.warn = warn
            return Runner(game, paused=paused)
