"""What someone who plays by post can answer ahead of time, so that the game need not come back for it."""

from fitzit import Messages, View, moves, write

_ = Messages(__file__)


def early_moves(view: View) -> str:
    """Advice for a side that is not being asked anything, or "" if it can only wait."""
    if view.asked or not view.play or view.side is None or view.phase == "gift":
        return ""
    held = {type(move) for move in view.held}
    if view.side == view.play.side:
        line = view.play.line
        may_earn = len(line.new) >= 4 or any(len(run) >= 4 for run in line.old_runs)
        leader = min(view.opponents, key=lambda side: side.cards).name
        early: list[moves.Move] = [moves.Give(((leader, None),))] if may_earn else []
        early.append(moves.Argue(_("your reason")))
        samples = ", ".join(f"«{write(move)}»" for move in early if type(move) not in held)
        return samples and _("To save a round, you can add now: {moves}.", moves=samples)
    if view.side == view.next_side and held.isdisjoint({moves.Play, moves.Discard}):
        return _("You are next: you can write your own move now, and it will be made when this play settles.")
    return ""
