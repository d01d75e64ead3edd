"""Finding plays: which cards can go where, with an object that fits them all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from fitzit import Card, Opening, Placed, View
from fitzit.lore import Lore
from fitzit.moves import HAND_LETTERS, Play

from .levels import Level

LONG_RUN = 4
# More than a card is worth, so that a bot takes a chance only for a real gain, or for want of a sure play.
DOUBT_COSTS = 1.3


class Fits(NamedTuple):
    """Bitsets of objects, for some cards: all surely fit; all do but one, which is doubtful; none surely fails."""

    sure: int
    one_doubt: int
    possible: int

    def both(self, other: "Fits") -> "Fits":
        one_doubt = (self.sure & other.one_doubt) | (self.one_doubt & other.sure)
        return Fits(self.sure & other.sure, one_doubt, self.possible & other.possible)


class Spot(NamedTuple):
    """Somewhere to lay cards. `before` maps a number of new cards to how many of them go before the run."""

    opening: Opening
    before: dict[int, int]
    old: tuple[Placed, ...]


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


@lru_cache(maxsize=4096)
def fits_of(lore: Lore, card: Card) -> Fits:
    fit = lore.fit(card.when)
    possible = lore.everything & ~fit.no
    # An opinion is worth a try with anything. Where a card has sure fits, its doubtful ones are a last resort.
    return Fits(fit.yes, fit.yes or possible, possible)


def ideas(view: View, lore: Lore, things: int, level: Level, *, reckless: bool = False) -> list[Idea]:
    """The plays that these objects allow, best first. Unless `reckless`, a line's only doubt is one opinion."""
    hand = [fits_of(lore, card) for card in view.hand]
    subsets = _subsets(hand, things, 1 if reckless else level.most_cards)
    # A card that few objects fit is worth shedding while the chance is there. No wait makes an opinion surer.
    relief = [0.3 * (1 - fits.sure.bit_count() / len(lore.things)) if fits.sure else 0.9 for fits in hand]
    found = []
    for spot in _spots(view, level):
        old = fits_of(lore, spot.old[0].card)
        for placed in spot.old[1:]:
            old = old.both(fits_of(lore, placed.card))
        if not old.possible & things:
            continue
        sure, one_doubt, possible = old
        for count in spot.before:
            worth = _worth(view, spot, count) if level.plans else count
            for slots, own in subsets.get(count, ()):
                if matching := own.sure & sure:
                    risk = 0.0
                elif matching := (own.sure & one_doubt) | (own.one_doubt & sure):
                    risk = DOUBT_COSTS
                elif reckless and (matching := own.possible & sure or own.possible & possible):
                    risk = DOUBT_COSTS + (0 if matching & sure else len(spot.old))
                else:
                    continue
                found.append(Idea(worth - risk + sum([relief[slot] for slot in slots]), spot, slots, matching))
    return sorted(found, key=lambda idea: -idea.worth)


def stretched(idea: Idea, view: View, lore: Lore) -> Iterator[Idea]:
    """The idea with one more card, which is doubtful for its objects."""
    for slot, card in enumerate(view.hand) if len(idea.slots) + 1 in idea.spot.before else ():
        if slot not in idea.slots and (things := idea.things & lore.fit(card.when).doubtful):
            yield idea._replace(slots=tuple(sorted([*idea.slots, slot])), things=things)


def by_points(found: Iterable[Idea], points: Callable[[Idea], int]) -> list[Idea]:
    """The ideas for a game that keeps a score, best first: the best one for each place and size, by what it scores."""
    best: dict[tuple[int, int], Idea] = {}
    for idea in found:
        best.setdefault((id(idea.spot), len(idea.slots)), idea)
    scored = [idea._replace(worth=idea.worth - len(idea.slots) + points(idea)) for idea in best.values()]
    return sorted(scored, key=lambda idea: -idea.worth)


def _subsets(hand: list[Fits], things: int, most: int) -> dict[int, list[tuple[tuple[int, ...], Fits]]]:
    fits: dict[tuple[int, ...], Fits] = {(): Fits(things, things, things)}
    by_count: dict[int, list[tuple[tuple[int, ...], Fits]]] = {}
    for count in range(1, min(most, len(hand)) + 1):
        for slots in combinations(range(len(hand)), count):
            if (rest := fits.get(slots[:-1])) and (both := rest.both(hand[slots[-1]]))[1 if count > 1 else 2]:
                fits[slots] = both
                by_count.setdefault(count, []).append((slots, both))
    return by_count


def _spots(view: View, level: Level) -> Iterator[Spot]:
    most = min(level.most_cards + bool(level.stretches), len(view.hand))
    for opening in view.openings:
        spots: dict[tuple[Placed, ...], dict[int, int]] = {}
        if any(opening.before) or any(opening.after):
            for before, after, old in opening.ways(most):
                if before + after + len(old) <= level.longest_line:
                    spots.setdefault(old, {}).setdefault(before + after, before)
        else:
            room = min(most, len(opening.before) + len(opening.after), level.longest_line - len(opening.run))
            before_by_count = {count: max(0, count - len(opening.after)) for count in range(1, room + 1)}
            yield Spot(opening, before_by_count, opening.run)
        yield from (Spot(opening, before_by_count, old) for old, before_by_count in spots.items())


def _worth(view: View, spot: Spot, count: int) -> float:
    """A play's value to a bot that plans: the cards that it sheds, and more for each that it could give away."""
    pile = next(side.pile_size for side in view.sides if side.name == view.side)
    kept = len(view.hand) - count
    big_play = min(1, kept) if count == 4 else min(2, pile) if count == 5 else 0
    added = min(count, pile) if len(spot.opening.run) >= LONG_RUN else 0
    gift = min(big_play + added, pile + (count == 4 and kept)) if view.rules["stack_gifts"] else max(big_play, added)
    return 100 if gift >= pile + kept else count + 1.5 * gift
