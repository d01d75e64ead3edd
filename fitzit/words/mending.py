"""A refused move, mended: the nearest things to it that the rules might take."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ..base.i18n import Messages
from ..base.text import closest
from ..model import moves as mv
from ..model.grid import DIRECTIONS
from ..model.view import View
from .placing import Laying, place

_ = Messages(__file__)


def offered(lines: Sequence[str]) -> str:
    """The sentence that offers these lines, if there are any."""
    quoted = [f"«{line}»" for line in lines]
    if len(quoted) > 1:
        return _("You can send {first} or {last}.", first=", ".join(quoted[:-1]), last=quoted[-1])
    return _("Did you mean {line}?", line=quoted[0]) if quoted else ""


def mendings(move: mv.Move, view: View) -> Iterator[mv.Move]:
    """The likeliest first. Whether the rules do take one is for the caller to try."""
    match move:
        case mv.Play():
            yield from _plays(move, view)
        case mv.Discard():
            held = [letter for letter in dict.fromkeys(move.letters) if letter in mv.HAND_LETTERS[: len(view.hand)]]
            yield mv.Discard("".join(held[: view.box]))
        case mv.Give() if view.allowance and view.allowance.recipients:
            yield from _gifts(move, view.allowance.recipients, view.allowance.total)
        case mv.Accept() if view.phase == "argue":
            yield mv.Concede()
        case mv.Accept():
            yield mv.Vote(True)
        case mv.Challenge() if view.phase == "vote":
            yield mv.Vote(False)
        case mv.Vote(yes=True):
            yield mv.Accept()


def _plays(move: mv.Play, view: View) -> Iterator[mv.Play]:
    hand = mv.HAND_LETTERS[: len(view.hand)]
    letters = [card for card in dict.fromkeys(move.line) if isinstance(card, str) and card in hand]
    numbers = [card for card in move.line if isinstance(card, int) and view.grid.get(card)]
    if not numbers and len(view.grid) == 1:
        numbers = [placed.number for placed in view.grid]
    if not (letters and numbers):
        return
    before = sum(card in letters for card in move.line[: move.line.index(numbers[0])]) if numbers[0] in move.line else 0
    for direction in sorted(DIRECTIONS, key=lambda direction: direction != move.direction):
        laying = Laying(letters, numbers[:1], direction, written_before=before)
        yield replace(place(laying, move.object, view), insist=move.insist)


def _gifts(move: mv.Give, recipients: tuple[str, ...], left: int) -> Iterator[mv.Give]:
    if len(move.shares) == 1 and not closest(move.shares[0][0], recipients):
        count = min(move.shares[0][1] or left, left)
        yield from (mv.Give(((name, count),)) for name in recipients)
        return
    shares = []
    for name, asked in move.shares:
        if (meant := closest(name, recipients)) and (count := min(asked or left, left)):
            shares.append((meant, count))
            left -= count
    if shares:
        yield mv.Give(tuple(shares))
