"""Sessions whose lines come from a file or a program."""

from abc import abstractmethod
from collections.abc import Sequence

from fitzit import Desk, Messages, Outcome, Seat, View, clean, standard_input
from fitzit import events as ev

from .session import Session

_ = Messages(__file__)

MOST_LATE_LINES = 1000
_LATE_SECONDS = 0.1


class Piped(Session):
    """Each line is answered with what became of it, what happened, and what is asked next."""

    def __init__(self, seats: Sequence[Seat], desk: Desk, first_step: int) -> None:
        super().__init__(seats, desk, first_step)
        self._late_lines = 0
        self._told_clock = ""
        self._owes_question = True
        # A file that is passed round is in one person's hands, even if they have not said whose.
        holder = self.speakers.waiting(super().view()) or self.speakers.sides
        self.may_see = holder[:1] if self.by_post else self.speakers.sides
        self.speakers.holder = holder[0] if self.by_post and holder else None

    @abstractmethod
    def tell_outcome(self, side: str | None, outcome: Outcome) -> None: ...

    @abstractmethod
    def tell_events(self, events: Sequence[ev.Event]) -> None: ...

    @abstractmethod
    def ask(self, side: str | None, changed: bool) -> None:
        """Say what is being asked. `side` is the one that a line with no speaker would come from."""

    def tell_clock(self, text: str) -> None:
        """The open question has a time limit, or a reminder."""

    def echo(self, line: str) -> None:
        """A line has been read."""

    def view(self, side: str | None = None) -> View:
        return super().view(side if side in self.may_see else None)

    def read(self, timeout: float | None) -> bool:
        # Lines that were sent before the end get their refusal, but nobody waits for more.
        over = self.view().phase == "over"
        self._late_lines += over
        try:
            line = standard_input().line(_LATE_SECONDS if over else timeout)
        except EOFError:
            return False
        if line is None:
            return not over
        if self._late_lines > MOST_LATE_LINES:
            self.desk.warn(
                _("The game ended {most} lines ago, so the rest of the input is not read.", most=MOST_LATE_LINES)
            )
            return False
        if not clean(line) or clean(line).startswith("#"):
            return True
        self.echo(line)
        self._owes_question = not over
        return self.take(line)

    def stop_waiting(self) -> None:
        standard_input().stop_waiting()

    def show(self) -> None:
        view = self.view()
        outcomes, self.outcomes = self.outcomes, []
        for side, outcome in outcomes:
            self.tell_outcome(side, outcome)
        news, self.told = view.history[self.told :], view.step
        self.tell_events(news)
        if news or self._owes_question:
            self.ask(next(iter(self.speakers.waiting(view)), None), bool(news))
        if (clock := self.clock_text()) and (news or clock != self._told_clock):
            self.tell_clock(clock)
        self._owes_question, self._told_clock = False, clock
