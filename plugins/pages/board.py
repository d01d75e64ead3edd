"""The grid as a page lists it: lines with their objects, and where cards can still go."""

from fitzit import Messages, View, word
from fitzit.drawing import GridLine, around, grid_lines, marks_of

_ = Messages(__file__)


class Row(GridLine):
    """A line, with the words that a page gives it."""

    @property
    def title(self) -> str:
        return f"«{self.object}» ({word(self.direction)})" if self.object else word(self.direction)

    @property
    def room(self) -> str:
        if not self.opening:
            return _("closed")
        before, after = len(self.opening.before), len(self.opening.after)
        across = self.direction == "across"
        parts = [
            (_("{n} to the left", n=before) if across else _("{n} above", n=before)) if before else "",
            (_("{n} to the right", n=after) if across else _("{n} below", n=after)) if after else "",
        ]
        room = _("room for {room}", room=", ".join(filter(None, parts)))
        reached = [str(placed.number) for run in (*self.opening.before, *self.opening.after) for placed in run]
        return room + ("; " + _("may reach {cards}", cards=" ".join(reached)) if reached else "")

    @property
    def as_line(self) -> str:
        return f"{self.title}: {self._listed} [{self.room}]"

    @property
    def as_single(self) -> str:
        return f"{self._listed} [{self.title}: {self.room}]"

    @property
    def _listed(self) -> str:
        return " | ".join(f"{placed.number} {placed.card.text}" for placed in self.cards)


def rows(view: View) -> tuple[list[Row], list[Row]]:
    """The lines, those that can grow first; and the single cards that a new line can go through."""
    lines = [Row(*one) for one in grid_lines(view) if len(one.cards) > 1]
    singles = [Row(one.direction, one.run, "", one) for one in view.openings if len(one.run) == 1]
    return sorted(lines, key=lambda row: row.opening is None), [] if view.phase == "over" else singles


def sketch(view: View) -> list[str]:
    """The grid in numbers, for letters of one width."""
    marks = {cell: text for cell, (text, _style) in marks_of(view).items()}
    xs, ys = around(marks)
    width = max(map(len, marks.values())) + 1
    rows = ["".join(marks.get((x, y), ".").rjust(width) for x in xs) for y in ys]
    return [*rows, _("(+ marks where a card can go)")] if "+" in marks.values() else rows
