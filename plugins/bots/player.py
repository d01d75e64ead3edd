"""What a bot answers to each question. It knows its own view, and what the referee would tell anyone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from random import Random

from fitzit import Card, Desk, Judgement, View, moves
from fitzit.lore import Lore

from .characters import LIKINGS
from .disputes import Case
from .levels import Level
from .memory import Memory
from .search import Idea, by_points, ideas, stretched
from .spots import fits_of
from .vetting import Vetting

MOST_SWAPPED = 3


class Player:
    """`seed` and the moment decide its every chance, so that a reloaded game goes on as one that was never closed."""

    def __init__(self, desk: Desk, level: Level, character: str, seed: int) -> None:
        self._desk, self._level, self._character, self._seed = desk, level, character, seed

    def choose(self, view: View) -> moves.Move:
        if view.play is None:
            return self._take_turn(view, Random(self._seed + view.turn))
        if view.phase == "gift":
            return _gift(view)
        case = Case(self._desk, view, view.play)
        if view.dispute is None:
            return case.answer(self._character)
        if view.phase == "vote":
            return case.vote(view.dispute.card)
        return case.defence(view.dispute.card, self._character, Random(self._seed + view.step))

    def _take_turn(self, view: View, chance: Random) -> moves.Move:
        def allows(play: moves.Play) -> bool:
            # The search keeps to the classic rules, so only a variant can object.
            return not view.plugins or self._desk.allows(view.current, play)

        def judge(phrase: str, cards: Sequence[Card], earlier: Sequence[str]) -> Judgement:
            return self._desk.judge(phrase, cards, earlier, view.pack_language, view.lore)

        def points(idea: Idea) -> int:
            return self._desk.points(view, idea.play(next(memory.names(idea.things), "")))

        def first(found: Iterable[Idea]) -> tuple[Idea, moves.Play] | None:
            if view.scored:
                found = list(found)
                found = [*by_points(found, points), *found]
            return vetting.first(found)

        # Its plans are for shedding cards.
        level = self._level._replace(plans=False) if view.scored else self._level
        memory = Memory(view, level, chance, LIKINGS[self._character])
        vetting = Vetting(view, memory, allows, judge)
        chosen = first(takewhile(lambda idea: idea.worth > 0, ideas(view, memory.lore, memory.in_mind, level)))
        if not (chosen and len(chosen[0].slots) > 1) and _is_worth_swapping(view, level, chance):
            return _discard(view, memory.lore, MOST_SWAPPED)
        if chosen and level.stretches and chance.random() < level.stretches:
            chosen = vetting.first(stretched(chosen[0], view, memory.lore), stretching=True) or chosen
        # Think harder, and then settle for a long shot.
        one_card = level._replace(most_cards=1)
        chosen = chosen or first(ideas(view, memory.lore, memory.known, one_card))
        chosen = chosen or first(ideas(view, memory.lore, memory.known, one_card, reckless=True))
        return chosen[1] if chosen else _discard(view, memory.lore, len(view.hand))


def _is_worth_swapping(view: View, level: Level, chance: Random) -> bool:
    """Whether to give up a poor turn for better cards. With no scripts to go by, no hand is better than another."""
    full = len(view.hand) == len(moves.HAND_LETTERS) and view.box >= MOST_SWAPPED
    return full and all(card.when for card in view.hand) and chance.random() < level.swaps


def _discard(view: View, lore: Lore, most: int) -> moves.Discard:
    """Swap the cards that the fewest objects fit."""
    hardest = sorted(range(len(view.hand)), key=lambda slot: fits_of(lore, view.hand[slot].when).sure.bit_count())
    return moves.Discard("".join(sorted(moves.HAND_LETTERS[slot] for slot in hardest[: min(most, view.box)])))


def _gift(view: View) -> moves.Give:
    """Give the whole gift, each card to whoever then has the fewest."""
    assert view.allowance
    cards = {name: view.side_named(name).cards for name in view.allowance.recipients or ()}
    given: Counter[str] = Counter()
    for _card in range(view.allowance.total):
        given[min(cards, key=lambda name: cards[name] + given[name])] += 1
    return moves.Give(tuple(given.items()))
