"""The cards on the table, and the geometry of laying more (rules 10-13)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from .cards import Card

Direction = Literal["across", "down"]
DIRECTIONS: tuple[Direction, ...] = ("across", "down")
STEP: dict[Direction, tuple[int, int]] = {"across": (1, 0), "down": (0, 1)}


class Placed(Struct, frozen=True):
    """A card on the grid. x grows to the right and y downward."""

    number: int
    card: Card
    x: int
    y: int


Run = tuple[Placed, ...]


class Line(Struct, frozen=True):
    """The whole run that a play makes, in reading order. `new` holds the numbers of its new cards."""

    anchor: int
    direction: Direction
    cards: Run
    new: tuple[int, ...]

    @property
    def new_cards(self) -> Run:
        return tuple([placed for placed in self.cards if placed.number in self.new])

    @property
    def old_runs(self) -> list[Run]:
        """The stretches of the line that were on the grid already."""
        runs: list[Run] = [()]
        for placed in self.cards:
            if placed.number not in self.new:
                runs[-1] += (placed,)
            elif runs[-1]:
                runs.append(())
        return runs if runs[-1] else runs[:-1]


class Opening(Struct, frozen=True):
    """A run that can still grow.

    `before` and `after` have an entry for each new card that fits at that end, nearest first:
    the old cards that it would bring into the line (rule 13), which is usually none.
    """

    direction: Direction
    run: Run
    before: tuple[Run, ...]
    after: tuple[Run, ...]

    @property
    def anchor(self) -> int:
        return self.run[0].number

    def ways(self, most: int = 5) -> Iterator[tuple[int, int, Run]]:
        """Each legal way to add up to `most` cards: how many before, how many after, and the old cards to fit."""
        for before in range(min(most, len(self.before)) + 1):
            for after in range(0 if before else 1, min(most - before, len(self.after)) + 1):
                runs = (*reversed(self.before[:before]), self.run, *self.after[:after])
                if sum(len(run) > 1 for run in runs) < 2:
                    yield before, after, sum(runs, ())


class Grid:
    """The cards on the table. A grid never changes: laying a card makes a new one."""

    __slots__ = ("_cells", "_numbers", "_openings")

    def __init__(self, cards: Iterable[Placed] = ()) -> None:
        self._numbers = {placed.number: placed for placed in cards}
        self._cells = {(placed.x, placed.y): placed for placed in self._numbers.values()}
        self._openings: dict[bool, tuple[Opening, ...]] = {}

    def __iter__(self) -> Iterator[Placed]:
        return iter(self._numbers.values())

    def __len__(self) -> int:
        return len(self._numbers)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._numbers == other._numbers

    def __repr__(self) -> str:
        return f"Grid({list(self)})"

    def get(self, number: int) -> Placed | None:
        return self._numbers.get(number)

    def at(self, x: int, y: int) -> Placed | None:
        return self._cells.get((x, y))

    def adding(self, cards: Iterable[Placed]) -> "Grid":
        grid = Grid()
        grid._numbers, grid._cells = self._numbers.copy(), self._cells.copy()
        for placed in cards:
            grid._numbers[placed.number] = grid._cells[placed.x, placed.y] = placed
        return grid

    def run(self, placed: Placed, direction: Direction) -> Run:
        """The unbroken run of cards through this one."""
        dx, dy = STEP[direction]
        return (*self._beyond(placed.x, placed.y, -dx, -dy)[::-1], placed, *self._beyond(placed.x, placed.y, dx, dy))

    def runs(self) -> Iterator[tuple[Direction, Run]]:
        """Every run in both directions, single cards included."""
        for placed in self:
            for direction, (dx, dy) in STEP.items():
                if (placed.x - dx, placed.y - dy) not in self._cells:
                    yield direction, (placed, *self._beyond(placed.x, placed.y, dx, dy))

    def neighbour(self, x: int, y: int, direction: Direction) -> Placed | None:
        """A card at the side of this cell, for a line that runs in this direction."""
        dx, dy = STEP[direction]
        return self._cells.get((x - dy, y - dx)) or self._cells.get((x + dy, y + dx))

    def line(
        self,
        anchor: Placed,
        direction: Direction,
        before: Sequence[Card],
        after: Sequence[Card],
        numbers: Sequence[int],
    ) -> Line:
        """Where new cards would land, legal or not: in the nearest empty cells, numbered in reading order."""
        dx, dy = STEP[direction]
        numbered = list(zip(numbers, (*before, *after), strict=True))
        head = self._extend(anchor, -dx, -dy, numbered[: len(before)][::-1])
        tail = self._extend(anchor, dx, dy, numbered[len(before) :])
        return Line(anchor.number, direction, (*head[::-1], anchor, *tail), tuple(numbers))

    def opening(self, placed: Placed, direction: Direction, bridging: bool = True) -> Opening | None:
        """How the run through this card can grow, if it can."""
        return self._opening(direction, self.run(placed, direction), bridging)

    def openings(self, bridging: bool = True) -> tuple[Opening, ...]:
        """Every place where a card can still go."""
        if bridging not in self._openings:
            found = (self._opening(direction, run, bridging) for direction, run in self.runs())
            self._openings[bridging] = tuple(opening for opening in found if opening)
        return self._openings[bridging]

    def _opening(self, direction: Direction, run: Run, bridging: bool) -> Opening | None:
        long_runs = int(len(run) > 1)
        before = self._room(run[0], direction, -1, long_runs, bridging)
        after = self._room(run[-1], direction, 1, long_runs, bridging)
        return Opening(direction, run, before, after) if before or after else None

    def _room(self, end: Placed, direction: Direction, sign: int, long_runs: int, bridging: bool) -> tuple[Run, ...]:
        cells = self._cells
        dx, dy = (sign, 0) if direction == "across" else (0, sign)
        x, y = end.x + dx, end.y + dy
        room: list[Run] = []
        while len(room) < 5 and (x - dy, y - dx) not in cells and (x + dy, y + dx) not in cells:
            met: Run = ()
            if (x + dx, y + dy) in cells:
                met = self._beyond(x, y, dx, dy)[::sign]
                long_runs += len(met) > 1
                if not bridging or long_runs > 1:
                    break
            room.append(met)
            x, y = x + dx * (len(met) + 1), y + dy * (len(met) + 1)
        return tuple(room)

    def _beyond(self, x: int, y: int, dx: int, dy: int) -> Run:
        found: Run = ()
        while placed := self._cells.get((x := x + dx, y := y + dy)):
            found += (placed,)
        return found

    def _extend(self, start: Placed, dx: int, dy: int, new: list[tuple[int, Card]]) -> Run:
        cards = self._beyond(start.x, start.y, dx, dy)
        for number, card in new:
            end = cards[-1] if cards else start
            x, y = end.x + dx, end.y + dy
            cards += (Placed(number, card, x, y), *self._beyond(x, y, dx, dy))
        return cards
