"""`--json`: one object a line, for a program that plays. schemas/events.schema.json describes them."""

from collections.abc import Sequence

from fitzit import Desk, Notice, Outcome, Seat, View, answers, event_json, narrate, question, say_json, view_json, write
from fitzit import events as ev

from .piped import Piped


class JsonLines(Piped):
    def __init__(self, seats: Sequence[Seat], desk: Desk, first_step: int) -> None:
        super().__init__(seats, desk, first_step)
        self._handed_back: set[tuple[int, ev.HandedBack]] = set()

    def note(self, seat: Seat, view: View, notice: Notice) -> None:
        """A move that is handed back is a `refused` line, once. The other sessions' renderers show it."""
        super().note(seat, view, notice)
        for event in view.handed_back if seat in self.speakers.seats else ():
            if (told := (view.step - len(view.news), event)) not in self._handed_back:
                self._handed_back.add(told)
                self.outcomes.append((seat.side, Outcome("", "refused", narrate(event), event.code)))

    def tell_outcome(self, side: str | None, outcome: Outcome) -> None:
        told = {"side": side, "line": outcome.line, "message": outcome.message}
        if outcome.status == "query":
            told["message"] = self.answer(side, outcome, width=80, colour=False)
            say_json({"event": "answer", "topic": outcome.code, **told, "view": view_json(self.view(side))})
        elif outcome.status == "refused":
            say_json({"event": "refused", "code": outcome.code, **told})
        elif outcome.status == "held":
            say_json({"event": "held", **told})

    def tell_events(self, events: Sequence[ev.Event]) -> None:
        for event in events:
            say_json(event_json(event))

    def ask(self, side: str | None, changed: bool) -> None:
        view = self.view(side)
        if view.phase != "over":
            say_json(
                {
                    "event": "prompt",
                    "side": side,
                    "phase": view.phase,
                    "waiting_for": view.waiting_for,
                    "message": question(view),
                    "examples": [write(move) for move in answers(view)],
                    "view": view_json(view),
                    **({} if (due := self.clock().due) is None else {"due": due}),
                }
            )
