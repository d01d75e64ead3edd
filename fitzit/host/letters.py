"""Taking a letter: its lines become moves, unless the game has moved on since they were written."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from ..base.errors import Doubted, Refusal
from ..base.i18n import Messages, language
from ..base.text import clean, fold
from ..game.game import Game
from ..model import events as ev
from ..model import moves as mv
from ..model.letters import Letter, Outcome, Receipt
from ..model.view import Moment
from ..words import refusals
from ..words.notation import checked, parse, split_speaker, verb_of, write

_ = Messages(__file__)

MOST_LINES = 200
_TURN_LINE = re.compile(r"# ?(?:turno|turn) ?:? ?(\d{1,9})(?:[./](\d{1,9}))?\b")


def moment_line(moment: Moment) -> str:
    """The line, such as `# turn 7/31`, that says which moment the moves below it were written for."""
    return _("# turn {turn}", turn=moment.turn) + ("" if moment.step is None else f"/{moment.step}")


def take(game: Game, letter: Letter, answer: Callable[[str], str], *, hold: bool, strict: bool = False) -> Receipt:
    """Make a letter's moves as one record. `answer` answers its queries.

    After a refused move the other lines are skipped, since they may have counted on it; only talk, and the argument
    for a play that was made, still go through. A line that is no move, or a refused `accept`, causes no skipping
    unless the letter is `strict`.
    """
    problem = letter.problem
    if len(letter.lines) > MOST_LINES:
        problem = _("It has over {most} lines, so it was not read. Send only your move.", most=MOST_LINES)
    with game.recording(letter.key) as record:
        reading = _Reading(game, letter, hold, strict, answer)
        outcomes = [] if problem else [reading.line(line) for line in _with_gifts_joined(letter.lines)]
        receipt = Receipt(clean(letter.label), tuple(filter(None, outcomes)), problem, reading.doubt)
        record.receipt = receipt if letter.key else None
    return receipt


def _with_gifts_joined(lines: Sequence[str | mv.Move]) -> list[str | mv.Move]:
    """The lines, with consecutive gifts made into one move: people write a line for each recipient."""
    joined: list[str | mv.Move] = []
    for line in lines:
        if (more := _shares(line)) and joined and (earlier := _shares(joined[-1])):
            joined[-1] = write(mv.Give((*earlier, *more)))
        else:
            joined.append(line)
    return joined


def _shares(line: str | mv.Move) -> tuple[tuple[str, int | None], ...]:
    with suppress(Refusal):
        if isinstance(line, str) and verb_of(line) == "give" and isinstance(move := parse(line), mv.Give):
            return move.shares
    return ()


def _written(move: mv.Move) -> str:
    """The move as a line, or the name of its class if it has no words or is malformed."""
    with suppress(Exception):
        return clean(write(move)) or type(move).__name__
    return type(move).__name__


class _Reading:
    def __init__(self, game: Game, letter: Letter, hold: bool, strict: bool, answer: Callable[[str], str]) -> None:
        self.game, self.hold, self.strict, self.answer = game, hold, strict, answer
        self.sender, self.side = game.find(letter.sender)
        self.moment = letter.moment
        self.first_step = game.step
        self.played = self.stopped = False
        self.doubt = ""

    def line(self, raw: str | mv.Move) -> Outcome | None:
        if not isinstance(raw, str):
            line = _written(raw)
            return self._outcome(line, line, lambda: checked(raw))
        line = clean(raw)
        if found := _TURN_LINE.match(fold(line[:80])):
            self.moment = Moment(int(found[1]), int(found[2]) if found[2] else None)
        if not line or line.startswith("#"):
            return None
        words = split_speaker(line, (self.sender, self.side))[1]
        return self._outcome(line, words, lambda: self._parse(words))

    def _outcome(self, line: str, words: str, read: Callable[[], mv.Move | mv.Query]) -> Outcome:
        """`words` is the line without its speaker."""
        move = None
        try:
            move = read()
            if isinstance(move, mv.Query):
                return Outcome(line, "query", self.answer(move.topic), move.topic)
            if self.stopped and not (isinstance(move, mv.Say) or (self.played and isinstance(move, mv.Argue))):
                return Outcome(line, "skipped", _("Not made, because a line above it was refused."))
            return self._make(move)
        except Refusal as refusal:
            if (
                self.played
                and isinstance(move, mv.Give | mv.Argue)
                and refusal.code in ("wrong_phase", "not_your_turn")
            ):
                return Outcome(line, "done", _("Not needed: the play has settled already."))
            if isinstance(refusal, Doubted):
                self.doubt = refusal.doubt
            self.stopped |= self.strict or verb_of(words) in _COUNTED_ON
            return Outcome(line[:300], "refused", refusal.message, refusal.code)

    def _parse(self, words: str) -> mv.Move | mv.Query:
        other, rest = split_speaker(words, self.game.seats)
        if other and verb_of(rest) and not verb_of(words):
            raise Refusal("not_your_turn", _("You cannot move for {name}.", name=other))
        return parse(words)

    def _make(self, move: mv.Move) -> Outcome:
        if self.moment and type(move) in _OUTDATED_BY:
            self._check_moment(move, self.moment)
        if isinstance(move, mv.Give):
            # The parser drops capitals and accents, and the move will be shown back.
            spelled = {fold(name): name for name in (*self.game.seats, *(team.name for team in self.game.setup.teams))}
            move = mv.Give(tuple((spelled.get(fold(name), name), count) for name, count in move.shares))
        self._move(move)
        self.played |= isinstance(move, mv.Play)
        if self.hold and move in self.game.view(self.side).held:
            return Outcome(write(move), "held", _held_until(move))
        return Outcome(write(move), "done")

    def _move(self, move: mv.Move) -> None:
        """A move is recorded in the game's language. A refused one changed nothing, and is tried in its reader's."""
        game = self.game
        try:
            game.move(self.sender, move, hold=self.hold)
        except Refusal:
            if (own := game.language) == language():
                raise
            game.language = language()
            try:
                game.move(self.sender, move, hold=self.hold)
            finally:
                game.language = own

    def _check_moment(self, move: mv.Move, moment: Moment) -> None:
        view = self.game.view()
        if self.played and isinstance(move, mv.Give | mv.Argue | mv.Undo):
            return
        if moment.step and any(isinstance(event, ev.Rewound) for event in view.history[moment.step :]):
            raise refusals.moment_taken_back(view)
        # The next side may well head its move with the number of its own turn.
        last_turn = view.turn + (view.play is not None and isinstance(move, mv.Play | mv.Discard))
        if moment.turn > last_turn or (moment.step or 0) > view.step:
            message = _("This was written for a moment that has not come: it is turn {turn}.", turn=view.turn)
            raise Refusal("stale", message)
        history = view.history
        start = moment.step or _step_of_turn(history, moment.turn, self.first_step)
        # What the letter's own lines did is no surprise to those below them.
        unseen = [event for event in history[self.first_step :] if getattr(event, "side", None) != self.side]
        for event in (*history[start : self.first_step], *unseen):
            # A gift is for its side's own play, which may have been held through the end of another's turn.
            of_another = isinstance(move, mv.Give) and getattr(event, "side", None) != self.side
            if isinstance(event, _OUTDATED_BY[type(move)]) and not of_another:
                raise refusals.moment_passed(view)


def _held_until(move: mv.Move) -> str:
    if isinstance(move, mv.Give):
        return _("It will be given once your play stands.")
    if isinstance(move, mv.Argue):
        return _("It will be used if someone challenges your play.")
    if isinstance(move, mv.Play | mv.Discard):
        return _("It counts as accepting, and will be made when your turn comes, if the table is the same.")
    return _("It will be made when the open challenge is settled.")


_COUNTED_ON = frozenset({"play", "insist", "discard", "pass", "challenge", "argue", "concede", "vote", "give", "undo"})
_TABLE_CHANGES = (ev.Played, ev.Discarded, ev.CardLost, ev.TakenBack)
_OUTDATED_BY: dict[type, tuple[type, ...]] = {
    mv.Play: _TABLE_CHANGES,
    mv.Discard: _TABLE_CHANGES,
    mv.Accept: (ev.Played, ev.TakenBack, ev.TurnBegan),
    mv.Challenge: (ev.Played, ev.TakenBack, ev.TurnBegan),
    mv.Argue: (ev.Ruled, ev.TurnBegan),
    mv.Concede: (ev.Ruled, ev.Challenged, ev.TurnBegan),
    mv.Vote: (ev.Ruled, ev.Challenged, ev.TurnBegan),
    mv.Give: (ev.TurnEnded, ev.TakenBack),
    mv.Undo: (ev.TurnBegan,),
}


def _step_of_turn(history: Sequence[ev.Event], turn: int, now: int) -> int:
    """The step that a bare `# turn 7` means: the present if that turn is still on, or else its play."""
    began = [at for at, event in enumerate(history[:now]) if isinstance(event, ev.TurnBegan)]
    if (turn := max(turn, 1)) >= len(began):
        return now
    first, last = began[turn - 1], began[turn]
    return 1 + max((at for at in range(first, last) if isinstance(history[at], ev.Played)), default=first)
