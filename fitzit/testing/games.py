"""Small games whose every card is known."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..base.errors import Refusal
from ..game.game import Game
from ..game.starting import new_game
from ..model.cards import Card, Deck
from ..model.policy import RuleValue


def numbered_deck(cards: int = 265) -> Deck:
    """Cards `c001`, `c002` and so on, with no scripts."""
    return Deck(tuple(Card(f"c{n:03}", f"Carta número {n}") for n in range(1, cards + 1)), "es", ("numbered",))


def numbered_game(
    players: Sequence[str] = ("Ana", "Beto", "Caro"),
    cards: int = 265,
    rules: Mapping[str, RuleValue] | None = None,
    **setup: Any,
) -> Game:
    """Unshuffled, in Spanish, with the referee off and the first player to move. It takes `new_game`'s arguments."""
    setup = {"first": players[0] if players else None, "shuffle": False, "packs": numbered_deck(cards), **setup}
    return new_game(players, rules={"referee": "off", **(rules or {})}, **setup)


def play(game: Game, *lines: str, hold: bool = False) -> list[str]:
    """Make `Speaker: move` lines, and return the codes of those that were refused."""
    refused = []
    for line in lines:
        speaker, _, move = line.partition(":")
        try:
            game.move(speaker, move, hold=hold)
        except Refusal as refusal:
            refused.append(refusal.code)
    return refused
