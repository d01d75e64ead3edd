"""What every kind of session does: turn lines into letters, and gather what there is to tell."""

import shutil
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from fitzit import (
    Desk,
    Early,
    Letter,
    Messages,
    Notice,
    Outcome,
    Reading,
    Refusal,
    Screen,
    Seat,
    View,
    moves_text,
    report,
    rules_text,
    understand,
    verb_of,
    wants_colour,
)

from .speakers import Speakers
from .words import draft_of, gist_of, is_notation, own_help, speaks_alone, topic_of

_ = Messages(__file__)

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
        #: What was last asked about a line, and at which step, so that «sí» is known for the move that it makes.
        self._asking: tuple[int, Reading] | None = None
        self._in_own_words = False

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

    @property
    def asking(self) -> Reading | None:
        return self._asking[1] if self._asking and self._asking[0] == self.view().step else None

    def reading_of(self, line: str, speaker: str | None = None) -> Reading:
        """The line as the table will read it, from this speaker or from whoever is being asked."""
        likely = self.speakers.waiting(self.view()) or self.speakers.sides
        side = self.speakers.side_of(speaker) if speaker else self.speakers.holder or next(iter(likely), None)
        view = self.view(side)
        return understand(line, view, ahead=self.early(side).ahead if view.play else None, after=self.asking)

    def take(self, line: str, speaker: str | None = None) -> bool:
        """Make a line into letters, or answer it here. False if it says to quit."""
        view = self.view()
        try:
            named, move = self.speakers.split(view, line)
            reading = self.reading_of(move, named or speaker)
            speaker = named or self.speakers.known(reading.speaker) or speaker
            gist = gist_of(move, reading)
            topic = topic_of(gist)
            if topic == "quit":
                return False
            if topic and not self.speakers.seats:
                self.outcomes.append((None, Outcome(gist, "query", code=topic)))
                return True
            names = [speaker] if speaker else self.speakers.implied(view, gist, alone=speaks_alone(move))
        except Refusal as refusal:
            self.refuse(line, refusal)
            return True
        if topic in (*_DRAWN, "rules", "help"):
            self.outcomes.append((self.speakers.side_of(names[0]), Outcome(gist, "query", code=topic)))
            return True
        self._asking = None if reading.moves else (view.step, replace(reading, speaker=speaker or ""))
        # The table has the same reader. But its question was put to one person, and the answer may be everyone's.
        lone = len(reading.moves) == 1 and not reading.unread and verb_of(gist) in ("accept", "resign", "say")
        for name in names if len(reading.moves) == 1 else names[:1]:
            people = self.speakers.people(view, name)
            # Any member speaks for a team, but it resigns only when the last one has.
            senders = people if verb_of(gist) == "resign" else people[:1]
            self._letters += [Letter(one, (gist if lone else move,)) for one in senders]
        self._in_own_words = not is_notation(move)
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
        for receipt in notice.receipts:
            self.outcomes += [(seat.side, self._said_back(outcome)) for outcome in receipt.outcomes]
            if receipt.offers and not self.asking:
                self._asking = view.step, Reading("unclear", offers=receipt.offers)
        self._notices[seat.side] = notice

    def _said_back(self, outcome: Outcome) -> Outcome:
        """What was understood of a sentence. A vote is not repeated where other sides would read it."""
        hidden = verb_of(outcome.line) == "vote" and len(self.speakers.sides) > 1
        if outcome.status != "done" or hidden or not self._in_own_words:
            return outcome
        understood = _("Understood: «{line}».", line=outcome.line)
        return replace(outcome, message=f"{understood} {outcome.message}".strip())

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
