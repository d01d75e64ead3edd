"""Taking a letter: its lines become moves, unless they were written for a table that is gone."""

import re
from collections.abc import Callable, Sequence

from . import events as ev
from . import moves as mv
from .errors import Refusal
from .game import Game, state_of
from .i18n import Messages
from .notation import parse, split_speaker, write
from .rules import refusals
from .text import clean, fold
from .transport import Letter, Outcome, Receipt
from .view import Moment

_ = Messages(__file__)

MOST_LINES = 200
_TURN_LINE = re.compile(r"# ?(?:turno|turn) ?:? ?(\d{1,9})(?:[./](\d{1,9}))?\b")


def moment_line(moment: Moment) -> str:
    """The line that ties the moves below it to this table."""
    return _("# turn {turn}", turn=moment.turn) + ("" if moment.step is None else f"/{moment.step}")


def take(game: Game, letter: Letter, answer: Callable[[str], str], *, hold: bool, strict: bool = False) -> Receipt:
    """Make a letter's moves as one record. `answer` answers its queries.

    The lines after a refused move are skipped, since they counted on it. Chatter and a needless
    `accept` stop nothing, unless the letter is `strict`.
    """
    problem = letter.problem
    if len(letter.lines) > MOST_LINES:
        problem = _("It has over {most} lines, so it was not read. Send only your move.", most=MOST_LINES)
    with game.recording(letter.key) as record:
        reading = _Reading(game, letter, hold, strict, answer)
        outcomes = [] if problem else [reading.line(line) for line in letter.lines]
        receipt = Receipt(clean(letter.label), tuple(filter(None, outcomes)), problem)
        record.receipt = receipt if letter.key else None
    return receipt


class _Reading:
    def __init__(self, game: Game, letter: Letter, hold: bool, strict: bool, answer: Callable[[str], str]) -> None:
        self.game, self.hold, self.strict, self.answer = game, hold, strict, answer
        self.sender, self.side = game.find(letter.sender)
        self.moment = letter.moment
        self.first_step = state_of(game).step
        self.played = self.stopped = False

    def line(self, raw: str) -> Outcome | None:
        line = clean(raw)
        if found := _TURN_LINE.match(fold(line[:80])):
            self.moment = Moment(int(found[1]), int(found[2]) if found[2] else None)
        if not line or line.startswith("#"):
            return None
        move = None
        try:
            move = parse(split_speaker(line, (self.sender, self.side))[1])
            if isinstance(move, mv.Query):
                return Outcome(line, "query", self.answer(move.topic), move.topic)
            if self.stopped and not isinstance(move, mv.Say):
                return Outcome(line, "skipped", _("Not made, because a line above it was refused."))
            return self._make(move)
        except Refusal as refusal:
            if (
                self.played
                and isinstance(move, mv.Give | mv.Argue)
                and refusal.code in ("wrong_phase", "not_your_turn")
            ):
                return Outcome(line, "done", _("Not needed: the play has settled already."))
            self.stopped |= self.strict or not (move is None or isinstance(move, mv.Accept))
            return Outcome(line[:300], "refused", refusal.message, refusal.code)

    def _make(self, move: mv.Move) -> Outcome:
        if self.moment and self._is_stale(move, self.moment):
            raise refusals.moment_passed(state_of(self.game))
        self.game.move(self.sender, move, hold=self.hold)
        self.played |= isinstance(move, mv.Play)
        if self.hold and move in self.game.view(self.side).held:
            return Outcome(write(move), "held", _("Kept until its moment comes."))
        return Outcome(write(move), "done")

    def _is_stale(self, move: mv.Move, moment: Moment) -> bool:
        state = state_of(self.game)
        outdated_by = _OUTDATED_BY.get(type(move))
        if outdated_by is None:
            return False
        history = state.log[: state.step]
        if moment.turn > state.turn or (moment.step or 0) > state.step:
            return True
        start = moment.step or _step_of_turn(history, moment.turn, self.first_step)
        # The letter's own play is no surprise to its later lines.
        own = [event for event in history[self.first_step :] if getattr(event, "side", None) != self.side]
        if self.played and isinstance(move, mv.Give | mv.Argue | mv.Undo):
            return False
        return any(isinstance(event, outdated_by) for event in (*history[start : self.first_step], *own))


_TABLE_CHANGES = (ev.Played, ev.Discarded, ev.CardLost, ev.TakenBack)
_OUTDATED_BY: dict[type, tuple[type, ...]] = {
    mv.Play: _TABLE_CHANGES,
    mv.Discard: _TABLE_CHANGES,
    mv.Accept: (ev.Played, ev.TakenBack, ev.TurnBegan),
    mv.Challenge: (ev.Played, ev.TakenBack, ev.TurnBegan),
    mv.Argue: (ev.Ruled, ev.TurnBegan),
    mv.Concede: (ev.Ruled, ev.Challenged, ev.TurnBegan),
    mv.Vote: (ev.Ruled, ev.Challenged, ev.TurnBegan),
    mv.Give: (ev.TurnBegan,),
    mv.Undo: (ev.TurnBegan,),
}


def _step_of_turn(history: Sequence[ev.Event], turn: int, now: int) -> int:
    """The step that a bare `# turn 7` means: the present if that turn is still on, or else its play."""
    began = [at for at, event in enumerate(history[:now]) if isinstance(event, ev.TurnBegan)]
    if turn >= len(began):
        return now
    first, last = began[max(turn, 1) - 1], began[max(turn, 1)]
    return 1 + max((at for at in range(first, last) if isinstance(history[at], ev.Played)), default=first)
