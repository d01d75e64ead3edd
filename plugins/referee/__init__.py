"""The referee: rules 14, 16, 17 and 21. It loads its knowledge only when it is first asked."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from fitzit import Card, Dispute, Doubt, Judgement, Note, OpenPlay, Proposal, Ruling, View, hookimpl

if TYPE_CHECKING:
    from .referee import Referee


def _referee(lore: Sequence[dict[str, Any]], language: str) -> "Referee":
    from .referee import referee_for

    return referee_for(lore, language)


@hookimpl
def fitzit_validate(view: View, proposal: Proposal) -> Doubt | Note | None:
    if view.rules["referee"] == "off":
        return None
    referee = _referee(view.lore, view.pack_language)
    return referee.objection(proposal.object, proposal.earlier) or referee.disclaimer(proposal)


@hookimpl
def fitzit_tally(view: View, play: OpenPlay, dispute: Dispute, votes: Mapping[str, bool]) -> Ruling | None:
    if votes or view.rules["referee"] == "off":
        return None
    referee = _referee(view.lore, view.pack_language)
    if dispute.card:
        return referee.rule_on_card(play.object, dispute.card.card)
    return referee.rule_on_object(play.object, [named.object for named in view.named if named.turn < view.turn])


@hookimpl
def fitzit_judge(
    phrase: str, cards: Sequence[Card], earlier: Sequence[str], language: str, lore: Sequence[dict[str, Any]]
) -> Judgement:
    return _referee(lore, language).judge(phrase, cards, earlier)
