"""One table of a party, with the thread that goes round it."""

import threading

from fitzit import FitzitError, Game, Messages, Table, describe_os_error, language, speaking
from fitzit.commands import warn
from fitzit.moves import Move

from ..live.table import live_table
from ..transport import WebTransport

_ = Messages(__file__)

# Clocks, and the seats of other transports, are looked at so often.
POLL_SECONDS = 1.0


class Runner:
    """Any thread may read `game.seats`, which is replaced and never changed. The rest of the game needs `lock`."""

    def __init__(self, game: Game, *, paused: bool) -> None:
        self.game, self.live = game, live_table(game.id)
        self.lock = threading.RLock()
        self._woken, self._closed = threading.Event(), False
        self._table = Table(game, options={"party": "yes"}, on_wake=self._woken.set)
        self._host_language, self._complaint = language(), ""
        # Nobody could move while the party was down, so its first round starts every clock afresh.
        self.live.paused = True
        self._tick()
        self.pause(paused)
        self._thread = threading.Thread(target=self._run, name="table", daemon=True)
        self._thread.start()

    def how(self, name: str) -> str:
        """The kind of a person's seat, or "" if they have none."""
        return self.game.seats.get(name, "").partition(":")[0].strip().lower()

    def is_web(self, name: str) -> bool:
        return self.how(name) == WebTransport.name

    def is_bot(self, name: str) -> bool:
        kind = self.game.registry.transports().get(self.how(name))
        return bool(kind and kind.automatic)

    def pause(self, paused: bool) -> None:
        if self.live.paused != paused:
            self.live.paused = paused
            self._woken.set()

    def move(self, name: str, move: Move) -> None:
        """Make one of the host's own moves, and show what comes of it."""
        with self.lock:
            self.game.move(name, move)
            self._tick()

    def close(self) -> None:
        self._closed = True
        self._woken.set()
        self._thread.join()
        self._table.close()
        self.live.give_up()

    def _run(self) -> None:
        while True:
            self._woken.wait(POLL_SECONDS)
            self._woken.clear()
            if self._closed:
                return
            try:
                self._tick()
                self._complaint = ""
            except Exception as error:
                self.live.give_up()
                self._complain(error)

    def _tick(self) -> None:
        with self.lock, speaking(self._host_language):
            self._table.tick()
            if not any(map(self.is_web, self.game.seats)):
                self.live.show_to_spectators(self.game.view())

    def _complain(self, error: Exception) -> None:
        with speaking(self._host_language):
            cause = describe_os_error(error) if isinstance(error, OSError) else str(error)
            if not isinstance(error, FitzitError | OSError):
                cause = repr(error)
            complaint = _("A table is held up, and goes on once this is mended: {cause}", cause=cause)
        if complaint != self._complaint:
            warn(complaint)
        self._complaint = complaint
