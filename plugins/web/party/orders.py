"""What a page may ask of a party, as `POST LINK/orders` with `{"do": "join", …}`, and who may ask it."""

from typing import Annotated

from msgspec import Meta, Struct

from ..live.link import read_order
from ..record import Settings
from .sides import MOST_SIDES

#: Made up by the phone. It stands for the link that it will be given, so it must be as hard to guess.
Key = Annotated[str, Meta(min_length=16, max_length=100)]
TableNumber = Annotated[int, Meta(ge=0)]


class Order(Struct, tag_field="do", tag=str.lower):
    pass


class DoorOrder(Order):
    """From whoever has the room's code, or the host's link."""

    name: str
    key: Key


class Join(DoorOrder):
    """As someone new, or in a seat that is waiting for its phone."""


class Return(DoorOrder):
    """Ask the host for a seat that another phone has."""


class GuestOrder(Order):
    pass


class Pick(GuestOrder):
    """In the lobby: a team, or None to be dealt one."""

    team: Annotated[int, Meta(ge=0, lt=MOST_SIDES)] | None = None


class Enter(GuestOrder):
    """For someone who came late. What is left out is chosen for them."""

    table: TableNumber | None = None
    side: str = ""


class Watch(GuestOrder):
    table: TableNumber = 0


class Leave(GuestOrder):
    pass


class Again(GuestOrder):
    """Ask for a rematch, which starts once everyone who is still here has."""


class Level(GuestOrder):
    """From someone who played alone: a rematch against the level of bot that their record suggests."""


class HostOrder(Order):
    pass


class Set(HostOrder):
    settings: Settings


class Start(HostOrder):
    pass


class Lobby(HostOrder):
    """Put the games away, and go back to the lobby."""


class Pause(HostOrder):
    on: bool


class Lock(HostOrder):
    """Let nobody new in."""

    on: bool


class Rematch(HostOrder):
    table: TableNumber


class Skip(HostOrder):
    """Stop waiting, as if the time had run out on the question of this `step`."""

    table: TableNumber
    step: int


class Admit(HostOrder):
    ticket: int
    yes: bool


class AboutGuest(HostOrder):
    name: str


class NewPhone(AboutGuest):
    """End their link, and let the seat be taken with the room's code."""


class ToBot(AboutGuest):
    pass


class Seat(AboutGuest):
    """At this table: another one, or their own, in which a bot has had their seat."""

    table: TableNumber


class Remove(AboutGuest):
    pass


AnyOrder = (
    Join | Return | Pick | Enter | Watch | Leave | Again | Level
    | Set | Start | Lobby | Pause | Lock | Rematch | Skip | Admit | NewPhone | ToBot | Seat | Remove
)  # fmt: skip


def read(body: bytes) -> Order:
    order: Order = read_order(body, AnyOrder)
    return order
