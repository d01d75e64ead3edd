"""Finding plays: which cards can go where, with an object that fits them all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from fitzit import Card, View
from fitzit.lore import Lore
from fitzit.moves import HAND_LETTERS, Play

from .levels import Level
from .spots import Fits, Run, Spot, fits_of

LONG_RUN = 4
# What a bot gives up for each step from a sure play: one opinion; an unsure new card; unsure old ones too.
# The first is more than a card is worth, so that it takes a chance only for a real gain, or for want of a sure play.
RISKS = (0.0, 1.3, 1.4, 3.0)


class Idea(NamedTuple):
    worth: float
    spot: Spot
    slots: tuple[int, ...]
    things: int

    def cards(self, hand: Sequence[Card]) -> list[Card]:
        """The cards of its whole line, new and old."""
        new, cut = [hand[slot] for slot in self.slots], self.spot.before[len(self.slots)]
        return [*new[:cut], *[placed.card for placed in self.spot.old], *new[cut:]]

    def play(self, name: str) -> Play:
        letters, cut = [HAND_LETTERS[slot] for slot in self.slots], self.spot.before[len(self.slots)]
        return Play((*letters[:cut], self.spot.opening.anchor, *letters[cut:]), name, self.spot.opening.direction)


def ideas(view: View, lore: Lore, things: int, level: Level, *, reckless: bool = False) -> Iterator[Idea]:
    """The plays that these objects allow, best first. Unless `reckless`, a line's only doubt is one opinion.

    The first is nearly always taken, so the grid is searched for one set of cards at a time.
    """
    hand = [fits_of(lore, card.when) for card in view.hand]
    # A card that few objects fit is worth shedding while the chance is there. No wait makes an opinion surer.
    relief = [0.3 * (1 - fits.sure.bit_count() / len(lore.things)) if fits.sure else 0.9 for fits in hand]
    runs = [Run(direction, cards, lore) for direction, cards in view.grid.runs() if len(cards) < level.longest_line]
    if reckless:
        runs.sort(key=lambda run: len(run.cards))
    places = {False: runs}
    if level.plans:
        places = {long: [run for run in runs if (len(run.cards) >= LONG_RUN) == long] for long in (False, True)}
    wishes = []
    for slots, own in _subsets(hand, things, 1 if reckless else level.most_cards):
        eased = sum([relief[slot] for slot in slots])
        for long in places:
            worth = eased + (_worth(view, len(slots), long) if level.plans else len(slots))
            wishes += [(RISKS[risk] - worth, risk, slots, long, own) for risk in range(4 if reckless else 2)]
    for cost, risk, slots, long, own in sorted(wishes):
        wanted, count = own[min(risk, 2)], len(slots)
        for run in places[long] if wanted else ():
            for spot in run.spots(view, lore, level) if wanted & run.first[min(risk, 2)] else ():
                if count in spot.before and (matching := _matching(own, spot.fits, risk)):
                    yield Idea(-cost, spot, slots, matching)


def _matching(own: Fits, old: Fits, risk: int) -> int:
    """The objects that fit at this risk, unless some do at a lower one."""
    sure = own.sure & old.sure
    if risk == 0 or sure:
        return 0 if risk else sure
    found = [
        (own.sure & old.one_doubt) | (own.one_doubt & old.sure),
        own.possible & old.sure,
        own.possible & old.possible,
    ]
    return 0 if any(found[: risk - 1]) else found[risk - 1]


def stretched(idea: Idea, view: View, lore: Lore) -> Iterator[Idea]:
    """The idea with one more card, which is doubtful for its objects."""
    for slot, card in enumerate(view.hand) if len(idea.slots) + 1 in idea.spot.before else ():
        if slot not in idea.slots and (things := idea.things & (fit := lore.fit(card.when)).doubtful & ~fit.guessed):
            yield idea._replace(slots=tuple(sorted([*idea.slots, slot])), things=things)


def by_points(found: Iterable[Idea], points: Callable[[Idea], int]) -> list[Idea]:
    """The ideas for a game that keeps a score, best first: the best one for each place and size, by what it scores."""
    best: dict[tuple[int, int], Idea] = {}
    for idea in found:
        best.setdefault((id(idea.spot), len(idea.slots)), idea)
    scored = [idea._replace(worth=idea.worth - len(idea.slots) + points(idea)) for idea in best.values()]
    return sorted(scored, key=lambda idea: -idea.worth)


def _subsets(hand: list[Fits], things: int, most: int) -> list[tuple[tuple[int, ...], Fits]]:
    """Each set of up to `most` cards that some of these objects could fit."""
    found: list[tuple[tuple[int, ...], Fits]] = []
    for slot, fits in enumerate(hand):
        larger = [((*slots, slot), rest.both(fits)) for slots, rest in found if len(slots) < most and rest.one_doubt]
        found += [(slots, both) for slots, both in larger if both.one_doubt]
        found.append(((slot,), Fits(fits.sure & things, fits.one_doubt & things, fits.possible & things)))
    return found


def _worth(view: View, count: int, on_a_long_run: bool) -> float:
    """A play's value to a bot that plans: the cards that it sheds, and more for each that it could give away."""
    pile = next(side.pile_size for side in view.sides if side.name == view.side)
    kept = len(view.hand) - count
    big_play = min(1, kept) if count == 4 else min(2, pile) if count == 5 else 0
    added = min(count, pile) if on_a_long_run else 0
    gift = min(big_play + added, pile + (count == 4 and kept)) if view.rules["stack_gifts"] else max(big_play, added)
    return 100 if gift >= pile + kept else count + 1.5 * gift
