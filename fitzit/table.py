"""The turn loop. It never waits on anyone: each round takes what has come, and tells those who need to know."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import msgspec

from . import clock, letters
from .discovery import describe_fault
from .errors import FitzitError, Refusal
from .files import describe_os_error
from .game import Game, state_of
from .hosting import Hosting, Post, hosting_of, write_hosting
from .i18n import Messages, speaking
from .moves import Miss
from .seating import open_transport, seats_by_kind
from .transport import Letter, Notice, Receipt, Seat, Transport

_ = Messages(__file__)

POLL_SECONDS = 1.0
MOST_BOT_MOVES = 20_000


class Table:
    """A game with its transports. Use it in a `with` block.

    Bots always sit down, and remote seats do if this computer hosts the game. Seats that need someone
    at this computer sit down only if the table is `attended`. `options` go to the transports, with the
    host's. `faults` collects what went wrong with a transport; each was also passed to `game.warn`.
    """

    def __init__(self, game: Game, *, attended: bool = False, options: Mapping[str, str] | None = None) -> None:
        self.game = game
        self.faults: list[str] = []
        self.transports: list[Transport] = []
        self._attended, self._options = attended, dict(options or {})
        self._hosted = False
        self._hosting = Hosting("", window=None, secret="")
        self._on_disk = b""
        self._seated: object = None
        self._bots: dict[str, tuple[Transport, Seat]] = {}
        self._failed: set[Transport] = set()

    def __enter__(self) -> "Table":
        return self

    def __exit__(self, *error: object) -> None:
        self._close()

    def tick(self, now: float | None = None) -> None:
        """One round: take the waiting letters, run the bots and the clocks, and send the views."""
        with self._round(now) as time_now:
            for transport in self.transports:
                with self._guard(transport):
                    for letter in transport.receive():
                        self._take(letter, transport)
                        transport.acknowledge(letter)
                        self._run_bots()
            if self._hosted:
                self._run_clocks(time_now)

    def submit(self, letter: Letter) -> Receipt:
        """Take one letter that came by no transport, as `fitzit move` does, and send the views."""
        with self._round(None):
            receipt = letters.take(self.game, letter, self._answerer(letter), hold=True, strict=True)
            self._run_bots()
        return receipt

    def run(self) -> None:
        """Go round until the user leaves, the game ends, or nobody is left who could move."""
        while True:
            self.tick()
            remote = any(transport.remote for transport in self.transports)
            with speaking(self.game.language):
                waits = [transport.wait(POLL_SECONDS if remote else None) for transport in self.transports]
            if False in waits or (True not in waits and (self.game.over or not remote)):
                return
            if True not in waits:
                time.sleep(POLL_SECONDS)

    @contextmanager
    def _round(self, now: float | None) -> Iterator[float]:
        with speaking(self.game.language), self.game.locked():
            now = time.time() if now is None else now
            self._failed.clear()
            self._sit_down()
            self._run_bots()
            yield now
            self._send(now)

    def _sit_down(self) -> None:
        """Read the host's record afresh, since another process may have changed it, and seat everyone."""
        self.game.registry.require()
        if hosting := hosting_of(self.game):
            self._hosting, self._hosted, self._on_disk = hosting, True, msgspec.json.encode(hosting)
        posts = self._hosting.posts
        for name, how in self.game.seats.items():
            if name not in posts or posts[name].how != how:
                posts[name] = Post(how)
        if self._seated == (seated := (self.game.seats, self._hosting.options)):
            return
        self._close()
        kinds = seats_by_kind(self.game, hosting)
        if self._attended and (terminal := self.game.registry.transports().get("stdin")):
            kinds.setdefault(terminal, [])  # Someone is watching, even if they have no seat.
        options = {**self._hosting.options, **self._options}
        self.transports = [
            open_transport(self.game, kind, seats, options, self._hosted, self.game.warn)
            for kind, seats in kinds.items()
            if kind.automatic or (self._hosted if kind.remote else self._attended)
        ]
        self._bots = {seat.name: (one, seat) for one in self.transports if one.automatic for seat in one.seats}
        self._seated = seated

    def _close(self) -> None:
        for transport in self.transports:
            with self._guard(transport):
                transport.close()
        self.transports, self._seated = [], None

    @contextmanager
    def _guard(self, transport: Transport) -> Iterator[None]:
        """One transport's failure must not stop the others. The terminal's is the user's own, and ends the command."""
        try:
            yield
        except Exception as error:
            if transport.name == "stdin":
                raise
            self._failed.add(transport)
            self._fault(transport, error)

    def _fault(self, transport: Transport, error: Exception) -> None:
        if isinstance(error, OSError):
            cause = describe_os_error(error)
        else:
            cause = str(error) if isinstance(error, FitzitError) else describe_fault(error)
        self.faults.append(_("Trouble with the «{name}» seats: {cause}", name=transport.name, cause=cause))
        self.game.warn(self.faults[-1])

    def _take(self, letter: Letter, transport: Transport) -> None:
        if letter.sender not in [seat.name for seat in transport.seats]:
            raise FitzitError(_("It spoke for «{name}», who is not one of its seats.", name=letter.sender))
        if letter.key in self._hosting.answered:
            return
        # A kill after the record and before the host's note leaves the receipt owed, and the record has it.
        record = self.game.recorded(letter.key) if letter.key else None
        hold = transport.remote or self.game.setup.by_post
        receipt = record.receipt if record else letters.take(self.game, letter, self._answerer(letter), hold=hold)
        self._hosting.posts[letter.sender].receipts.append(receipt or Receipt())
        if letter.key:
            self._hosting.answered.add(letter.key)
        self._remember()

    def _answerer(self, letter: Letter) -> Callable[[str], str]:
        def answer(topic: str) -> str:
            if topic == "hint":
                view, post = self.game.view(letter.sender), self._hosting.posts.get(letter.sender, Post())
                asked_at = state_of(self.game).asked_at
                post.hints = (asked_at, post.hints[1] + 1 if post.hints[0] == asked_at else 1)
                return self.game.registry.hint(view, post.hints[1])
            if topic in ("help", "rules"):
                from .rulebook import moves_text, rules_text

                return moves_text() if topic == "help" else rules_text(self.game.setup.rules)
            return ""

        return answer

    def _run_bots(self) -> None:
        for _move in range(MOST_BOT_MOVES if self._bots else 0):
            if not (found := self._bot_to_move()):
                return
            transport, seat = found
            try:
                move = transport.choose(seat, self.game.view(seat.side))
            except Exception as error:
                self._fault(transport, error)
                move = None
            try:
                self.game.move(seat.name, move or Miss())
            except Refusal as refusal:
                self._fault(transport, refusal)
                self.game.move(seat.name, Miss())

    def _bot_to_move(self) -> tuple[Transport, Seat] | None:
        """A bot speaks for a team only if the team has no people."""
        state = state_of(self.game)
        for side in state.waiting_for:
            members = state.sides[side].members
            if all(member in self._bots for member in members):
                return self._bots[members[0]]
        return None

    def _run_clocks(self, now: float) -> None:
        state = state_of(self.game)
        for side in state.waiting_for:
            if state_of(self.game).asked_at != state.asked_at or side not in self.game.waiting_for:
                break
            people = [name for name in state.sides[side].members if name not in self._bots]
            if all(self._has_run_out(name, now) for name in people):
                self.game.move(side, Miss())
        self._run_bots()

    def _has_run_out(self, name: str, now: float) -> bool:
        post, state = self._hosting.posts[name], state_of(self.game)
        running = post.asked_at == state.asked_at and self._clock_runs(name)
        return running and clock.has_run_out(self._hosting, post, state.phase, now)

    def _clock_runs(self, name: str) -> bool:
        """No clock runs against someone at this terminal, or someone who cannot be heard or reached."""
        for transport in self.transports:
            for seat in transport.seats:
                if seat.name == name:
                    with self._guard(transport):
                        return transport.remote and transport not in self._failed and transport.reached(seat)
                    return False
        return True

    def _send(self, now: float) -> None:
        sitting = {seat.name: (transport, seat) for transport in self.transports for seat in transport.seats}
        for name, post in self._hosting.posts.items():
            if name not in self._bots and (notice := self._notice(name, post, now)):
                transport, seat = sitting.get(name, (None, None))
                if transport and seat:
                    with self._guard(transport):
                        transport.send(seat, self.game.view(name), notice)
                        self._sent(post, notice, now)
                else:
                    self._sent(post, notice, now)
        self._remember()
        for transport in self.transports:
            with self._guard(transport):
                transport.flush()
        for name, post in self._hosting.posts.items() if self._hosted else ():
            if post.since is None and post.asked_at == state_of(self.game).asked_at and self._clock_runs(name):
                post.since = now
        self._remember()

    def _notice(self, name: str, post: Post, now: float) -> Notice | None:
        state = state_of(self.game)
        asked = self.game.find(name)[1] in state.waiting_for
        question = asked and post.asked_at != state.asked_at
        reminder = asked and not question and clock.needs_reminder(self._hosting, post, state.phase, now)
        if not (post.receipts or post.seen != state.step or reminder):
            return None
        timed = Post() if question else Post(since=post.since, reminded=now if reminder else post.reminded)
        due = clock.due(self._hosting, timed, state.phase, now) if asked else None
        return Notice(tuple(post.receipts), not post.seen, question, reminder, due, post.seen)

    def _sent(self, post: Post, notice: Notice, now: float) -> None:
        state = state_of(self.game)
        post.seen, post.receipts = state.step, []
        if notice.question:
            post.asked_at, post.since, post.reminded = state.asked_at, None, None
        elif notice.reminder:
            post.reminded = now

    def _remember(self) -> None:
        if self._hosted and (now := msgspec.json.encode(self._hosting)) != self._on_disk:
            write_hosting(self.game, self._hosting)
            self._on_disk = now
