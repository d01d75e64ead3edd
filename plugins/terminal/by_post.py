"""Telling someone who plays by post what they can answer ahead of time."""

from fitzit import Early, Messages, moves, write

_ = Messages(__file__)


def early_advice(early: Early) -> str:
    if early.turn:
        advice = _("You are next: you can write your own move now, and it will be made when this play settles.")
        return advice + (" " + _("The table is shown as it will be if nobody challenges.") if early.ahead else "")
    samples = [early.gift, moves.Argue(_("your reason")) if early.argument else None]
    written = ", ".join(f"«{write(move)}»" for move in samples if move)
    return written and _("To save a round, you can add now: {moves}.", moves=written)
