"""Gifts can go only to the opponent with the fewest cards."""

from collections.abc import Generator

from fitzit import Allowance, Messages, OpenPlay, View, hookimpl

_ = Messages(__file__)


def summary() -> str:
    return _("Gifts can go only to the opponent with the fewest cards.")


# A wrapper, so that whichever plugin sets the size of a gift still does.
@hookimpl(wrapper=True)
def fitzit_gifts(view: View, play: OpenPlay) -> Generator[None, Allowance, Allowance]:
    earned = yield
    cards = {side.name: side.cards for side in view.sides if side.name != play.side and not side.resigned}
    return Allowance(earned.hand, earned.pile, tuple(name for name in cards if cards[name] == min(cards.values())))
