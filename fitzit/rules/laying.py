"""Playing and discarding (rules 6-8, 10, 11 and 17)."""

from collections.abc import Sequence

from ..base.errors import Refusal
from ..model import events as ev
from ..model import moves as mv
from ..model.cards import Card
from ..model.grid import DIRECTIONS, Direction, Grid, Line, Placed
from ..model.policy import Doubt, Note, Proposal
from ..model.view import View
from ..words import refusals
from .policy import Policy
from .secrecy import view_of
from .state import State


def discard(state: State, side: str, move: mv.Discard) -> ev.Discarded:
    _from_hand(state.sides[side].hand, list(move.letters))
    if len(move.letters) > len(state.box):
        raise refusals.box_short(len(state.box))
    return ev.Discarded(side, move.letters)


def line_of(view: View, move: mv.Play) -> Line:
    """Where a play's cards would land, whatever its object and whether or not they have room (rule 12).

    The new cards' numbers are provisional. Raises a `Refusal` if the cards or the direction make no line.
    """
    return _line(view.grid, view.hand, move, 1 + max(placed.number for placed in view.grid))


def _line(grid: Grid, hand: Sequence[Card], move: mv.Play, first_number: int) -> Line:
    letters = [card for card in move.line if isinstance(card, str)]
    cards = _from_hand(hand, letters)
    old = [_on_grid(grid, number) for number in move.line if isinstance(number, int)]
    if not (cards and old):
        raise refusals.incomplete_play()
    direction = move.direction or _implied_direction(grid, old, move)
    before = move.line.index(old[0].number)
    numbers = range(first_number, first_number + len(cards))
    line = grid.line(old[0], direction, cards[:before], cards[before:], numbers)
    if len(old) > 1:
        letter_of = dict(zip(numbers, letters, strict=True))
        reads: list[str | int] = [letter_of.get(placed.number, placed.number) for placed in line.cards]
        if tuple(card for card in reads if card in move.line) != move.line:
            raise refusals.out_of_order(reads)
    return line


def earlier_objects(view: View) -> tuple[str, ...]:
    """What a new play may not repeat. A held play is checked while the one before it is still open."""
    if not view.play or view.phase == "gift":
        return view.taken
    return (*view.taken, *filter(None, [view.play.heard]), view.play.object)


def play(state: State, side: str, move: mv.Play, policy: Policy) -> ev.Played:
    line = _line(state.grid, state.sides[side].hand, move, state.next_number)
    if not move.object:
        raise refusals.incomplete_play()
    letters = [card for card in move.line if isinstance(card, str)]
    return ev.Played(side, move.object, line, "".join(letters), _remarks(view_of(state, side), move, line, policy))


def could_lay(view: View, policy: Policy, move: mv.Play) -> bool:
    """Whether this view's side could lay the play when its turn comes, with nobody objecting."""
    try:
        return not any(isinstance(remark, Doubt) for remark in _remarks(view, move, line_of(view, move), policy))
    except Refusal:
        return False


def _remarks(view: View, move: mv.Play, line: Line, policy: Policy) -> tuple[Doubt | Note, ...]:
    """What the plugins say beside a play. Raises a `Refusal` if they stop it."""
    remarks = []
    for answer in policy.validate(
        view, Proposal(view.side or "", move.object, line, earlier_objects(view), move.insist)
    ):
        if isinstance(answer, Refusal):
            raise answer
        remarks.append(answer)
    for remark in remarks:
        if isinstance(remark, Doubt) and not move.insist:
            raise refusals.doubted(remark, move)
    return tuple(remarks)


def _from_hand(cards: Sequence[Card], letters: list[str]) -> list[Card]:
    hand = dict(zip(mv.HAND_LETTERS, cards, strict=False))
    for letter in letters:
        if letter not in hand:
            raise refusals.not_in_hand(letter, list(hand))
        if letters.count(letter) > 1:
            raise refusals.card_twice(letter)
    return [hand[letter] for letter in letters]


def _on_grid(grid: Grid, number: int) -> Placed:
    if placed := grid.get(number):
        return placed
    raise refusals.not_on_grid(number, grid)


def _implied_direction(grid: Grid, old: list[Placed], move: mv.Play) -> Direction:
    rows, columns = len({placed.y for placed in old}), len({placed.x for placed in old})
    if (rows == 1) != (columns == 1):
        return "across" if rows == 1 else "down"
    if rows == 1 and all(len(grid.run(old[0], direction)) == 1 for direction in DIRECTIONS):
        return "across"
    raise refusals.ambiguous_direction(move)
