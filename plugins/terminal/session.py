"""What every kind of session does: turn lines into letters, and gather what there is to tell."""

import shutil
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any

from fitzit import (
    Desk,
    Early,
    Letter,
    Notice,
    Outcome,
    Refusal,
    Screen,
    Seat,
    View,
    moves_text,
    report,
    rules_text,
    verb_of,
    wants_colour,
)

from .speakers import Speakers
from .words import draft_of, own_help, topic_of

_DRAWN = ("board", "hand", "objects", "history", "preview")


class Session(ABC):
    """`outcomes` holds what became of the lines, each with its side, until it has been shown."""

    def __init__(self, seats: Sequence[Seat], desk: Desk, first_step: int) -> None:
        player = desk.options.get("player")
        self.speakers = Speakers([seat for seat in seats if player in (None, seat.name, seat.side)])
        self.desk = desk
        self.by_post = bool(desk.options.get("by_post"))
        self.outcomes: list[tuple[str | None, Outcome]] = []
        # A new game is told from its start, and a resumed one from where it stands.
        self.told = first_step if first_step > 1 else 0
        self._letters: list[Letter] = []
        self._notices: dict[str, Notice] = {}

    @abstractmethod
    def read(self, timeout: float | None) -> bool:
        """Take one line, if one comes in time. False ends the command."""

    @abstractmethod
    def stop_waiting(self) -> None:
        """Make `read` return, from any thread."""

    def show(self) -> None:  # noqa: B027
        """A round has ended."""

    def close(self) -> None:  # noqa: B027
        """The command is ending."""

    @property
    def width(self) -> int:
        return shutil.get_terminal_size().columns

    def view(self, side: str | None = None) -> View:
        return self.desk.view(side)

    def early(self, side: str | None) -> Early:
        return self.desk.early(side) if side and self.by_post else Early()

    def table_for(self, side: str | None) -> View:
        """The table that this side's next move is written for."""
        view = self.view(side)
        return self.early(view.side).ahead or view

    def take(self, line: str, speaker: str | None = None) -> bool:
        """Make a line into letters, or answer it here. False if it says to quit."""
        view = self.view()
        try:
            named, move = self.speakers.split(view, line)
            speaker, topic = named or speaker, topic_of(move)
            if topic == "quit":
                return False
            if topic and not self.speakers.seats:
                self.outcomes.append((None, Outcome(move, "query", code=topic)))
                return True
            names = [speaker] if speaker else self.speakers.implied(view, move)
        except Refusal as refusal:
            self.refuse(line, refusal)
            return True
        if topic in (*_DRAWN, "rules", "help"):
            self.outcomes.append((self.speakers.side_of(names[0]), Outcome(move, "query", code=topic)))
            return True
        for name in names:
            people = self.speakers.people(view, name)
            # Any member speaks for a team, but it resigns only when the last one has.
            self._letters += [Letter(one, (move,)) for one in (people if verb_of(move) == "resign" else people[:1])]
        return True

    def refuse(self, line: str, refusal: Refusal) -> None:
        self.outcomes.append((None, Outcome(line[:300], "refused", refusal.message, refusal.code)))

    def letters(self) -> Iterator[Letter]:
        letters, self._letters = self._letters, []
        asked = self.view()
        for letter in letters:
            # One side's acceptance can set off a held challenge, and then the others' are no longer wanted.
            now = self.view()
            if verb_of(str(letter.lines[0])) != "accept" or (now.turn, now.phase) == (asked.turn, asked.phase):
                yield letter

    def note(self, seat: Seat, view: View, notice: Notice) -> None:
        if seat not in self.speakers.seats:
            return
        self.outcomes += [(seat.side, outcome) for receipt in notice.receipts for outcome in receipt.outcomes]
        self._notices[seat.side] = notice

    def clock(self) -> Notice:
        """The last notice to a side here that is being asked. It has the time limit, if there is one."""
        waiting = self.speakers.waiting(self.view())
        return self._notices.get(waiting[0], Notice()) if waiting else Notice()

    def clock_text(self) -> str:
        return " ".join(line.text for line in report(self.view(), self.clock()).clock)

    def seconds_left(self) -> float | None:
        due = self.clock().due
        return None if due is None else max(0.0, due - time.time())

    def draw(self, view: View, part: str = "table", **details: Any) -> str:
        format = self.desk.options.get("screen", "terminal")
        details = {"width": self.width, "colour": wants_colour(), **details}
        return self.desk.render(view, Screen(format, part, title=self.desk.title, medium="stdin", **details))

    def answer(self, side: str | None, query: Outcome, **details: Any) -> str:
        """The whole answer to a query."""
        if query.code in _DRAWN:
            return self.draw(self.table_for(side), query.code, draft=draft_of(query.line), **details)
        if query.code == "rules":
            return rules_text(self.view().rules, self.view().plugins)
        if query.code == "help":
            return f"{moves_text()}\n\n{own_help()}"
        return query.message or self.speakers.here()
