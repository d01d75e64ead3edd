"""Rules 32 to 34: settling a challenge to a card when nobody is left to vote."""

from fitzit import Card, Dispute, Hear, Judge, Judgement, Messages, OpenPlay, Ruling, View, repeat_of

_ = Messages(__file__)


def settle(view: View, play: OpenPlay, dispute: Dispute, judge: Judge, hear: Hear) -> Ruling:
    assert dispute.card
    card, cards = dispute.card.card, [placed.card for placed in play.line.cards]
    heard = hear(play.meant, dispute.argument or "")
    judgement = judge(heard, cards, view.taken)
    if heard == play.meant:
        return _ruling(view, play, judgement, card, "")
    before = judge(play.meant, cards, view.taken)
    close = [name for name in judgement.related_to if name not in before.related_to + judgement.loosely_related_to]
    if earlier := repeat_of(heard, view.taken, view.pack_language) or next(iter(close), None):
        told = _("As «{name}» it is too close to «{earlier}», which has been named.", name=heard, earlier=earlier)
        return Ruling(False, told)
    # A card that has stood a challenge cannot be challenged again, so the argument must not undo it.
    for placed in play.line.cards:
        stood = placed.number in play.challenged and placed != dispute.card
        if stood and _undoes(before, judgement, placed.card):
            ruling = _ruling(view, play, before, card, "")
            told = _("As «{name}» it would not fit «{card}».", name=heard, card=placed.card.text)
            return ruling if ruling.stays else Ruling(False, told)
    return _ruling(view, play, judgement, card, heard)


def _undoes(before: Judgement, after: Judgement, card: Card) -> bool:
    was, now = before.standing(card.id), after.standing(card.id)
    return now == "impossible" or (was, now) == ("reasonable", "doubtful")


def _ruling(view: View, play: OpenPlay, judgement: Judgement, card: Card, heard: str) -> Ruling:
    standing, reason = judgement.standing(card.id), judgement.reasons.get(card.id)
    why = f" ({reason})" if reason else ""
    on_word = standing == "doubtful" and bool(view.side_named(play.side).words)
    told = {
        "reasonable": _("The referee finds it reasonable{why}.", why=why),
        "impossible": _("The referee finds it impossible{why}.", why=why),
        "doubtful": _("It is doubtful{why}, and {side} has no word left to give.", why=why, side=play.side),
        "untold": _("The referee cannot tell{why}, so it is a tie.", why=why),
    }[standing]
    if on_word:
        told = _("It is doubtful{why}, but {side} gives their word.", why=why, side=play.side)
    return Ruling(on_word or standing in ("reasonable", "untold"), told, heard, on_word)
