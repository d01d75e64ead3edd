"""The cards on the table, and the geometry of laying more (rules 10-13)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal

from msgspec import Struct

from .cards import Card

Direction = Literal["across", "down"]
DIRECTIONS: tuple[Direction, ...] = ("across", "down")
MOST_NEW_CARDS = 5

# A cell is one number, x + y * _ROW, because finding the openings looks up thousands of them a turn.
_ROW = 1_000_003
_STEP: dict[Direction, int] = {"across": 1, "down": _ROW}
_SIDEWAYS: dict[Direction, int] = {"across": _ROW, "down": 1}


class Placed(Struct, frozen=True):
    """A card on the grid. x grows to the right and y downward."""

    number: int
    card: Card
    x: int
    y: int


Run = tuple[Placed, ...]
_NOTHING_MET: tuple[Run] = ((),)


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

    def ways(self, most: int = MOST_NEW_CARDS) -> list[tuple[int, int, Run]]:
        """Each legal way to add up to `most` cards: how many before, how many after, and the old cards to fit."""
        splits = _splits(len(self.before), len(self.after), most)
        if not (any(self.before) or any(self.after)):
            return [(before, after, self.run) for before, after in splits]
        found = []
        for before, after in splits:
            runs = (*reversed(self.before[:before]), self.run, *self.after[:after])
            if sum(len(run) > 1 for run in runs) < 2:
                found.append((before, after, sum(runs, ())))
        return found


@cache
def _splits(room_before: int, room_after: int, most: int) -> list[tuple[int, int]]:
    return [(b, a) for b in range(room_before + 1) for a in range(room_after + 1) if 0 < b + a <= most]


def _cell(placed: Placed) -> int:
    return placed.x + placed.y * _ROW


class Grid:
    """The cards on the table. A grid never changes: laying a card makes a new one."""

    __slots__ = ("_cells", "_numbers", "_openings")

    def __init__(self, cards: Iterable[Placed] = ()) -> None:
        self._numbers: dict[int, Placed] = {}
        self._cells: dict[int, Placed] = {}
        self._openings: dict[bool, tuple[Opening, ...]] = {}
        self._lay(cards)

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
        return self._cells.get(x + y * _ROW)

    def adding(self, cards: Iterable[Placed]) -> "Grid":
        grid = Grid()
        grid._numbers, grid._cells = self._numbers.copy(), self._cells.copy()
        grid._lay(cards)
        return grid

    def run(self, placed: Placed, direction: Direction) -> Run:
        """The unbroken run of cards through this one."""
        cell, step = _cell(placed), _STEP[direction]
        return (*self._beyond(cell, -step)[::-1], placed, *self._beyond(cell, step))

    def runs(self) -> Iterator[tuple[Direction, Run]]:
        """Every run in both directions, single cards included."""
        cells = self._cells
        for cell, placed in cells.items():
            for direction, step in _STEP.items():
                if cell - step not in cells:
                    yield direction, (placed, *self._beyond(cell, step)) if cell + step in cells else (placed,)

    def neighbour(self, x: int, y: int, direction: Direction) -> Placed | None:
        """A card at the side of this cell, for a line that runs in this direction."""
        cell, side = x + y * _ROW, _SIDEWAYS[direction]
        return self._cells.get(cell - side) or self._cells.get(cell + side)

    def line(
        self,
        anchor: Placed,
        direction: Direction,
        before: Sequence[Card],
        after: Sequence[Card],
        numbers: Sequence[int],
    ) -> Line:
        """Where new cards would land, legal or not: in the nearest empty cells, numbered in reading order."""
        dx, dy = (1, 0) if direction == "across" else (0, 1)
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
            found = [self._opening(direction, run, bridging) for direction, run in self.runs()]
            self._openings[bridging] = tuple(filter(None, found))
        return self._openings[bridging]

    def _lay(self, cards: Iterable[Placed]) -> None:
        for placed in cards:
            self._numbers[placed.number] = self._cells[_cell(placed)] = placed

    def _opening(self, direction: Direction, run: Run, bridging: bool) -> Opening | None:
        step, side, size = _STEP[direction], _SIDEWAYS[direction], len(run)
        first = _cell(run[0])
        before = self._room(first - step, -step, side, size > 1, bridging)
        after = self._room(first + step * size, step, side, size > 1, bridging)
        return Opening(direction, run, before, after) if before or after else None

    def _room(self, cell: int, step: int, side: int, long_runs: int, bridging: bool) -> tuple[Run, ...]:
        cells = self._cells
        room: tuple[Run, ...] = ()
        for _card in range(MOST_NEW_CARDS):
            if cell - side in cells or cell + side in cells:
                break
            if cell + step not in cells:
                room += _NOTHING_MET
                cell += step
                continue
            met = self._beyond(cell, step)
            long_runs += len(met) > 1
            if not bridging or long_runs > 1:
                break
            room, cell = (*room, met if step > 0 else met[::-1]), cell + step * (len(met) + 1)
        return room

    def _beyond(self, cell: int, step: int) -> Run:
        found: Run = ()
        while placed := self._cells.get(cell := cell + step):
            found += (placed,)
        return found

    def _extend(self, start: Placed, dx: int, dy: int, new: list[tuple[int, Card]]) -> Run:
        step = dx + dy * _ROW
        cards = self._beyond(_cell(start), step)
        for number, card in new:
            end = cards[-1] if cards else start
            cards += (Placed(number, card, end.x + dx, end.y + dy), *self._beyond(_cell(end) + step, step))
        return cards
