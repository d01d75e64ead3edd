"""Playing a batch of bot games, and counting what happens in them."""

import hashlib
from collections import Counter

from msgspec import Struct, field

from ..game.game import Game
from ..game.hands import turns_with_hands
from ..host.table import Table
from ..model import events as ev
from ..model.cards import Deck
from ..model.moves import HAND_LETTERS
from ..rules.deal import deal
from ..rules.setup import Setup


class Plan(Struct, frozen=True):
    """A table of bots. With no `first`, the sides take turns at starting."""

    setup: Setup
    deck: Deck
    seed: int
    first: str | None = None
    shuffle: bool = True


def plan_from(game: Game, seed: int, first: str | None = None, shuffle: bool = True) -> Plan:
    """Plan games like this one, which `new_game` has dealt with a bot in every seat."""
    return Plan(game.setup, game.deck, seed, first and game.find(first)[1], shuffle)


class Counts(Struct):
    """Whole numbers only, so that the sum is the same however the games were shared out."""

    totals: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    play_sizes: Counter[int] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    plays_by_side: Counter[str] = field(default_factory=Counter)
    laid_by_side: Counter[str] = field(default_factory=Counter)
    held: Counter[str] = field(default_factory=Counter)
    laid: Counter[str] = field(default_factory=Counter)
    discarded: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Counts") -> None:
        for name in self.__struct_fields__:
            getattr(self, name).update(getattr(other, name))


def play_game(plan: Plan, number: int) -> tuple[Game, list[str]]:
    """One game of the plan, played out, and whatever its bots did wrong."""
    seed = int.from_bytes(hashlib.sha256(f"{plan.seed}/{number}".encode()).digest()[:16])
    first = plan.first or plan.setup.teams[number % len(plan.setup.teams)].name
    game = Game(deal(plan.setup, plan.deck, seed, plan.shuffle, first))
    game.warn = lambda message: None
    with Table(game) as table:
        table.tick()
    return game, table.faults


def play_batch(plan: Plan, numbers: range, by_card: bool) -> Counts:
    counts = Counts()
    for number in numbers:
        game, faults = play_game(plan, number)
        counts.faults.update(faults)
        _count(game, counts)
        if by_card:
            _count_cards(game, counts)
    return counts


def _count(game: Game, counts: Counts) -> None:
    view, totals = game.view(), counts.totals
    names = [side.name for side in view.sides]
    totals["finished"] += game.over
    counts.lengths[view.turn] += 1
    for winner in view.winners:
        counts.wins[winner] += 1
        counts.wins_by_seat[(names.index(winner) - names.index(game.start.deal.first)) % len(names)] += 1
    for event in view.history:
        if isinstance(event, ev.Settled):
            counts.play_sizes[event.cards] += 1
            counts.plays_by_side[event.side] += 1
            counts.laid_by_side[event.side] += event.cards
        elif isinstance(event, ev.Discarded):
            totals["discards" if event.letters else "passes"] += 1
        elif isinstance(event, ev.Gave):
            totals["gifts"] += sum(count for _, count in event.shares)
        elif isinstance(event, ev.Challenged):
            totals["challenges"] += 1
        elif isinstance(event, ev.GameEnded):
            totals["stalemates"] += event.why == "stalemate"


def _count_cards(game: Game, counts: Counts) -> None:
    for event, cards in turns_with_hands(game):
        hand = dict(zip(HAND_LETTERS, cards, strict=False))
        counts.held.update(card.id for card in cards)
        shed = counts.laid if isinstance(event, ev.Played) else counts.discarded
        shed.update(hand[letter].id for letter in event.letters)
