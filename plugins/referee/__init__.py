"""The referee: rules 14, 16, 17, 21 and 32 to 34. It loads its knowledge only when it is first asked.

Its knowledge is one `fitzit_judge` among any others. Its rulings rest on what they all say together.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from fitzit import (
    Card,
    Dispute,
    Doubt,
    Hear,
    Judge,
    Judgement,
    Messages,
    Note,
    OpenPlay,
    Proposal,
    RuleOption,
    Ruling,
    View,
    hookimpl,
)

from . import rulings, settling

_ = Messages(__file__)
classic = True


def _is_on(rules: Mapping[str, object]) -> bool:
    return rules.get("referee") == "on"


# First, so that no other plugin's rule of this name can take its place.
@hookimpl(tryfirst=True)
def fitzit_rule_options() -> list[RuleOption]:
    return [
        RuleOption("referee", "on", _("The referee checks objects and breaks ties."), choices=("on", "off")),
        RuleOption(
            "word",
            3,
            _("Doubtful cards that a side may keep on its word, if nobody votes."),
            choices=("off",),
            needs="referee",
        ),
    ]


@hookimpl
def fitzit_rules_text(rules: Mapping[str, object]) -> dict[str, str]:
    if not _is_on(rules):
        return {"object": _("There is no referee at this table: the players decide.")}
    words = rules.get("word")
    alone = _("With nobody to vote, the referee decides if it is sure.")
    if isinstance(words, int):
        alone = _(
            "With nobody to vote, the referee hears the argument. Say what yours is like: «it is made of wood», "
            "«a toy one», «it is frozen». That then holds for the whole line. An impossible card fails, and a "
            "reasonable one stays. A doubtful one, or any card of an object that the referee does not know, stays "
            "only on your word. Words for each side: {n}.",
            n=words,
        )
    return {
        "object": _("If the referee objects, name something else at no cost, or insist and let the table decide."),
        "challenges": alone,
    }


@hookimpl
def fitzit_validate(view: View, proposal: Proposal, judge: Judge) -> Doubt | Note | None:
    if not _is_on(view.rules):
        return None
    judgement = judge(proposal.object, [placed.card for placed in proposal.line.cards], proposal.earlier)
    return rulings.objection(judgement) or rulings.disclaimer(judgement)


@hookimpl
def fitzit_tally(
    view: View, play: OpenPlay, dispute: Dispute, votes: Mapping[str, bool], judge: Judge, hear: Hear
) -> Ruling | None:
    if votes or not _is_on(view.rules):
        return None
    if dispute.card and not dispute.voters and view.side_named(play.side).words is not None:
        return settling.settle(view, play, dispute, judge, hear)
    judgement = judge(play.meant, [placed.card for placed in play.line.cards], view.taken)
    return rulings.on_card(judgement, dispute.card.card) if dispute.card else rulings.on_object(judgement)


@hookimpl
def fitzit_judge(
    phrase: str, cards: Sequence[Card], earlier: Sequence[str], language: str, lore: Sequence[dict[str, Any]]
) -> Judgement:
    from .referee import referee_for

    return referee_for(lore, language).judge(phrase, cards, earlier)


@hookimpl
def fitzit_hear(phrase: str, argument: str, language: str, lore: Sequence[dict[str, Any]]) -> str | None:
    from .hearing import hear
    from .referee import referee_for

    referee = referee_for(lore, language)
    return hear(phrase, argument, referee.language, referee.lore)
