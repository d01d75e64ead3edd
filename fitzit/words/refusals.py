"""The words of the rules' refusals: what was wrong, and what would work. None of them shows a hidden card."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..base.errors import Doubted, Refusal
from ..base.i18n import Messages
from ..model import moves as mv
from ..model.grid import Grid
from ..model.policy import Allowance, Doubt, OpenPlay
from ..model.view import View
from .narration import how_to_answer, listing, question
from .notation import word, write

_ = Messages(__file__)


def _now(view: View) -> str:
    return f"{question(view)} {how_to_answer(view)}".strip()


def wrong_phase(view: View) -> Refusal:
    return Refusal("wrong_phase", _("That is not what is being asked now.") + " " + _now(view))


def not_your_turn(view: View, side: str) -> Refusal:
    return Refusal("not_your_turn", _("{side} is not being asked for that.", side=side) + " " + _now(view))


def has_left(speaker: str) -> Refusal:
    return Refusal("not_your_turn", _("{name} has left the game, and can only watch.", name=speaker))


def stranger(name: str, names: Sequence[str]) -> Refusal:
    return Refusal("not_your_turn", _("Nobody here is called «{name}». Playing: {all}.", name=name, all=listing(names)))


def cannot_undo(view: View, side: str) -> Refusal:
    others = view.play and view.play.side != side and view.phase == "challenge"
    message = _("You can undo only your own play, and only until someone answers it.")
    return Refusal("not_your_turn" if others else "wrong_phase", message + " " + _now(view))


def not_in_hand(letter: str, letters: Sequence[str]) -> Refusal:
    return Refusal(
        "no_such_card", _("You have no card «{letter}». Yours are: {all}.", letter=letter, all=" ".join(letters))
    )


def card_twice(letter: str) -> Refusal:
    return Refusal("no_such_card", _("Card «{letter}» is there twice. Write each card once.", letter=letter))


def not_on_grid(number: int, grid: Grid) -> Refusal:
    spans: list[list[int]] = []
    for there in sorted(placed.number for placed in grid):
        if spans and spans[-1][-1] == there - 1:
            spans[-1][1:] = [there]
        else:
            spans.append([there])
    numbers = ", ".join("-".join(map(str, span)) for span in spans)
    return Refusal(
        "no_such_card", _("There is no card {number} on the table. It has: {all}.", number=number, all=numbers)
    )


def incomplete_play() -> Refusal:
    return Refusal("unreadable", _("A play needs a card of your hand, a card on the table and an object."))


def ambiguous_direction(move: mv.Play) -> Refusal:
    across, down = write(replace(move, direction="across")), write(replace(move, direction="down"))
    return Refusal(
        "ambiguous_direction", _("Say which way the line runs: «{across}» or «{down}».", across=across, down=down)
    )


def out_of_order(reads: Sequence[str | int]) -> Refusal:
    message = _(
        "The line would read «{line}», which is not as you wrote it. Keep the table's cards in their order, "
        "or give just one number.",
        line=" ".join(map(str, reads)),
    )
    return Refusal("unreadable", message)


def doubted(doubt: Doubt, move: mv.Play) -> Refusal:
    advice = _("Name something else, or put it to the table: «{move}».", move=write(replace(move, insist=True)))
    refusal = Doubted(doubt.code, f"{doubt.message} {advice}")
    refusal.doubt = doubt.message
    return refusal


def box_short(left: int) -> Refusal:
    if not left:
        return Refusal("box_short", _("The box is empty, so nothing can be discarded. Play, or write «pass»."))
    one_or_more = _.plural("The box has only {n} card left.", "The box has only {n} cards left.", left)
    return Refusal("box_short", one_or_more + " " + _("Discard no more than that."))


def bad_challenge(play: OpenPlay, number: int | None) -> Refusal:
    if number in play.challenged:
        cause = _("That has been challenged already in this play.")
    else:
        cause = _("Card {number} is not in the line.", number=number)
    targets = [
        target for target in (*(placed.number for placed in play.line.cards), None) if target not in play.challenged
    ]
    left = ", ".join(word("object") if target is None else str(target) for target in targets)
    advice = _("You can accept, or challenge: {targets}.", targets=left) if left else _("All that is left is «accept».")
    return Refusal("bad_challenge", f"{cause} {advice}")


def bad_gift(allowance: Allowance, name: str | None) -> Refusal:
    if not allowance.total or not allowance.recipients:
        return Refusal("bad_gift", _("This play earns no gift, so there is nothing to give."))
    if name is None:
        cause = _.plural("You can give only {n} card.", "You can give at most {n} cards.", allowance.total)
    elif name:
        cause = _("You cannot give to «{name}», only to: {all}.", name=name, all=", ".join(allowance.recipients))
    else:
        cause = _("Say to whom: {all}.", all=", ".join(allowance.recipients))
    example = write(mv.Give(((allowance.recipients[0], allowance.total),)))
    return Refusal("bad_gift", cause + " " + _("Try «{move}» or «give none».", move=example))


def table_changed() -> Refusal:
    return Refusal("stale", _("The table changed after you wrote this. Look at it again, and send your move anew."))


def moment_taken_back(view: View) -> Refusal:
    return Refusal("stale", _("This was written before the host took a move back.") + " " + _now(view))


def moment_passed(view: View) -> Refusal:
    return Refusal("stale", _("This was written for a moment that has passed.") + " " + _now(view))
