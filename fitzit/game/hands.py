"""The hands that a game's turns were taken with, for statistics."""

from collections.abc import Iterator

from .. import rules
from ..model import events as ev
from ..model.cards import Card
from ..rules.state import dealt
from .game import Game


def turns_with_hands(game: Game) -> Iterator[tuple[ev.Played | ev.Discarded, tuple[Card, ...]]]:
    """Each play and discard, with the hand that it was made from."""
    state = dealt(game.start)
    for event in game.view().history:
        if isinstance(event, ev.Played | ev.Discarded):
            yield event, state.sides[event.side].hand
        rules.apply(state, event)
