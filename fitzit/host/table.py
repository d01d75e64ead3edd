"""The turn loop. It never waits on anyone: each round takes what has come, and tells those who need to know."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial

import msgspec

from ..base.errors import FitzitError
from ..base.i18n import Messages, speaking
from ..base.text import clean
from ..game.game import Game, state_of
from ..model.letters import Letter, Receipt
from ..plugin.guard import PluginError
from ..plugin.transport import Transport
from . import hints as queries
from . import letters, notices
from .bots import run_bots, run_clocks
from .hosting import Hosting, Post, hosting_of, write_hosting
from .seating import Seating, kind_name

_ = Messages(__file__)

POLL_SECONDS = 1.0
_UNTIMED = Hosting("", window=None, secret="")


class Table:
    """A game with its transports. Use it in a `with` block.

    Bots always sit down, and remote seats do if this computer hosts the game. Seats that need someone
    at this computer sit down only if the table is `attended`. `options` go to the transports, with the
    host's. `faults` lists what has gone wrong with a transport; each was also passed to `game.warn`, once.
    """

    def __init__(self, game: Game, *, attended: bool = False, options: Mapping[str, str] | None = None) -> None:
        self.game = game
        self._seating = Seating(game, attended)
        self._own_options = dict(options or {})
        self._options: dict[str, str] = {}
        self._hosting: Hosting | None = None
        self._on_disk = b""
        # What was sent to those who are at this computer is no business of another process that hosts the game.
        self._local_posts: dict[str, Post] = {}
        self._local_keys: set[str] = set()

    @property
    def faults(self) -> list[str]:
        return self._seating.faults

    @property
    def transports(self) -> list[Transport]:
        return self._seating.transports

    def __enter__(self) -> "Table":
        return self

    def __exit__(self, *error: object) -> None:
        self._seating.close()

    def tick(self, now: float | None = None) -> None:
        """One round: take the waiting letters, run the bots and the clocks, and send the views."""
        with self._round(now) as time_now:
            for transport in self.transports:
                with self._speaking_to(transport):
                    for letter in self._letters_of(transport):
                        self._take(letter, transport)
                        with self._seating.guard(transport.name):
                            transport.acknowledge(letter)
                        run_bots(self.game, self._seating)
            if self._hosting:
                run_clocks(self.game, self._seating, self._hosting, time_now)

    def submit(self, letter: Letter) -> Receipt:
        """Take one letter that came by no transport, as `fitzit move` does, and send the views."""
        with self._round(None):
            name = self.game.find(letter.sender)[0]
            post = (self._hosting.posts if self._hosting else self._local_posts).get(name, Post())
            answer = partial(queries.answer, self.game, name, post)
            receipt = letters.take(self.game, letter, answer, hold=True, strict=True)
            run_bots(self.game, self._seating)
        return receipt

    def run(self) -> None:
        """Go round until the user leaves, the game ends, or nobody is left who could move."""
        while True:
            self.tick()
            # From now on, a file may be caught while it is being written.
            self._own_options["patient"] = "yes"
            remote = any(transport.remote for transport in self.transports)
            with speaking(self.game.language):
                waits = [transport.wait(POLL_SECONDS if remote else None) for transport in self.transports]
            if False in waits or (True not in waits and (self.game.over or not remote)):
                return
            if True not in waits:
                time.sleep(POLL_SECONDS)

    @contextmanager
    def _round(self, now: float | None) -> Iterator[float]:
        with self.game.locked(), speaking(self.game.language):
            now = time.time() if now is None else now
            self._sit_down()
            run_bots(self.game, self._seating)
            yield now
            self._send(now)

    def _sit_down(self) -> None:
        """Read the host's record afresh, since another process may have changed it, and seat everyone."""
        self.game.registry.require()
        hosting = self._hosting = hosting_of(self.game)
        self._on_disk = msgspec.json.encode(hosting)
        for posts in (self._local_posts, hosting.posts if hosting else {}):
            for name, how in self.game.seats.items():
                if name not in posts or posts[name].how != how:
                    posts[name] = Post(how)
        self._options.clear()
        self._options |= (hosting.options if hosting else {}) | self._own_options
        self._seating.sit_down(hosting, self._options)

    @contextmanager
    def _speaking_to(self, transport: Transport) -> Iterator[None]:
        """Those who are away get the game's language, whichever the user at this computer has asked for."""
        here = self.game.language
        self.game.language = self.game.setup.language if transport.remote else here
        try:
            with speaking(self.game.language):
                yield
        finally:
            self.game.language = here

    def _letters_of(self, transport: Transport) -> Iterator[Letter]:
        """A failure to read is the transport's. One to record, in the caller's loop, is the game's."""
        with self._seating.guard(transport.name):
            for letter in transport.receive():
                if letter.sender not in [seat.name for seat in transport.seats]:
                    raise FitzitError(_("It spoke for «{name}», who is not one of its seats.", name=letter.sender))
                yield letter

    def _take(self, letter: Letter, transport: Transport) -> None:
        hosting = self._hosting if transport.remote else None
        answered = hosting.answered if hosting else self._local_keys
        if letter.key in answered:
            return
        post = (hosting.posts if hosting else self._local_posts)[letter.sender]
        # A kill after the record and before the host's note leaves the receipt owed, and the record has it.
        if letter.key and (record := self.game.recorded(letter.key)):
            post.receipts.append(record.receipt or Receipt())
        else:
            post.receipts.append(self._make_moves(letter, transport, post))
        if letter.key:
            answered.add(letter.key)
        self._remember()

    def _make_moves(self, letter: Letter, transport: Transport, post: Post) -> Receipt:
        """A remote letter that makes a plugin fail is answered, or it would hold up the game at every round."""
        answer = partial(queries.answer, self.game, letter.sender, post)
        try:
            return letters.take(self.game, letter, answer, hold=transport.remote or self.game.setup.by_post)
        except PluginError as error:
            if not transport.remote:
                raise
            self._seating.report(transport.name, error)
            # A plugin's own words may hold anything, so they go to the host alone.
            problem = _("A plugin failed on it, so nothing was done. The host has been told.")
            return Receipt(clean(letter.label), problem=problem)

    def _send(self, now: float) -> None:
        seating, hosting = self._seating, self._hosting
        for name, how in self.game.seats.items():
            transport = seating.places[name][0] if name in seating.places else None
            if transport and not (transport.remote or transport.automatic):
                self._tell(name, transport, _UNTIMED, self._local_posts[name], now)
            if hosting and transport and transport.remote:
                self._tell(name, transport, hosting, hosting.posts[name], now)
            elif hosting and not seating.is_bot(name) and kind_name(how) not in seating.failed:
                # Whoever plays at the host's computer can look at any time, so their clock starts unannounced.
                self._tell(name, None, hosting, hosting.posts[name], now)
        self._remember()
        for transport in self.transports:
            with seating.guard(transport.name), self._speaking_to(transport):
                transport.flush()
        for name, post in hosting.posts.items() if hosting else ():
            if post.since is None and post.asked_at == state_of(self.game).asked_at and seating.is_reached(name):
                post.since = now
            elif post.since is not None and seating.is_cut_off(name):
                post.since = post.reminded = None  # Their time starts afresh once they can be reached.
        self._remember()

    def _tell(self, name: str, transport: Transport | None, hosting: Hosting, post: Post, now: float) -> None:
        state = state_of(self.game)
        if not (notice := notices.owed(state, self.game.find(name)[1], hosting, post, now)):
            return
        if not transport:
            notices.mark_sent(state, post, notice, now)
            return
        with self._seating.guard(transport.name), self._speaking_to(transport):
            transport.send(self._seating.places[name][1], self.game.view(name), notice)
            notices.mark_sent(state, post, notice, now)

    def _remember(self) -> None:
        if self._hosting and (encoded := msgspec.json.encode(self._hosting)) != self._on_disk:
            write_hosting(self.game, self._hosting)
            self._on_disk = encoded
