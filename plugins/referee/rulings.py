"""What the referee does about a judgement, whichever plugins gave it."""

from collections.abc import Collection

from fitzit import Card, Doubt, Judgement, Messages, Note, Ruling

_ = Messages(__file__)


def objection(judgement: Judgement, ignoring: Collection[str] = ()) -> Doubt | None:
    """Rules 14 and 16, as rule 17 applies them. `ignoring` are earlier objects that do not count."""
    name = judgement.object
    if judgement.tangible == "no":
        return Doubt("not_tangible", _("The referee takes «{name}» for an idea, not a thing to touch.", name=name))
    if close := [other for other in judgement.related_to if other not in ignoring]:
        message = _("The referee finds «{name}» too close to «{earlier}».", name=name, earlier=close[0])
        return Doubt("related_object", message)
    return None


def disclaimer(judgement: Judgement) -> Note | None:
    """Say so when the referee cannot vouch for a play."""
    if not judgement.known:
        message = _("The referee does not know «{name}».", name=judgement.object)
        if judgement.suggestions:
            message += " " + _("Perhaps: {names}.", names=", ".join(f"«{name}»" for name in judgement.suggestions))
        return Note("unknown_object", message)
    if word := judgement.unknown_word:
        return Note("unknown_word", _("The referee does not know what «{word}» changes, and ignores it.", word=word))
    return None


def on_card(judgement: Judgement, card: Card) -> Ruling:
    """Rule 21: with nobody to vote, the referee votes if it is sure."""
    name, verdict, why = judgement.object, judgement.cards.get(card.id), judgement.reasons.get(card.id)
    if verdict == "yes":
        return Ruling(True, _("The referee votes yes for «{name}»: {why}.", name=name, why=why or _("it fits")))
    if verdict == "no":
        return Ruling(False, _("The referee votes no for «{name}»: {why}.", name=name, why=why or _("it does not fit")))
    return Ruling(
        True, _("The referee is not sure ({why}), so it is a tie.", why=why or _("it is a matter of opinion"))
    )


def on_object(judgement: Judgement) -> Ruling:
    """Rule 21, when the object itself is challenged."""
    if doubt := objection(judgement, ignoring=judgement.loosely_related_to):
        return Ruling(False, doubt.message)
    if judgement.known and not judgement.related_to:
        return Ruling(True, _("The referee votes yes: «{name}» is a thing, and a new one.", name=judgement.object))
    return Ruling(True, _("The referee is not sure about «{name}», so it is a tie.", name=judgement.object))
