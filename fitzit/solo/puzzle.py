"""A day's cards, made from its date: three everyday objects, and for each some cards that only it fits."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from fractions import Fraction
from functools import cache, lru_cache
from hashlib import sha256
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeVar

from ..base.errors import FitzitError, Refusal
from ..base.i18n import LANGUAGES, Messages
from ..lore import Thing, load_lore
from ..model.cards import Card
from ..packs import load_deck
from .judging import Attempt, attempt

_ = Messages(__file__)

#: How many cards each object of the solution takes.
SHAPES = ((3, 3, 3), (4, 3, 2))
FAIR_CARDS = 100
MOST_DEALS = 1000

Named = TypeVar("Named", Card, Thing)


class Puzzle(NamedTuple):
    """`solution` has each object with the ids of its cards, which are the same in every language."""

    ids: tuple[str, ...]
    solution: tuple[tuple[Thing, tuple[str, ...]], ...]

    @property
    def par(self) -> int:
        return len(self.solution)

    def cards(self, language: str) -> list[Card]:
        return [_base_cards(language)[card] for card in self.ids]


@lru_cache(maxsize=4)
def puzzle_of(day: date) -> Puzzle:
    for deal in range(MOST_DEALS):
        puzzle = _dealt(f"{day.isoformat()}/{deal}")
        if puzzle and not _has_shortcut(puzzle) and all(_is_solved(puzzle, language) for language in LANGUAGES):
            return puzzle
    raise FitzitError(_("The puzzle needs the referee. «fitzit plugins» shows whether it is working."))


@cache
def _base_cards(language: str) -> dict[str, Card]:
    return {card.id: card for card in load_deck([f"{language}-base"]).cards}


@cache
def _everyday() -> list[Thing]:
    return [thing for thing in load_lore().things if thing.easy and all(map(thing.names, LANGUAGES))]


@cache
def _fair_cards() -> dict[Card, int]:
    """Of those that are neither rare nor true of most things, the least in doubt, with the everyday objects they fit.

    A card of opinion surely fits nothing, so it is not among them.
    """
    everyday, lore = sum(1 << thing.index for thing in _everyday()), load_lore()
    sure = {card: lore.fit(card.when).yes & everyday for card in _base_cards("es").values()}

    def doubt(card: Card) -> Fraction:
        """How often a player would hear «it depends», times how often that is for each sure fit."""
        unsure = (everyday & ~sure[card] & ~lore.fit(card.when).no).bit_count()
        return unsure * Fraction(unsure, sure[card].bit_count())

    telling = [card for card, things in sure.items() if 3 <= 100 * things.bit_count() // len(_everyday()) < 25]
    return {card: sure[card] for card in sorted(telling, key=doubt)[:FAIR_CARDS]}


def _hash(seed: str, name: str = "") -> int:
    return int.from_bytes(sha256(f"{seed}/{name}".encode()).digest())


def _shuffled(seed: str, items: Iterable[Named]) -> list[Named]:
    """Each item's place comes from its own id, so it is the same in any Python and for any order of the files."""
    return sorted(items, key=lambda item: _hash(seed, item.id))


def _dealt(seed: str) -> Puzzle | None:
    shape, fair = SHAPES[_hash(seed) % len(SHAPES)], _fair_cards()
    things, deck = _shuffled(seed, _everyday())[: len(shape)], _shuffled(seed, fair)
    trio = sum(1 << thing.index for thing in things)
    cards: list[Card] = []
    solution = []
    for thing, size in zip(things, shape, strict=True):
        own: list[Card] = []
        for card in (card for card in deck if fair[card] & trio == 1 << thing.index):
            is_new = all(card.kind != other.kind for other in own) and not any(_alike(card, one) for one in cards + own)
            if is_new and len(own) < size:
                own.append(card)
        if len(own) < size:
            return None
        cards += own
        solution.append((thing, tuple(card.id for card in own)))
    return Puzzle(tuple(card.id for card in _shuffled(f"{seed}/table", cards)), tuple(solution))


def _alike(card: Card, other: Card) -> bool:
    """Such as «It's an animal» and «It's alive», of which the second adds nothing to the puzzle."""
    one, two = _fair_cards()[card], _fair_cards()[other]
    return 10 * (one & two).bit_count() >= 8 * min(one.bit_count(), two.bit_count())


def _has_shortcut(puzzle: Puzzle) -> bool:
    """Whether two everyday objects would do. Beating the par should take a rarer one."""
    fits = [_fair_cards()[card] for card in puzzle.cards("es")]
    takes = {frozenset(_places(thing, fits)) for thing in _everyday()}
    return any(len(one | two) == len(fits) for one, two in combinations_with_replacement(takes, 2))


def _places(thing: Thing, fits: Sequence[int]) -> Iterator[int]:
    return (at for at, fit in enumerate(fits) if fit >> thing.index & 1)


def _is_solved(puzzle: Puzzle, language: str) -> bool:
    """The solution is put to the referee as a player would type it, since a name may have other senses."""
    attempts: list[Attempt] = []
    try:
        for thing, _cards in puzzle.solution:
            attempts.append(attempt(thing.name(language), language, puzzle.cards(language), attempts))
    except Refusal:
        return False
    return all(set(one.taken) == set(cards) for one, (_thing, cards) in zip(attempts, puzzle.solution, strict=True))
