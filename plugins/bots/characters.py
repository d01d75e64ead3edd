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
    pleas: tuple[str, ...]


def character_of(seat: Seat, place: int) -> str:
    """The one whose name the seat has, or else the one at this place in the round of them."""
    return next((name for name in NAMES if fold(name) == fold(seat.name)), NAMES[place % len(NAMES)])


def lines_of(name: str) -> Lines:
    """A plea adds nothing that the referee would hear."""
    return {
        "Tuerca": Lines(
            _("Call me Tuerca. If it has screws, I have taken it apart"),
            _("That does not add up"),
            (_("I have checked it twice"), _("My calculations never fail"), _("Any engineer would agree")),
        ),
        "Canela": Lines(
            _("Hello, I am Canela. Thinking makes me hungry"),
            _("I cannot swallow that"),
            (_("Go on, be nice: I promise"), _("My granny always said so"), _("I would bet my pudding on it")),
        ),
        "Pipo": Lines(
            _("I am Pipo! Last one out of cards is a rotten egg"),
            _("Nice try"),
            (_("Word of honour"), _("Everyone knows that"), _("Ask anyone you like")),
        ),
        "Musgo": Lines(
            _("They call me Musgo. I am in no hurry"),
            _("I have never seen such a thing"),
            (_("I have seen it myself"), _("Think it over, slowly"), _("I am quite sure of it")),
        ),
    }[name]
