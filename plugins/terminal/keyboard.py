"""People at a real terminal. When several sides share it, a hand is shown only after a hand-over."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeGuard

from fitzit import (
    Desk,
    Messages,
    Notice,
    Outcome,
    Refusal,
    Seat,
    View,
    clean,
    events,
    fold,
    line_of,
    moves,
    parse,
    say_drawn,
    take_warnings,
    understand,
    verb_of,
    write,
)
from fitzit.drawing import has_room, wrapped

from .asking import LinePrompter, Question
from .by_post import early_advice
from .completion import completions, spelled_out
from .dialogues import Dialogues
from .roll_call import example, roll_call
from .session import Session
from .sheets import Sheet, screenfuls
from .words import draft_of, gist_of, is_notation, speaks_alone, topic_of

_ = Messages(__file__)

_PRIVATE = ("hand", "hint", "preview")
_LONGEST_NOTE = 4
_MOST_NOTES = 3
_COUNTDOWN_SECONDS = 3600
# Under the final screen, the command tells the record and the tally, and offers a rematch.
_ROWS_AFTER_END = 5


class Keyboard(Session):
    def __init__(self, seats: Sequence[Seat], desk: Desk, first_step: int) -> None:
        super().__init__(seats, desk, first_step)
        self._prompter = self._open_prompter()
        self._dialogues = Dialogues(self._prompter, self.speakers, self.seconds_left)
        self._shared = len(self.speakers.sides) > 1
        self._holder: str | None = None
        self._sheets: list[Sheet] = []
        self._notes: list[str] = []
        self._page = 0
        self._step = first_step
        self._answered_at: int | None = None
        self._notice: Notice | None = None
        # Challenges are settled one by one, so the others of a line wait here, each with its turn.
        self._challenges: list[tuple[int, str, moves.Challenge]] = []

    def _open_prompter(self) -> LinePrompter:
        if os.environ.get("TERM") in ("dumb", "unknown"):
            return LinePrompter()
        from .prompter import Prompter

        return Prompter(self.desk.options.get("screen", "terminal") != "terminal" or "linear" in self.view().plugins)

    def read(self, timeout: float | None) -> bool:
        view = self.view()
        if view.phase == "over":
            self._finish()
            return False
        self._catch_up(view)
        if self._make_next_challenge(view):
            return True
        try:
            question = self._timed(self._question(view))
            line = self._prompter.ask(question, timeout)
            return line is None or self._answer(question, view, clean(line))
        except EOFError:
            return False

    def stop_waiting(self) -> None:
        self._prompter.stop_waiting()

    def close(self) -> None:
        if self._holder or (self.by_post and self.view().phase != "over"):
            self._prompter.wipe()
        self._prompter.close()

    def _finish(self) -> None:
        self._hand_to(None)
        self._prompter.clear()
        if not self.speakers.seats:
            say_drawn(self.draw(self.view(), "history") + "\n")
        self._catch_up(self.view())
        height = None if self._prompter.scrolls else max(1, shutil.get_terminal_size().lines - _ROWS_AFTER_END)
        say_drawn("\n".join([self.draw(self.view(), notice=self._notice, height=height), *self._notes]))

    def _catch_up(self, view: View) -> None:
        """Turn what has come since the last question into news, a note above the prompt, or sheets."""
        if view.step != self._step:
            if any(_is_timeout(event) and event.side in self.speakers.sides for event in view.history[self._step :]):
                self._prompter.stop()  # What was half typed answered a question that has gone.
            # News lasts until the next move that is made here.
            if self._answered_at is not None:
                self._notice, self._answered_at = Notice(since=self._answered_at), None
            self._step, self._page, self._notes = view.step, 0, []
        notes = [warning for warning in take_warnings() if not self._prompter.scrolls]
        for side, outcome in self.outcomes:
            notes.append(self._placed(side, outcome) if _is_shown(outcome) else outcome.message)
        # The lines after a refused one were written for a table that has not come about.
        unmade = any(outcome.status == "refused" or outcome.code == "talk" for _side, outcome in self.outcomes)
        if unmade and (n := self._prompter.drop_pasted()):
            notes.append(_.plural("The next pasted line was not read.", "The next {n} pasted lines were not read.", n))
        self.outcomes = []
        self._notes = list(dict.fromkeys(filter(None, self._notes + notes)))[-_MOST_NOTES:]

    def _placed(self, side: str | None, query: Outcome) -> str:
        """A short answer is returned as a note. Any other becomes sheets."""
        height = max(1, shutil.get_terminal_size().lines - 2)
        told = self.answer(side, query, height=height)
        if query.code == "help" and self._shared:
            told += "\n" + _("«Caro yes, Dani no» or «everyone accepts» answers for several at once.")
        rows = wrapped(told, self.width).split("\n")
        owner = side if self._shared and query.code in _PRIVATE else None
        short = self._prompter.scrolls or (len(rows) <= _LONGEST_NOTE and query.code == "hint")
        if short and owner in (None, self._holder):
            return "\n".join(rows)
        parts = [rows] if self._prompter.scrolls else screenfuls(rows, height)
        self._sheets = [Sheet("\n".join(part), owner) for part in parts]
        return ""

    def _owner(self, view: View) -> str | None:
        """The side whose secrets the next screen shows."""
        if self._sheets:
            return self._sheets[0].side or self._holder
        waiting = self.speakers.waiting(view)
        return waiting[0] if self._shared and view.phase == "play" and waiting else None

    def _seen(self) -> View:
        return self.table_for(self._holder if self._shared else next(iter(self.speakers.sides), None))

    def _hand_to(self, side: str | None) -> None:
        if self._holder != side:
            self._prompter.wipe()
        self._holder = side

    def _question(self, view: View) -> Question:
        owner = self._owner(view)
        if owner != self._holder:
            self._hand_to(None)
            if owner:
                return Question(
                    partial(self._hand_over, owner), keys=_("Enter: show my cards"), note="\n".join(self._notes)
                )
        if self._sheets:
            keys = _("Enter: more") if self._sheets[1:] else _("Enter: back to the game")
            sheet = self._sheets[0]
            return Question(lambda typed, height: sheet.text, keys=keys)
        waiting = self.speakers.waiting(view)
        seen = self._seen()
        return Question(
            partial(self._table, seen),
            ", ".join(waiting[:1] if view.phase == "vote" else waiting) or seen.side or "",
            self._keys(view, waiting),
            wrapped("\n".join(filter(None, [*self._notes, early_advice(self.early(seen.side))])), self.width),
            seen.side or "",
            partial(self._completions, seen),
        )

    def _completions(self, view: View, typed: str) -> list[str]:
        """Tab brings back a refused line, mended."""
        offers = self.asking.offers if self.asking and self.asking.kind == "unclear" and not typed else ()
        return list(offers) or completions(view, typed)

    def _timed(self, question: Question) -> Question:
        """The question with its time limit. The last minutes are counted down, where the screen can be redrawn."""
        left, clock = self.seconds_left(), self.clock_text()
        if left is not None and left < _COUNTDOWN_SECONDS and not self._prompter.scrolls:
            minutes, seconds = divmod(round(left), 60)
            countdown = _("{minutes}:{seconds:02} left", minutes=minutes, seconds=seconds)
            return replace(question, keys=f"{countdown} · {question.keys}")
        return replace(question, note="\n".join(filter(None, [question.note, wrapped(clock, self.width)])))

    def _hand_over(self, side: str, typed: str, height: int | None) -> str:
        team = self.view().side_named(side)
        who = side if team.members == (side,) else f"{side} ({', '.join(team.members)})"
        call = wrapped(_("Pass the keyboard to {who}. Everyone else, look away!", who=who), self.width)
        rows = [*self.draw(self.view(), "news", notice=self._notice).split("\n"), "", "", *call.split("\n"), "", ""]
        return "\n".join(rows[-(height or 0) :])

    def _table(self, view: View, typed: str, height: int | None) -> str:
        line = spelled_out(view, typed) if typed else ""
        draft = draft_of(gist_of(line, understand(line, view)) if view.hand and view.phase == "play" else line)
        return self.draw(view, height=height, notice=self._notice, page=self._page, draft=draft)

    def _keys(self, view: View, waiting: list[str]) -> str:
        if not waiting:
            first = _("Enter: finish") if self.by_post else _("Waiting for the others")
        elif view.phase == "challenge" and waiting[1:]:
            return _("Enter: all accept · or «{line}» · help", line=example(view, waiting))
        elif view.phase == "challenge":
            first = _("Enter: accept")
        elif view.phase == "vote" and waiting[1:]:
            return _("y or n for {name} · or all votes at once: «{line}»", name=waiting[0], line=example(view, waiting))
        elif view.phase == "vote":
            first = _("y or n, then Enter")
        else:
            first = _("Tab: complete")
        return f"{first} · " + _("board · hint · rules · help · quit")

    def _answer(self, question: Question, view: View, line: str) -> bool:
        self._notes, owner = [], self._owner(view)
        if owner != self._holder:
            if not line or topic_of(gist_of(line, understand(line))) in _PRIVATE:
                self._hand_to(owner)
                return True
            self._sheets = []
        elif self._sheets and not line:
            self._sheets = self._sheets[1:]
            return True
        elif not (line or self.speakers.waiting(view)):
            return not self.by_post
        elif self._answer_for_all(question, view, line):
            self._sheets = []
            return True
        else:
            self._sheets, line = [], spelled_out(view, line)
            self._page += not line
        return not line or self._send(question, view, line)

    def _answer_for_all(self, question: Question, view: View, line: str) -> bool:
        """Whether this was a line that gives people's answers by name."""
        try:
            answers = [] if self._is_readable(view, line) else roll_call(view, line, self.speakers.waiting(view))
        except Refusal as refusal:
            self.refuse(line, refusal)
            return True
        made = []
        for side, said in answers:
            if not (move := said or self._dialogues.challenge_of(question, view, side)):
                return True
            made.append((side, move))
        if made:
            self._make_all(view, line, made)
        return bool(made)

    def _make_all(self, view: View, line: str, answers: list[tuple[str, moves.Move]]) -> None:
        self._answered_at = view.step
        for side, move in answers:
            if isinstance(move, moves.Challenge):
                self._challenges.append((view.turn, side, move))
            else:
                self.take(write(move), side)
        self._make_next_challenge(view)
        heard = " · ".join(f"{side}, {write(move)}" for side, move in answers)
        self.outcomes.append((None, Outcome(line, "done", _("Understood: {answers}", answers=heard))))

    def _make_next_challenge(self, view: View) -> bool:
        """One lapses with its play, or if its card has been judged meanwhile."""
        while self._challenges and view.phase == "challenge" and view.play:
            turn, side, move = self._challenges.pop(0)
            if turn == view.turn and side in view.waiting_for and move.number not in view.play.challenged:
                return self.take(write(move), side)
        return False

    def _is_readable(self, view: View, line: str) -> bool:
        try:
            return bool(topic_of(line) or parse(self.speakers.split(view, line)[1]))
        except Refusal:
            return False

    def _send(self, question: Question, view: View, line: str) -> bool:
        try:
            named, move = self.speakers.split(view, line)
        except Refusal:
            return self.take(line)
        reading = self.reading_of(move, named)
        # The keyboard has questions of its own for «me rindo» and «no estoy de acuerdo».
        asked = {verb_of(offer) for offer in reading.offers} if reading.kind == "unclear" and "?" not in move else set()
        gist = reading.offers[0] if asked in ({"resign"}, {"challenge"}) else gist_of(move, reading)
        speaker = (
            named
            or reading.speaker
            or (
                self._dialogues.speaker(question, view, gist, self._holder, alone=speaks_alone(move))
                if is_notation(gist)
                else ""
            )
        )
        if speaker is None:
            return True
        if speaker and verb_of(gist) == "resign" and is_notation(gist):
            return not self._dialogues.sure_to_resign(question, speaker) or self.take(gist, speaker)
        seen = self._seen()
        draft = draft_of(gist) if verb_of(gist) else None
        # Someone who copies the example whole has not named an object either.
        unnamed = draft and fold(draft.object) in ("", _("your object"))
        if draft and unnamed and (seen.asked or self.by_post) and _has_place(seen, draft):
            move = self._dialogues.with_object(question, gist, partial(self._previewed, seen, gist))
        if not move:
            return True
        self._answered_at = self._answered_at if topic_of(gist) else view.step
        return self.take(move, speaker or None)

    def _previewed(self, view: View, move: str, typed: str, height: int | None) -> str:
        return self._table(view, move, height) if height else self.draw(view, "preview", draft=draft_of(move))


def _is_shown(outcome: Outcome) -> bool:
    return outcome.status == "query" and outcome.code != "talk"


def _is_timeout(event: events.Event) -> TypeGuard[events.Missed | events.Accepted]:
    return isinstance(event, events.Missed) or (isinstance(event, events.Accepted) and event.how == "silence")


def _has_place(view: View, draft: moves.Play) -> bool:
    """Whether the draft is a line that has room, and lacks at most its object."""
    try:
        return has_room(view, line_of(view, draft))
    except Refusal:
        return False
