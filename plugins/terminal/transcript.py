"""Plain output to a pipe or a file: the game as one would read it afterwards."""

import sys
from collections.abc import Sequence

from fitzit import Desk, Notice, Outcome, Seat, clean, narrate, say_drawn, verb_of
from fitzit import events as ev
from fitzit.drawing import wrapped

from .by_post import early_advice
from .piped import Piped
from .words import draft_of, gist_of


class Transcript(Piped):
    def __init__(self, seats: Sequence[Seat], desk: Desk, first_step: int) -> None:
        super().__init__(seats, desk, first_step)
        self._opened = False

    def echo(self, line: str) -> None:
        if not sys.stdin.isatty():
            words = line.partition(":")[2] or line
            is_vote = "vote" in (verb_of(line), verb_of(words), verb_of(gist_of(words, self.reading_of(words))))
            say_drawn("> " + ("…" if is_vote else clean(line)[:300]))

    def tell_outcome(self, side: str | None, outcome: Outcome) -> None:
        if outcome.status == "query":
            say_drawn(wrapped(self.answer(side, outcome), self.width))
        elif outcome.message:
            say_drawn(outcome.message)
        draft, view = draft_of(outcome.line), self.table_for(side)
        if outcome.status == "refused" and draft and draft.line and not draft.object and view.hand:
            say_drawn(self.draw(view, "preview", draft=draft))

    def tell_events(self, events: Sequence[ev.Event]) -> None:
        for sentence in filter(None, map(narrate, events)):
            say_drawn(sentence)

    def tell_clock(self, text: str) -> None:
        say_drawn(text)

    def ask(self, side: str | None, changed: bool) -> None:
        if self._opened and not changed:
            return
        view = self.table_for(self.may_see[0] if len(self.may_see) == 1 else side)
        early = self.early(view.side)
        whole = not self._opened or view.phase == "over" or (view.phase == "play" and view.asked) or early.turn
        # The news has been told already, unless it came before this sitting.
        notice = Notice(since=self.told) if changed else None
        say_drawn("\n" + self.draw(view, "table" if whole else "question", notice=notice))
        if advice := early_advice(early):
            say_drawn(advice)
        self._opened = True
