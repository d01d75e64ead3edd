"""Rules 25-27: what a play may give away."""

from fitzit import Allowance, OpenPlay, View, hookimpl

LONG_RUN = 4
classic = True


@hookimpl
def fitzit_gifts(view: View, play: OpenPlay) -> Allowance:
    laid = len(play.line.new)
    if len(play.line.cards) < LONG_RUN:
        return Allowance()
    side = view.side_named(play.side)
    big_play = Allowance(min(1, side.hand_size) if laid == 4 else 0, min(2, side.pile_size) if laid == 5 else 0)
    long_line = any(len(run) >= LONG_RUN for run in play.line.old_runs)
    added = min(laid, side.pile_size) if long_line else 0
    if view.rules["stack_gifts"]:
        return Allowance(big_play.hand, min(big_play.pile + added, side.pile_size))
    return big_play if big_play.total >= added else Allowance(pile=added)
