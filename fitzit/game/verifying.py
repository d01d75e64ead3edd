"""Checking a save: that its deal is the committed one, and that the rules give just what it records."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from .. import rules
from ..base.errors import FitzitError, Refusal
from ..base.i18n import Messages
from ..model import events as ev
from ..model import moves as mv
from ..model.policy import Allowance, Dispute, Doubt, Note, OpenPlay, Proposal, Ruling
from ..model.view import View
from ..plugin.registry import Registry
from ..rules.deal import Deal
from ..rules.state import State, dealt
from ..words import refusals
from .game import Game, journal_of, read_on, state_of
from .journal import Entry
from .reopening import open_at_start

_ = Messages(__file__)

_REFEREES_CODES = ("related_object", "not_tangible")


class Unfair(FitzitError):
    """A save whose records are whole, and say what the rules do not allow."""

    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(_("{path}, line {line}: {cause}.", path=path, line=line, cause=cause))
        self.line = line


class Verified(Struct, frozen=True):
    """`timeouts` and `reseats` count the host's own moves, which no rule can check."""

    game: Game
    shuffled: bool
    moves: int
    timeouts: int
    reseats: int


def verify(path: Path, plugins: Mapping[str, object] | None = None) -> Verified:
    """Raise an error that names the first line at fault. No message shows a hand, a vote or a held move."""
    game = open_at_start(path, plugins)
    start = state_of(game).start
    shuffled = _is_shuffled(start.deal)
    if not shuffled and list(start.deal.order) != sorted(start.deal.order):
        raise Unfair(path, 1, _("the cards are not in the order that the seed gives"))
    game.registry.require()
    state, made = dealt(start), []
    for line, record in read_on(game):
        for entry in record.entries:
            try:
                state, events = _decide_again(game, state, entry)
            except Refusal as refusal:
                cause = _("the rules refuse this move of {name} ({code})", name=entry.by, code=refusal.code)
                raise Unfair(path, line, cause) from None
            if list(map(_unworded, events)) != list(map(_unworded, entry.events)):
                raise Unfair(path, line, _("what is recorded is not what came of this move of {name}", name=entry.by))
            made.append(type(entry.move))
    return Verified(game, shuffled, len(made), made.count(mv.Miss), made.count(mv.Reseat))


def lines_in_common(one: Game, other: Game) -> int:
    """A line's hash stands for it and all before it."""
    pairs = enumerate(zip(journal_of(one).hashes, journal_of(other).hashes, strict=False), 1)
    return max((line for line, (mine, theirs) in pairs if mine == theirs), default=0)


def _is_shuffled(deal: Deal) -> bool:
    try:
        chance = random.Random(int(deal.seed))
    except ValueError:
        return False
    order = sorted(deal.order)
    chance.shuffle(order)
    return tuple(order) == deal.order


def _decide_again(game: Game, state: State, entry: Entry) -> tuple[State, list[ev.Event]]:
    speaker, side = game.find(entry.by)
    if speaker != side and speaker not in state.sides[side].members and not isinstance(entry.move, mv.Say):
        raise refusals.has_left(speaker)
    return rules.make(state, speaker, side, entry.move, _AsRecorded(game.registry, entry.events), entry.hold)


def _unworded(event: ev.Event) -> ev.Event:
    """Sentences depend on the language and the version that a move was made with."""
    if isinstance(event, ev.Played):
        return replace(event, remarks=())
    if isinstance(event, ev.Ruled):
        return replace(event, reason="")
    return replace(event, message="") if isinstance(event, ev.HandedBack) else event


class _AsRecorded(Registry):
    """A game's rule plugins, with the referee's word taken from the record: what it knows changes with time."""

    def __init__(self, real: Registry, recorded: Sequence[ev.Event]) -> None:
        self._real, self._recorded = real, recorded

    def validate(self, view: View, proposal: Proposal) -> list[Refusal | Doubt | Note]:
        answers = self._real.validate(_refereeless(view), proposal)
        for event in self._recorded if view.rules["referee"] != "off" else ():
            match event:
                case ev.Played(proposal.side, proposal.object):
                    answers += event.remarks
                case ev.HandedBack(proposal.side, mv.Play(object=proposal.object), code) if code in _REFEREES_CODES:
                    answers.append(Doubt(code, ""))
        return answers

    def voters(self, view: View, play: OpenPlay, dispute: Dispute) -> Sequence[str]:
        return self._real.voters(view, play, dispute)

    def tally(self, view: View, play: OpenPlay, dispute: Dispute, votes: Mapping[str, bool]) -> Ruling:
        for event in self._recorded if not votes and view.rules["referee"] != "off" else ():
            if isinstance(event, ev.Ruled) and event.card == dispute.card:
                return Ruling(event.stays)
        return self._real.tally(_refereeless(view), play, dispute, votes)

    def gifts(self, view: View, play: OpenPlay) -> Allowance:
        return self._real.gifts(view, play)


def _refereeless(view: View) -> View:
    return replace(view, rules={**view.rules, "referee": "off"})
