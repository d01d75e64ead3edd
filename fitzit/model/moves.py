"""What a side can do. `words/notation.py` reads and writes them as text."""

from msgspec import Struct
from msgspec.structs import replace

from ..base.text import clean
from .grid import Direction

HAND_LETTERS = "abcde"


class BaseMove(Struct, frozen=True, omit_defaults=True, tag_field="move", tag=str.lower):
    pass


class Play(BaseMove, frozen=True):
    """Lay cards and name an object. `line` is as it will read: hand letters and grid numbers."""

    line: tuple[str | int, ...]
    object: str
    direction: Direction | None = None
    insist: bool = False


class Discard(BaseMove, frozen=True):
    """Swap these cards for new ones. With no letters it is a pass."""

    letters: str = ""


class Accept(BaseMove, frozen=True):
    """Let the play stand."""


class Challenge(BaseMove, frozen=True):
    """Dispute a card of the line or, with no number, the object."""

    number: int | None = None
    reason: str = ""


class Argue(BaseMove, frozen=True):
    """Defend one's play."""

    text: str = ""


class Concede(BaseMove, frozen=True):
    """Lose the challenge without a vote."""


class Vote(BaseMove, frozen=True):
    """Yes means that it fits."""

    yes: bool


class Give(BaseMove, frozen=True):
    """Pairs of recipient and count. An empty name is the only opponent; a count of None is all that is left."""

    shares: tuple[tuple[str, int | None], ...] = ()


class Resign(BaseMove, frozen=True):
    """Leave the game."""


class Undo(BaseMove, frozen=True):
    """Take back one's own unanswered play, or one's held moves."""


class Trust(BaseMove, frozen=True):
    """Accept every play in advance, or stop doing so."""

    on: bool = True


class Say(BaseMove, frozen=True):
    """Table talk."""

    text: str


class Miss(BaseMove, frozen=True):
    """The side's time ran out. Only a host's clock makes this move. A `lenient` one never resigns the side."""

    lenient: bool = False


class Reseat(BaseMove, frozen=True):
    """The host moves a player to another transport."""

    how: str


class Join(BaseMove, frozen=True):
    """The host adds someone who came late to the side that makes this move."""

    name: str
    how: str


Move = (
    Play | Discard | Accept | Challenge | Argue | Concede | Vote | Give | Resign | Undo | Trust | Say | Miss | Reseat
    | Join
)  # fmt: skip


class Rewind(BaseMove, frozen=True):
    """The host takes back the latest `count` records that moved the game. It is no `Move`, so no seat can send it."""

    count: int


def cleaned(move: Move) -> Move:
    """The move with its free text made safe, for moves that did not come through the parser."""
    field = _FREE_TEXT.get(type(move))
    if field and (text := clean(getattr(move, field))) != getattr(move, field):
        return replace(move, **{field: text})
    return move


_FREE_TEXT: dict[type, str] = {Play: "object", Challenge: "reason", Argue: "text", Say: "text", Join: "name"}


class Query(Struct, frozen=True):
    """A request that is no move: board, hand, objects, hint, rules, help or quit."""

    topic: str
