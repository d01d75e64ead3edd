"""What each seat has been sent, and its clock."""

import msgspec

from ..game.game import Game
from ..model.letters import Pause
from ..plugin.transport import Transport
from ..words.times import LOCAL
from . import clock, pausing, zones
from .hosting import Hosting, Post, hosting_of, write_hosting
from .seating import Seating, hosted_people


class Posts:
    """A hosted seat's post is in the host's record, which other processes share.

    That of a seat at this computer is in memory, so its time starts afresh at each sitting.
    """

    def __init__(self, game: Game, seating: Seating) -> None:
        self.hosting: Hosting | None = None
        #: The pause that is in force in this round.
        self.pause: Pause | None = None
        self._game, self._seating = game, seating
        self._here = Hosting("", secret="")
        self._on_disk = b""

    def load(self, now: float) -> None:
        """Read the host's record afresh, since another process may have changed it."""
        self.hosting = hosting_of(self._game)
        self._on_disk = msgspec.json.encode(self.hosting)
        for record in filter(None, (self._here, self.hosting)):
            for name, how in self._game.seats.items():
                if name not in record.posts or record.posts[name].how != how:
                    record.posts[name] = Post(how)
        self.pause = pausing.in_force(self._game, self.hosting, now)
        if self.hosting and self.hosting.pause:
            # After a pause, each has their whole time again, from when they are told that it is over.
            for post in (*self._here.posts.values(), *self.hosting.posts.values()):
                post.since = post.reminded = None
            self.hosting.pause = self.pause

    def save(self) -> None:
        if self.hosting and (encoded := msgspec.json.encode(self.hosting)) != self._on_disk:
            write_hosting(self._game, self.hosting)
            self._on_disk = encoded

    def record_for(self, transport: Transport) -> Hosting:
        return self.hosting if self.hosting and transport.needs_host else self._here

    def of(self, name: str) -> Post | None:
        """None for someone who is neither told anything nor timed."""
        if transport := self._seating.transport_of(name):
            if transport.automatic and not transport.needs_host:
                return None
            # With no receipt and no clock in it, a post is not worth a write at every move.
            timed = self.hosting and (self.hosting.window, self.hosting.deadline) != (None, None)
            return (self._here if transport.answers_at_once and not timed else self.record_for(transport)).posts[name]
        # They play at the host's computer, and are away from it. In a game over days their clock runs all the same,
        # but a game that is all played at this computer is only paused.
        over_days = self.hosting and (self._game.setup.by_post or hosted_people(self._game))
        return self.hosting.posts[name] if self.hosting and over_days else None

    def zone(self, name: str) -> str:
        transport = self._seating.transport_of(name)
        if transport and not transport.needs_host:
            return LOCAL
        return zones.zone_of(self.hosting, name) if self.hosting else ""

    def limit(self, name: str) -> float | None:
        """The seconds that this person has for the open question."""
        transport = self._seating.transport_of(name)
        if not self.hosting or self.pause or (transport and not transport.runs_clocks):
            return None
        return self.hosting.window if self._game.phase == "challenge" else self.hosting.deadline

    def due(self, name: str, now: float) -> float | None:
        """When this person's time for the open question ends, or None if they are not asked or not timed."""
        post, limit = self.of(name), self.limit(name)
        if not post or limit is None or self._game.find(name)[1] not in self._game.waiting_for:
            return None
        return clock.due(limit, post if post.asked_at == self._game.asked_at else Post(), now)

    def is_late(self, name: str, now: float) -> bool:
        post, limit = self.of(name), self.limit(name)
        if not post or limit is None or post.asked_at != self._game.asked_at:
            return False
        heard_until = now - self._seating.lag(name)
        return clock.has_run_out(limit, post, self._game.phase, heard_until) and self._seating.is_reached(name)

    def start_clocks(self, now: float) -> None:
        """A clock starts once the question has reached its seat, and starts afresh after the seat was cut off."""
        for name in self._game.seats if self.hosting and not self.pause else ():
            if not (post := self.of(name)) or post.pause:
                continue
            if post.since is None and post.asked_at == self._game.asked_at and self._seating.is_reached(name):
                post.since = now
            elif post.since is not None and self._seating.is_cut_off(name):
                post.since = post.reminded = None

    @property
    def any_clock_runs(self) -> bool:
        """A pause counts, since it may end at any time."""
        asked = (name for side in self._game.waiting_for for name in self._game.members(side))
        return bool(self.pause) or any(self.limit(name) is not None and self.of(name) for name in asked)
