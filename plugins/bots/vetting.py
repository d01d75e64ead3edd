"""From ideas to a play. The search only proposes: the referee and the game's rules have the last word."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice

from fitzit import Judge, View
from fitzit.moves import Play

from .memory import Memory
from .search import Idea

# How many names to try when a plugin turns the first ones down: for one idea, for one card, and in all.
MOST_NAMES, MOST_FOR_A_CARD, MOST_TRIES = 80, 40, 400


class Vetting:
    def __init__(self, view: View, memory: Memory, allows: Callable[[Play], bool], judge: Judge) -> None:
        self._view, self._memory, self._allows, self._judge = view, memory, allows, judge

    def first(self, found: Iterable[Idea], *, stretching: bool = False) -> tuple[Idea, Play] | None:
        """The first of these ideas with an object that the referee has nothing against, and that the rules allow.

        A bot that is `stretching` a point does not mind a doubt.
        """
        tries, failures = 0, Counter[str]()
        for idea in found:
            cards = idea.cards(self._view.hand)
            for name in islice(self._memory.names(idea.things), MOST_NAMES):
                if failures and any(failures[card.id] >= MOST_FOR_A_CARD for card in cards):
                    break
                judgement = self._judge(name, cards, self._memory.earlier)
                failed = [card for card, verdict in judgement.cards.items() if verdict == "no"]
                failed = [card for card in failed if not (stretching and card in judgement.doubtful)]
                if not (failed or judgement.tangible == "no" or judgement.related_to) and self._allows(
                    play := idea.play(name)
                ):
                    return idea, play
                failures.update(failed)
                if (tries := tries + 1) == MOST_TRIES:
                    return None
        return None
