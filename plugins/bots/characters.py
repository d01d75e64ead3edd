"""Who the bots are: a name, a liking for some objects, and a way of talking. None of it changes how well they play."""

from typing import NamedTuple

from fitzit import Messages, Seat, fold

_ = Messages(__file__)

#: Each one's name, with a script for what it likes to name.
LIKINGS = {
    "Tuerca": "tool or vehicle or electric",
    "Canela": "edible or drinkable or kitchen",
    "Pipo": "toy or sport or music or party",
    "Musgo": "animal or plant or wild",
}
NAMES = tuple(LIKINGS)


class Lines(NamedTuple):
    greeting: str
    doubt: str
    plea: str


def character_of(seat: Seat, place: int) -> str:
    """The one whose name the seat has, or else the one for its place among the table's bots."""
    return next((name for name in NAMES if fold(name) == fold(seat.name)), NAMES[place % len(NAMES)])


def lines_of(name: str) -> Lines:
    """A plea adds nothing that the referee would hear."""
    return {
        "Tuerca": Lines(
            _("Tuerca here. If it has screws, I have taken it apart"),
            _("That does not add up"),
            _("I have checked it twice"),
        ),
        "Canela": Lines(
            _("Hello, I am Canela. Thinking makes me hungry"),
            _("I cannot swallow that"),
            _("Go on, be nice: I promise"),
        ),
        "Pipo": Lines(
            _("I am Pipo! Last one out of cards is a rotten egg"),
            _("Nice try"),
            _("Cross my heart"),
        ),
        "Musgo": Lines(
            _("They call me Musgo. I am in no hurry"),
            _("I have never seen such a thing"),
            _("I have seen it myself"),
        ),
    }[name]
