"""Everything about a game at one moment, secrets included. Only the rules and `Game` see it."""

from msgspec import Struct

from ..model.cards import Card
from ..model.events import Event, HandedBack, Held, Phase, TurnBegan
from ..model.grid import Grid, Placed
from ..model.moves import Discard, Play
from ..model.policy import Allowance, Dispute, OpenPlay
from ..model.view import Named
from .deal import Start

HAND_SIZE = 5


class Side(Struct):
    name: str
    members: tuple[str, ...]
    hand: tuple[Card, ...]
    pile: tuple[Card, ...]
    resigned: bool = False
    trusting: bool = False
    misses: int = 0
    idle_turns: int = 0
    handed_back: tuple[HandedBack, ...] = ()
    score: int | None = None
    words: int | None = None


class Before(Struct, frozen=True):
    """The table before the open play, for taking it back. `slots` gives each new card's place in the hand."""

    grid: Grid
    hand: tuple[Card, ...]
    slots: dict[int, int]
    lost: tuple[int, ...] = ()


class State(Struct):
    """The state. A field is replaced and never changed in place, so that `draft` is cheap; `log` is the exception."""

    start: Start
    commitment: str
    sides: dict[str, Side]
    seats: dict[str, str]
    box: tuple[Card, ...]
    grid: Grid
    current: str
    # What everyone has seen. Drafts share the list, and each owns only its first `step` events.
    log: list[Event]
    step: int = 1
    asked_at: int = 1
    just_missed: bool = False
    turn: int = 1
    phase: Phase = "play"
    next_number: int = 2
    out: tuple[Card, ...] = ()
    named: tuple[Named, ...] = ()
    objects: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    play: OpenPlay | None = None
    before: Before | None = None
    dispute: Dispute | None = None
    votes: tuple[tuple[str, bool], ...] = ()
    allowance: Allowance | None = None
    held: tuple[Held, ...] = ()
    active: tuple[str, ...] = ()
    waiting_for: tuple[str, ...] = ()
    winners: tuple[str, ...] = ()
    # The side of every team and person, those who have left included.
    side_of: dict[str, str] = {}
    kinds: tuple[str, ...] = ()

    def draft(self) -> "State":
        """A copy to try a move on, so that a refusal or a failure halfway changes nothing."""
        draft: State = self.__copy__()  # type: ignore[attr-defined]
        draft.sides = self.sides.copy()
        return draft

    def edit(self, name: str) -> Side:
        """A side that is safe to change: a copy, since a draft shares its sides with the state that it came from."""
        side: Side = self.sides[name].__copy__()  # type: ignore[attr-defined]
        self.sides[name] = side
        return side

    def held_turn(self, side: str) -> Play | Discard | None:
        """The play or discard that a side has sent ahead of its turn."""
        for held in self.held:
            if held.side == side and isinstance(held.move, Play | Discard):
                return held.move
        return None

    def next_side(self, after: str | None = None) -> str:
        """Rule 5: the next side in seating order that is still playing."""
        names = list(self.sides)
        at = names.index(after or self.current) + 1
        return next(name for name in names[at:] + names[:at] if name in self.active)


def dealt(start: Start, commitment: str = "") -> State:
    """Rules 3 and 4: each side takes its pile from the front of the box, and the next card starts the grid."""
    box = tuple([start.deck.cards[place] for place in start.deal.order])
    size = int(start.setup.rules["pile"])
    sides, score = {}, 0 if start.setup.scored else None
    for team in start.setup.teams:
        hand, pile = box[:HAND_SIZE], box[HAND_SIZE:size]
        sides[team.name] = Side(team.name, team.members, hand, pile, score=score, words=start.setup.words)
        box = box[size:]
    first = sides[start.deal.first].name
    grid = Grid([Placed(1, box[0], 0, 0)])
    return State(
        start, commitment, sides, start.setup.seats, box[1:], grid, first, [TurnBegan(first, 1)],
        active=tuple(sides), waiting_for=(first,),
        side_of={name: team.name for team in start.setup.teams for name in (team.name, *team.members)},
        kinds=tuple(sorted({card.kind for card in start.deck.cards if card.kind})),
    )  # fmt: skip
