"""What has happened. Events record outcomes, so replaying them needs no plugin and no chance.

No event names a hidden card: the deal fixes the order of the box and the piles, and a count is enough.
"""

import re
from typing import Literal

from msgspec import Struct

from .grid import Line, Placed
from .moves import Move
from .policy import Allowance, Doubt, Note

Phase = Literal["play", "challenge", "argue", "vote", "gift", "over"]


def _snake_case(name: str) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", name).lower()


class BaseEvent(Struct, frozen=True, tag_field="event", tag=_snake_case):
    pass


class TurnBegan(BaseEvent, frozen=True):
    side: str
    turn: int


class Played(BaseEvent, frozen=True):
    """`letters` are the places in the hand that the line's new cards came from."""

    side: str
    object: str
    line: Line
    letters: str
    remarks: tuple[Doubt | Note, ...] = ()


class Discarded(BaseEvent, frozen=True):
    side: str
    letters: str


class Accepted(BaseEvent, frozen=True):
    side: str
    how: Literal["word", "trust", "silence"] = "word"


class Challenged(BaseEvent, frozen=True):
    """`card` is None when the object itself is challenged."""

    side: str
    card: Placed | None
    reason: str = ""


class Argued(BaseEvent, frozen=True):
    side: str
    text: str
    voters: tuple[str, ...]


class Conceded(BaseEvent, frozen=True):
    side: str


class Voted(BaseEvent, frozen=True):
    """`yes` is None for an abstention, and always None in a view: `Ruled` shows the votes."""

    side: str
    yes: bool | None = None


class Ruled(BaseEvent, frozen=True):
    card: Placed | None
    stays: bool
    votes: tuple[tuple[str, bool], ...] = ()
    reason: str = ""


class Heard(BaseEvent, frozen=True):
    """An argument added something, and the open play's object is this from now on (rule 33)."""

    side: str
    object: str


class WordSpent(BaseEvent, frozen=True):
    """A doubtful card stayed on its side's word, and the side has this many `left` (rule 34)."""

    side: str
    left: int


class CardLost(BaseEvent, frozen=True):
    """A new card went under its player's pile, and `line` is what is left, closed up (rule 22)."""

    side: str
    card: Placed
    line: Line


class TakenBack(BaseEvent, frozen=True):
    side: str
    why: Literal["challenge", "undo", "resignation"]


class Scored(Struct, frozen=True):
    """Points that a play brought to a side, which then had `total`. It is part of `Settled`."""

    side: str
    points: int
    total: int
    reason: str = ""


class Settled(BaseEvent, frozen=True, omit_defaults=True):
    """The play stands with this many new cards, and its object counts as named (rule 24)."""

    side: str
    object: str
    cards: int
    scores: tuple[Scored, ...] = ()


class GiftEarned(BaseEvent, frozen=True):
    side: str
    allowance: Allowance


class Gave(BaseEvent, frozen=True):
    side: str
    shares: tuple[tuple[str, int], ...]


class TurnEnded(BaseEvent, frozen=True):
    """The side refilled its hand with this many cards of its pile (rule 9)."""

    side: str
    drew: int


class Resigned(BaseEvent, frozen=True):
    side: str


class LeftTeam(BaseEvent, frozen=True):
    side: str
    member: str


class GameEnded(BaseEvent, frozen=True, omit_defaults=True):
    """A `variant` ending is a plugin's, and comes with its `reason`."""

    winners: tuple[str, ...]
    why: Literal["no_cards", "stalemate", "last_side", "variant"]
    reason: str = ""


class Said(BaseEvent, frozen=True):
    side: str
    speaker: str
    text: str


class Trusted(BaseEvent, frozen=True):
    side: str
    on: bool


class Missed(BaseEvent, frozen=True):
    side: str
    phase: Phase


class Reseated(BaseEvent, frozen=True):
    """In a view, `how` is the transport alone, without an address."""

    side: str
    member: str
    how: str


class Joined(BaseEvent, frozen=True):
    """Someone came late, and now plays in this side. In a view, `how` is as for `Reseated`."""

    side: str
    member: str
    how: str


class Held(BaseEvent, frozen=True):
    """A move came early and waits for its moment. Only its side sees this."""

    side: str
    move: Move


class Released(BaseEvent, frozen=True):
    """A held move stops waiting. Only its side sees this."""

    side: str
    move: Move


class HandedBack(BaseEvent, frozen=True):
    """A held move can no longer be made. Only its side sees this."""

    side: str
    move: Move
    code: str
    message: str


Happening = (
    TurnBegan | Played | Discarded | Accepted | Challenged | Argued | Conceded | Voted | Ruled | CardLost | TakenBack
    | Settled | GiftEarned | Gave | TurnEnded | Resigned | LeftTeam | GameEnded | Said | Trusted | Missed | Reseated
    | Joined | Held | Released | HandedBack | Heard | WordSpent
)  # fmt: skip


class Rewound(BaseEvent, frozen=True):
    """The host took back a move of this side, and all that followed. The table is again that of `turn` and `step`.

    `what` tells the move, and is None for one that was only held. What was seen cannot be taken back: `drawn` counts
    the cards that each side had drawn since, and the sides in `shown` had laid cards that are hidden again.
    """

    side: str
    what: Happening | None
    turn: int
    step: int
    drawn: tuple[tuple[str, int], ...] = ()
    shown: tuple[str, ...] = ()


class Voided(BaseEvent, frozen=True):
    """In a history, it has the place of an event that the host took back, so that nothing counts that one."""

    was: Happening


Event = Happening | Rewound | Voided
