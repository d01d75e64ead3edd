"""Checking a save: that its deal is the committed one, and that the rules give just what it records."""

import random
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from .. import rules
from ..base.errors import FitzitError, Refusal
from ..base.i18n import Messages
from ..model import events as ev
from ..model import moves as mv
from ..rules.deal import Deal
from ..rules.state import dealt
from .game import Game
from .journal import Journal
from .past import Past
from .recorded import AsRecorded
from .reopening import open_at_start

_ = Messages(__file__)


class Unfair(FitzitError):
    """A save whose records are whole, and say what the rules do not allow."""

    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(_("{path}, line {line}: {cause}.", path=path, line=line, cause=cause))
        self.line = line


class Verified(Struct, frozen=True):
    """`timeouts`, `reseats` and `rewinds` count the host's own moves, which no rule can check."""

    game: Game
    shuffled: bool
    moves: int
    timeouts: int
    reseats: int
    hashes: tuple[str, ...]
    rewinds: int = 0


def verify(path: Path, plugins: Mapping[str, object] | None = None) -> Verified:
    """Raise an error that names the first line at fault. No message shows a hand, a vote or a held move."""
    journal = Journal(path)
    game = open_at_start(journal, plugins)
    start = game.start
    shuffled = _is_shuffled(start.deal)
    if not shuffled and list(start.deal.order) != sorted(start.deal.order):
        raise Unfair(path, 1, _("the cards are not in the order that the seed gives"))
    policy = AsRecorded(start.setup.plugins, plugins)
    policy.require()
    state, past, made, rewinds = dealt(start, game.id), Past(), [], 0
    for line, record in game.read_on():
        before = state.draft()
        for entry in record.entries:
            if isinstance(entry.move, mv.Rewind):
                # Reading the record has checked that it tells truly what it takes back.
                state, rewinds = past.rewind(state, entry.move.count)[0], rewinds + 1
                continue
            policy.follow(state.step, entry.events)
            try:
                state, events = rules.make(state, *game.find(entry.by), entry.move, policy, entry.hold)
            except Refusal as refusal:
                cause = _("the rules refuse this move of {name} ({code})", name=entry.by, code=refusal.code)
                raise Unfair(path, line, cause) from None
            if list(map(_unworded, events)) != list(map(_unworded, entry.events)):
                raise Unfair(path, line, _("what is recorded is not what came of this move of {name}", name=entry.by))
            made.append(type(entry.move))
        past.note(before, record)
    reseats = made.count(mv.Reseat) + made.count(mv.Join)
    return Verified(game, shuffled, len(made), made.count(mv.Miss), reseats, tuple(journal.hashes), rewinds)


def lines_in_common(one: Verified, other: Verified) -> int:
    """How many lines two saves share from the start. Equal hashes mean that all the lines before are equal too."""
    pairs = enumerate(zip(one.hashes, other.hashes, strict=False), 1)
    return max((line for line, (mine, theirs) in pairs if mine == theirs), default=0)


def _is_shuffled(deal: Deal) -> bool:
    try:
        chance = random.Random(int(deal.seed))
    except ValueError:
        return False
    order = sorted(deal.order)
    chance.shuffle(order)
    return tuple(order) == deal.order


def _unworded(event: ev.Event) -> ev.Event:
    """The event without its sentences, which depend on the language and the version that it was made with."""
    if isinstance(event, ev.Played):
        return replace(event, remarks=())
    if isinstance(event, ev.Settled):
        return replace(event, scores=tuple(replace(scored, reason="") for scored in event.scores))
    if isinstance(event, ev.Ruled | ev.GameEnded):
        return replace(event, reason="")
    return replace(event, message="") if isinstance(event, ev.HandedBack) else event
